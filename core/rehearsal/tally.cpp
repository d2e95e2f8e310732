#include "rehearsal/tally.h"

#include <cmath>

namespace parma {
namespace {

qint64 fightsWhere(const Tally& tally, const auto& counts) {
    qint64 fights = 0;
    for (const auto& [key, alike] : tally.byEndingAndRounds)
        fights += counts(key.first, key.second) ? alike.fights : 0;
    return fights;
}

void addFate(Fate& sum, const Fate& more) {
    for (qint64 Fate::*count : {&Fate::out, &Fate::dead, &Fate::fled, &Fate::harm, &Fate::felled})
        sum.*count += more.*count;
    for (const auto member : {&Fate::felledBy, &Fate::spellsUsed})
        for (const auto& [name, count] : more.*member)
            (sum.*member)[name] += count;
    sum.shells.resize(std::max(sum.shells.size(), more.shells.size()));
    for (size_t round = 0; round < more.shells.size(); ++round)
        for (qint64 ShellTally::*count :
             {&ShellTally::standing, &ShellTally::levels, &ShellTally::firstDown})
            sum.shells[round].*count += more.shells[round].*count;
}

} // namespace

double Estimate::margin() const {
    if (of == 0)
        return 1;
    constexpr double z = 1.96;
    const auto runs = static_cast<double>(of);
    const double pull = z * z / runs;
    const double centre = (value() + pull / 2) / (1 + pull);
    return std::abs(centre - value()) +
           z * std::sqrt((value() * (1 - value()) + pull / 4) / runs) / (1 + pull);
}

void Tally::add(const Tally& other) {
    for (qint64 Tally::*count :
         {&Tally::fights, &Tally::actions, &Tally::refused, &Tally::withFall, &Tally::withDeath})
        this->*count += other.*count;
    if (const auto run = other.firstRunWithDeath)
        firstRunWithDeath = std::min(firstRunWithDeath.value_or(*run), *run);
    for (const auto& [key, more] : other.byEndingAndRounds) {
        Alike& sum = byEndingAndRounds.try_emplace(key, Alike{0, more.firstRun}).first->second;
        sum = {sum.fights + more.fights, std::min(sum.firstRun, more.firstRun)};
    }
    fates.resize(std::max(fates.size(), other.fates.size()));
    for (size_t index = 0; index < other.fates.size(); ++index)
        addFate(fates[index], other.fates[index]);
}

Estimate Tally::shareOf(Ending ending) const {
    return shareOf(fightsWhere(*this, [&](Ending each, int) { return each == ending; }));
}

double Tally::meanRounds() const {
    qint64 rounds = 0;
    for (const auto& [key, alike] : byEndingAndRounds)
        rounds += key.second * alike.fights;
    return meanOf(rounds);
}

int Tally::longest() const {
    int rounds = 0;
    for (const auto& [key, alike] : byEndingAndRounds)
        rounds = std::max(rounds, key.second);
    return rounds;
}

qint64 Tally::fightsLasting(int rounds, std::optional<Ending> ending) const {
    return fightsWhere(*this, [&](Ending each, int lasted) {
        return lasted == rounds && ending.value_or(each) == each;
    });
}

qint64 Tally::fightsReaching(int round) const {
    return fightsWhere(*this, [&](Ending, int lasted) { return lasted >= round; });
}

Estimate Tally::parmaDownBy(const Fate& fate, int round) const {
    qint64 down = 0;
    for (int index = 0; index < round && index < std::ssize(fate.shells); ++index)
        down += fate.shells[index].firstDown;
    return shareOf(down);
}

std::optional<int> Tally::typicalRun(Ending ending) const {
    qint64 toMiddle = (shareOf(ending).count + 1) / 2;
    for (const auto& [key, alike] : byEndingAndRounds) {
        toMiddle -= key.first == ending ? alike.fights : 0;
        if (key.first == ending && toMiddle <= 0)
            return alike.firstRun;
    }
    return std::nullopt;
}

} // namespace parma

#include "rehearsal/findings.h"

#include "model/text.h"
#include "rehearsal/arsenal.h"
#include "rules/condition.h"

#include <cmath>

namespace parma {
namespace {

bool isAtRisk(const Combatant& combatant) {
    return combatant.sheet.side == Side::Party && isAble(combatant);
}

QString outcomeText(const Tally& tally) {
    const QString length = roundsText(static_cast<int>(std::lround(tally.meanRounds())));
    const Estimate undecided = tally.shareOf(Ending::Undecided);
    if (undecided.count == tally.fights)
        return phrase(tr("Every fight is undecided after %1."), length);
    const QString wins = phrase(tr("The party wins %1 of fights, and a fight lasts about %2."),
                                shareText(tally.shareOf(Ending::PartyWins)), length);
    return undecided.value() < 0.01
               ? wins
               : sentences({wins, phrase(tr("%1 are undecided."), shareText(undecided))});
}

QString likeliest(const Fight& fight, const Tally& tally, qint64 Fate::*count) {
    qint64 most = 0;
    QString name;
    for (qsizetype index = 0; index < fight.combatants.size(); ++index) {
        if (isAtRisk(fight.combatants[index]) && tally.fates[index].*count > most) {
            most = tally.fates[index].*count;
            name = fight.combatants[index].name();
            const auto& means = tally.fates[index].felledBy;
            if (const auto worst = std::ranges::max_element(
                    means, {}, [](const auto& each) { return each.second; });
                worst != means.end())
                name = phrase(tr("%1, to %2"), name, worst->first);
        }
    }
    return name;
}

QString costText(const Fight& fight, const Tally& tally) {
    if (tally.withDeath > 0)
        return phrase(tr("Someone in the party dies in %1, most often %2."),
                      shareText(tally.shareOf(tally.withDeath)),
                      likeliest(fight, tally, &Fate::dead));
    if (tally.withFall > 0)
        return phrase(tr("Someone in the party falls in %1, most often %2."),
                      shareText(tally.shareOf(tally.withFall)),
                      likeliest(fight, tally, &Fate::out));
    return tr("Nobody in the party falls.");
}

QStringList parmaTexts(const Fight& fight, const Tally& tally) {
    std::multimap<std::pair<int, qint64>, QString> texts;
    const int last = tally.longest();
    for (qsizetype index = 0; index < fight.combatants.size(); ++index) {
        const Fate& fate = tally.fates[index];
        const QString& name = fight.combatants[index].name();
        if (!isAtRisk(fight.combatants[index]) || !fight.combatants[index].isMagus() ||
            tally.parmaDownBy(fate, last).count == 0)
            continue;
        int round = 1;
        while (round < last && tally.parmaDownBy(fate, round).value() < 0.5)
            ++round;
        const Estimate down = tally.parmaDownBy(fate, round);
        texts.emplace(std::pair(round, -down.count),
                      down.value() < 0.5
                          ? phrase(tr("%1’s Parma is knocked down in %2."), name, shareText(down))
                          : phrase(tr("%1’s Parma is down by round %2 in %3."), name,
                                   fight.clock.round + round - 1, shareText(down)));
    }
    QStringList sorted;
    for (const auto& [rank, text] : texts)
        sorted << text;
    return sorted;
}

} // namespace

QString shareText(const Estimate& share) {
    const auto percent = static_cast<int>(std::lround(100 * share.value()));
    if (percent == 0 && share.count > 0)
        return tr("under 1%");
    if (percent == 100 && share.count < share.of)
        return tr("over 99%");
    return phrase(tr("%1%"), percent);
}

QString marginText(const Estimate& share) {
    const double tenths = std::ceil(1000 * share.margin());
    return phrase(tr("±%1"), QString::number(tenths / 10, 'f', tenths < 100 ? 1 : 0));
}

QString estimateText(const Estimate& share) {
    return shareText(share) + ' ' + marginText(share);
}

QString endingName(Ending ending) {
    return std::array{tr("The party wins"), tr("The foes win"),
                      tr("Undecided")}[static_cast<size_t>(ending)];
}

Findings findingsOf(const Encounter& encounter, const Tally& tally) {
    const Fight& fight = encounter.fight;
    if (const auto ending = endingOf(fight))
        return {std::array{tr("No foe on the field can fight, so there is nothing to rehearse."),
                           tr("Nobody in the party can fight, so there is nothing to rehearse."),
                           tr("Nobody on the field can fight, so there is nothing to rehearse.")}
                    [static_cast<size_t>(*ending)]};
    if (tally.fights == 0)
        return {};
    return {outcomeText(tally), costText(fight, tally), parmaTexts(fight, tally)};
}

QStringList leftOutOf(const Encounter& encounter, const RehearsalPlan& plan) {
    const Ruleset rules(encounter.settings);
    QStringList notes = encounter.unmet + leftOutOf(encounter.fight, rules, plan);
    if (!rules.harm.bySize)
        notes << tr("Body levels do not tell the dead from the fallen.");
    return notes;
}

} // namespace parma

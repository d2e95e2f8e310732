#include "rules/resting.h"

#include "rules/arithmetic.h"
#include "rules/condition.h"

#include <algorithm>
#include <array>

namespace parma {
namespace {

constexpr int roundsInDay = minutesInDay * roundsInMinute;
constexpr int shortestNight = 8 * minutesInHour;

int roundsToSun(const Clock& clock) {
    return clock.sunIn > 0 ? clock.sunIn : std::max(1, roundsInDay / 2 - clock.sinceSun);
}

/// A track of another length than the usual goes by its penalties.
int minutesToRegain(const Track& track, int level) {
    constexpr std::array chart{2, 10, 30, 60};
    constexpr int whenUnconscious = 120;
    if (level >= track.length())
        return whenUnconscious;
    const int row = track.penalties.size() == std::ssize(chart)
                        ? level - 1
                        : (1 - track.penalties[level - 1]) / 2;
    return chart[static_cast<size_t>(std::clamp(row, 0, 3))];
}

int regainFatigue(Combatant& combatant, int minutes) {
    Status& status = combatant.status;
    const int before = status.fatigue;
    int spare = status.rested + minutes;
    for (; status.fatigue > status.longFatigue; --status.fatigue) {
        const int needed = minutesToRegain(combatant.sheet.fatigueTrack, status.fatigue);
        if (spare < needed)
            break;
        spare -= needed;
    }
    status.rested = status.fatigue > status.longFatigue ? spare : 0;
    for (int left = minutes; status.pain > 0; --status.pain)
        if (left -= minutesToRegain(combatant.sheet.fatigueTrack, status.pain); left < 0)
            break;
    const int nights = (minutes + minutesInDay - shortestNight) / minutesInDay;
    const int slept = std::min({nights, status.longFatigue, status.fatigue});
    status.longFatigue -= slept;
    status.fatigue -= slept;
    return before - status.fatigue;
}

/// The pool fills evenly over a day. Counting from `since` lets short rests add up.
int regainMight(Combatant& combatant, int since, int rounds) {
    if (combatant.sheet.nature == Nature::Elemental)
        return 0;
    const auto pointsBy = [&](qint64 round) { return round * combatant.sheet.might / roundsInDay; };
    const auto points = static_cast<int>(
        std::min<qint64>(combatant.status.mightSpent, pointsBy(since + rounds) - pointsBy(since)));
    combatant.status.mightSpent -= points;
    return points;
}

Rested rest(Combatant& combatant, const Clock& start, int minutes) {
    if (isDead(combatant))
        return {};
    if (minutes >= std::min(shortestNight, minutesToSunrise(start)))
        wakeUp(combatant);
    return {combatant.id, regainFatigue(combatant, minutes),
            regainMight(combatant, start.sinceSun, minutes * roundsInMinute)};
}

bool anyHarmRepeats(const Fight& fight) {
    return std::ranges::any_of(fight.combatants, [](const Combatant& each) {
        return !isDead(each) && std::ranges::any_of(each.status.effects, &Effect::repeats);
    });
}

/// Plays the rounds in which something happens, and leaps over the rest.
class Hourglass {
public:
    Hourglass(Fight& fight, const Ruleset& rules, TimePassed& passed, int rounds)
        : m_fight(fight), m_rules(rules), m_passed(passed), m_left(rounds) {}

    bool isRunning() const { return m_left > 0; }

    /// False if nobody rebuilt anything.
    bool playRound() {
        Clock& clock = m_fight.clock;
        const bool guessedSun = clock.sunIn == 0 && roundsToSun(clock) == 1;
        if (guessedSun)
            clock.sunIn = 1;
        ++clock.sinceSun;
        --m_left;
        const bool rebuilt = closeRound();
        // Such a sun has no exact round, so there is time to rebuild after it.
        if (guessedSun && m_left == 0)
            for (int idle = 0; idle <= longestIdle;)
                idle = closeRound() ? 0 : idle + 1;
        return rebuilt;
    }

    void runOut() {
        while (isRunning())
            runToSunOrEnd();
    }

private:
    void runToSunOrEnd() {
        const auto spare = [&] { return std::min(m_left, roundsToSun(m_fight.clock)) - 1; };
        for (int idle = 0; idle <= longestIdle && spare() > 0;)
            idle = playRound() ? 0 : idle + 1;
        leap(spare());
        playRound();
    }

    bool closeRound() {
        const RoundEnd end = endRound(m_fight, m_rules);
        m_passed.end.expired << end.expired;
        m_passed.end.aegisFell = m_passed.end.aegisFell || end.aegisFell;
        if (end.sun) {
            m_passed.end.sun = end.sun;
            ++m_passed.suns;
            m_passed.rebuilt.clear();
        }
        for (const Rebuilt& work : end.rebuilt)
            if (work.whole)
                m_passed.rebuilt << work.magus;
        return !end.rebuilt.isEmpty();
    }

    /// What runs out meanwhile is left one round, and so ends with the next.
    void leap(int rounds) {
        m_left -= rounds;
        m_fight.clock.sinceSun += rounds;
        m_fight.clock.sunIn = std::max(0, m_fight.clock.sunIn - rounds);
        for (Combatant& combatant : m_fight.combatants) {
            for (Effect& effect : combatant.status.effects) {
                if (effect.duration == Duration::Rounds)
                    effect.rounds = std::max(1, effect.rounds - rounds);
                if (effect.waits > 0)
                    effect.waits = std::max(0, effect.waits - rounds);
            }
        }
    }

    Fight& m_fight;
    const Ruleset& m_rules;
    TimePassed& m_passed;
    int m_left;
};

} // namespace

int minutesToSunrise(const Clock& clock) {
    return divideUp(roundsToSun(clock) + (clock.nextSun == SunEvent::Sunset ? roundsInDay / 2 : 0),
                    roundsInMinute);
}

TimePassed passTime(Fight& fight, const Ruleset& rules, int minutes, Table& table,
                    Witness& witness) {
    const Clock start = fight.clock;
    TimePassed passed;
    for (qsizetype index = 0; index < fight.combatants.size(); ++index)
        passed.end.expired << endConcentration(fight, fight.combatants.at(index).id);

    Hourglass glass(fight, rules, passed, minutes * roundsInMinute);
    for (int played = 0; played < diameterRounds && glass.isRunning() && anyHarmRepeats(fight);
         ++played) {
        const QList<Repetition> repeated = repeatEffects(fight, rules, table);
        witness.repeated(repeated, settleAftermath(fight, rules));
        glass.playRound();
    }
    passed.harmCutShort = glass.isRunning() && anyHarmRepeats(fight);

    for (Combatant& each : fight.combatants)
        if (const Rested rested = rest(each, start, minutes);
            rested.fatigue > 0 || rested.might > 0)
            passed.rested << rested;
    glass.runOut();
    fight.clock.round = start.prepared && start.round == 1 ? 1 : start.round + 1;
    return passed;
}

void passTimeAway(Combatant& combatant, const Clock& clock, const Ruleset& rules, int minutes) {
    Fight alone{.combatants = {combatant}};
    alone.clock = clock;
    endConcentration(alone, combatant.id);
    rest(alone.edit(combatant.id), clock, minutes);
    TimePassed untold;
    Hourglass(alone, rules, untold, minutes * roundsInMinute).runOut();
    combatant = alone.combatants.first();
}

} // namespace parma

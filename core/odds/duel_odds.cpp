#include "odds/duel_odds.h"

#include "odds/every_path.h"
#include "rules/act.h"
#include "rules/certamen.h"

namespace parma {

double DuelOdds::meanFatigue() const {
    double mean = 0;
    for (int levels = 1; levels < fatigue.size(); ++levels)
        mean += levels * fatigue[levels];
    return mean;
}

DuelOdds oddsOf(const Fight& fight, const Ruleset& rules, const DuelAttack& attack) {
    const DuelAttackPlan plan = planDuelAttack(fight, rules, attack);
    const Combatant& defender = fight[plan.defender];
    const int left = std::max(0, defender.sheet.fatigueTrack.length() - defender.status.fatigue);
    DuelOdds odds{.fatigue = QList<double>(left + 1)};
    EveryPath table;
    table.walk([&] {
        const DuelClash clash = rollDuelClash(plan, table);
        odds.hits += clash.landing == Landing::Hit ? table.chance() : 0;
        odds.fatigue[std::min(clash.levels, left)] += table.chance();
    });
    return odds;
}

double chanceOfAnswer(const Fight& fight, const Ruleset& rules, const DuelAttack& opening) {
    const QList<double> fatigue = oddsOf(fight, rules, opening).fatigue;
    double chance = 0;
    for (int levels = 0; levels < fatigue.size(); ++levels) {
        Fight after = fight;
        settleDuelAttack(after, opening, levels);
        if (const DuelAttack answer = nextAttacks(runningDuel(after)).first();
            whyNot(after, rules, answer).isEmpty())
            chance += fatigue[levels] * oddsOf(after, rules, answer).hits;
    }
    return chance;
}

} // namespace parma

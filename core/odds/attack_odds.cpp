#include "odds/attack_odds.h"

#include "model/text.h"
#include "odds/every_path.h"
#include "odds/odds.h"
#include "rules/condition.h"

namespace parma {

AttackOdds oddsOf(const Fight& fight, const Ruleset& rules, const Attack& attack) {
    const AttackPlan plan = planAttack(fight, rules, attack);
    const Combatant& target = fight[plan.target.members.first()];
    const Combatant& guard = plan.guard ? fight[plan.guard->members.first()] : target;
    const auto chanceToCross = [&](const Combatant& victim) {
        return plan.magicalForm
                   ? oddsOf(fight, rules, magicOf(plan, {victim.id}), victim.id)[Outcome::Affected]
                   : 1;
    };
    const std::array crosses{plan.target.warded ? 0 : chanceToCross(target),
                             plan.guard && plan.guard->warded ? 0 : chanceToCross(guard)};

    const auto manoeuvre = manoeuvreOf(plan.manner);
    AttackOdds odds;
    EveryPath table;
    table.walk([&] {
        const Clash clash = rollClash(plan, table);
        if (clash.landing != Landing::Hit) {
            odds.missed += table.chance();
            return;
        }
        const int severity =
            manoeuvre ? (clash.advantage >= manoeuvre->advantage ? 1 : 0)
            : plan.manner == Manner::Grapple
                ? 1
                : severityOf(clash.guarded ? guard : target, rules.harm, clash.excess);
        const double harmful = severity > 0 ? table.chance() * crosses[clash.guarded] : 0;
        odds.unharmed += table.chance() - harmful;
        if (severity > 0)
            odds.grades[severity - 1] += harmful;
    });
    return odds;
}

QList<std::pair<QString, double>> namedChances(const AttackOdds& odds, const HarmRules& rules,
                                               Manner manner) {
    QList<std::pair<QString, double>> named{{tr("Missed"), odds.missed},
                                            {tr("Unharmed"), odds.unharmed}};
    for (const Grade grade : allGrades) {
        const int index = static_cast<int>(grade);
        QString name = rules.bySize ? gradeName(grade) : levelsText(index + 1);
        if (manner == Manner::Grapple)
            name = tr("Gains in the grapple");
        else if (const auto manoeuvre = manoeuvreOf(manner))
            name = conditionName(manoeuvre->condition);
        else if (manner == Manner::Scuffle && rules.bySize)
            name = std::array{tr("1 Fatigue"), tr("2 Fatigue"), tr("2 Fatigue, light"),
                              tr("3 Fatigue, light"), tr("5 Fatigue, medium")}[index];
        named.emplace_back(name, odds.grades[index]);
    }
    named.removeIf([](const auto& each) { return each.second <= 0; });
    return named;
}

} // namespace parma

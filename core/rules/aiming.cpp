#include "rules/aiming.h"

#include "rules/casting.h"
#include "rules/distance.h"
#include "rules/mastery.h"

#include <set>

namespace parma {

AimPlan planAim(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                CombatantId target) {
    AimPlan plan{.by = action.by,
                 .defence =
                     planDefence(fight, rules, {target}, true, action.by, action.spell.arts.form)};
    if (const Combatant* caster = fight.find(action.by))
        plan.terms = {caster->sheet.perception, caster->sheet.finesse, actionPenalty(fight, action),
                      rules.casting.masteries ? preciseBonus(action.spell) : 0,
                      modifiersOf(*caster, {.total = Total::Aim,
                                            .form = action.spell.arts.form,
                                            .technique = action.spell.arts.technique,
                                            .missile = true,
                                            .traits = {u"per", u"Finesse"}})};
    if (action.spell.aimBonus != 0)
        plan.terms.effects.list << Modifier{label(action.spell), action.spell.aimBonus};
    if (const Combatant* caster = fight.find(action.by))
        plan.terms.effects.list
            << rangePenalty(pacesBetween(*caster, fight[target]), action.spell.increment).list;
    if (action.multiple)
        plan.spread = -static_cast<int>(std::set(action.at.begin(), action.at.end()).size());
    return plan;
}

Aiming rollAim(const AimPlan& plan, Table& table) {
    const Rolled aim = rollStress({.purpose = Purpose::Aim,
                                   .by = plan.by,
                                   .bonus = plan.bonus(),
                                   .botchDice = finesseBotchDice(plan.terms),
                                   .against = plan.defence.roller},
                                  table);
    return {plan, aim, rollDefence(plan.defence, plan.by, aim.total(), table)};
}

} // namespace parma

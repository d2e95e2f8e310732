#include "rules/defence.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/traits.h"

namespace parma {

int ridingBonus(const Combatant& combatant, const Weapon* weapon) {
    constexpr int most = 3;
    const int change = (combatant.status.riding ? 1 : 0) - (weapon && weapon->mounted ? 1 : 0);
    return change == 0 ? 0 : change * std::clamp(abilityOf(combatant.sheet, u"Ride"), 0, most);
}

bool setRiding(Combatant& combatant, bool riding) {
    if (const Weapon* weapon = wieldedBy(combatant);
        weapon && weapon->mounted != riding &&
        std::ranges::count(combatant.sheet.weapons, riding, &Weapon::mounted) > 0)
        combatant.status.wielding.clear();
    return std::exchange(combatant.status.riding, riding) != riding;
}

CombatPlan planDefence(const Fight& fight, const Ruleset& rules, const Fighter& defender,
                       bool againstMissile, CombatantId attacker, std::optional<Art> form) {
    const Combatant& vanguard = fight[fight.vanguardOf(defender)];
    const Weapon* weapon = wieldedBy(vanguard);
    const bool entranced = rules.combat.duellistsAreHelpless && fight.duel &&
                           fight.duel->victor == CombatantId::None &&
                           fight.duel->involves(vanguard.id);
    CombatPlan plan{.roller = vanguard.id, .helpless = entranced || !canDefend(vanguard)};
    plan.terms.riding = ridingBonus(vanguard, weapon);
    plan.terms.weapon = weapon ? weapon->defence : vanguard.sheet.quickness;
    if (weapon && againstMissile)
        plan.terms.weapon = weapon->missileDefence.value_or(weapon->defence);
    plan.terms.training = trainingBonus(fight, defender, Stance::Defence);
    plan.terms.effects = defenceModifiers(vanguard, fight.find(attacker), againstMissile, form);
    plan.botchDice = plan.terms.effects.stressBotchDice();
    // The level that exertion costs is felt only afterwards.
    const bool exerts = vanguard.status.exerting;
    plan.terms.exertion = weapon && exerts ? weapon->ability : 0;
    plan.terms.penalty = woundPenalty(vanguard) +
                         fatiguePenalty(vanguard, vanguard.status.fatigue - (exerts ? 1 : 0));
    return plan;
}

CombatRoll rollDefence(const CombatPlan& plan, CombatantId attacker, std::optional<int> toBeat,
                       Table& table) {
    constexpr int helplessTotal = -10;
    if (plan.helpless || plan.called)
        return {.plan = plan, .total = plan.helpless ? helplessTotal : *plan.called};
    const Rolled rolled = rollStress({.purpose = Purpose::Defence,
                                      .by = plan.roller,
                                      .bonus = plan.terms.sum(),
                                      .botchDice = plan.botchDice,
                                      .ease = toBeat,
                                      .against = attacker},
                                     table);
    return {plan, rolled, rolled.counted()};
}

CombatRoll rollAttack(const CombatPlan& plan, Purpose purpose, CombatantId target, Table& table) {
    if (plan.called)
        return {.plan = plan, .total = *plan.called};
    const Rolled rolled = rollStress({.purpose = purpose,
                                      .by = plan.roller,
                                      .bonus = plan.terms.sum(),
                                      .botchDice = plan.botchDice,
                                      .against = target},
                                     table);
    return {plan, rolled, rolled.counted()};
}

void exertInDefence(Fight& fight, const Fighter& defender) {
    const Combatant& vanguard = std::as_const(fight)[fight.vanguardOf(defender)];
    requireAbleToAct(vanguard);
    if (vanguard.status.exerting)
        throw Refusal{phrase(tr("%1 is already exerting, until the next turn."), vanguard.name())};
    for (const CombatantId who : membersOf(fight, defender)) {
        Combatant& member = fight.edit(who);
        member.status.exerting = true;
        loseFatigue(member, 1);
    }
}

} // namespace parma

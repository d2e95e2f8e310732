#pragma once

#include "rules/dice.h"
#include "rules/groups.h"
#include "rules/ruleset.h"

/// The two totals of a fight with weapons, and the defence roll.
namespace parma {

struct CombatTerms {
    int weapon = 0; ///< its printed total
    int training = 0;
    int exertion = 0;
    int modifier = 0;
    int penalty = 0;

    Modifiers effects;
    int riding = 0;

    int sum() const {
        return effects.sum() + weapon + training + exertion + modifier + penalty + riding;
    }
};

/// One side's total, worked out up to its die.
struct CombatPlan {
    CombatantId roller = CombatantId::None;
    CombatTerms terms;
    int botchDice = 1;
    std::optional<int> called; ///< in place of all that
    bool helpless = false;
};

struct CombatRoll {
    CombatPlan plan;
    Rolled rolled;
    int total = 0;
};

/// What being on horseback, or off it, changes in the totals of that line.
int ridingBonus(const Combatant& combatant, const Weapon* weapon);
/// He puts away a line that no longer suits, if he has one that does. False if nothing changes.
bool setRiding(Combatant& combatant, bool riding);

/// `attacker` is None where it is nobody in particular.
CombatPlan planDefence(const Fight& fight, const Ruleset& rules, const Fighter& defender,
                       bool againstMissile, CombatantId attacker = CombatantId::None,
                       std::optional<Art> form = {});
/// `toBeat` is the attack total, for the question alone.
CombatRoll rollDefence(const CombatPlan& plan, CombatantId attacker, std::optional<int> toBeat,
                       Table& table);
CombatRoll rollAttack(const CombatPlan& plan, Purpose purpose, CombatantId target, Table& table);

/// He adds his Ability to every defence until his next turn, for a Fatigue level. Throws a Refusal.
void exertInDefence(Fight& fight, const Fighter& defender);

} // namespace parma

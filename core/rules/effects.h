#pragma once

#include "model/fight.h"
#include "rules/harm.h"

/// What lasting effects do by themselves, and those that a caster keeps up.
namespace parma {

struct Expired {
    CombatantId bearer = CombatantId::None;
    QString effect;
};

/// Starts it on him. One that is counted in rounds gives him as many turns under it.
Effect startEffect(Fight& fight, CombatantId bearer, Effect effect);

/// The sum of one bonus over all the effects on him.
int bonusFromEffects(const Combatant& combatant, int Effect::*bonus);

/// One round of an effect that burns or chokes.
struct Repetition {
    QString effect;
    std::optional<Damage> damage;
    Hurt tired;
};

/// Comes just before the round ends.
QList<Repetition> repeatEffects(Fight& fight, const HarmRules& rules, Table& table);

bool isConcentrating(const Fight& fight, CombatantId caster);
/// His bonus to a roll that keeps up all his spells: the least that any of them has.
int steadinessOf(const Fight& fight, CombatantId caster);
/// Calls for a roll from each caster who is hurt, or keeps up more than one spell.
void testUpkeep(Fight& fight);
QList<Expired> endConcentration(Fight& fight, CombatantId caster);

/// Ends what a caster who is down or gone kept up, and excuses from the roll whoever keeps up
/// nothing.
QList<Expired> settleConcentration(Fight& fight);

} // namespace parma

#pragma once

#include "model/fight.h"
#include "rules/harm.h"
#include "rules/parts.h"

/// What lasting effects do by themselves, and those that a caster keeps up.
namespace parma {

/// Starts it on him. One that is counted in rounds gives him as many turns under it.
Effect startEffect(Fight& fight, CombatantId bearer, Effect effect);

/// One round of an effect that burns or chokes.
struct Repetition {
    CombatantId bearer = CombatantId::None;
    QString effect;
    Consequences done;
};

/// Comes just before the round ends.
QList<Repetition> repeatEffects(Fight& fight, const Ruleset& rules, Table& table);

/// The first effect on him that he may roll to escape now, or null.
const Effect* escapeOpenTo(const Combatant& combatant);

struct EscapeResult {
    QString effect;
    std::optional<TraitRoll> roll;
    bool free = false;
    bool mayAct = false; ///< it goes on, but he acts this round
    Consequences struggle;
};

/// From the effect of that name, or else the first. Throws a Refusal if he may not try.
EscapeResult tryEscape(Fight& fight, const Ruleset& rules, CombatantId who, const QString& name,
                       int modifier, Table& table);

bool isConcentrating(const Fight& fight, CombatantId caster);
/// His bonus to a roll that keeps up all his spells: the least that any of them has.
int steadinessOf(const Fight& fight, CombatantId caster);
/// Calls for a roll from each caster who is hurt, or keeps up more than one spell.
void testUpkeep(Fight& fight);
QList<Expired> endConcentration(Fight& fight, CombatantId caster);

/// Removes what is over, and what a caster who is down or gone kept up. It excuses from the roll
/// whoever keeps up nothing.
QList<Expired> settleConcentration(Fight& fight);

} // namespace parma

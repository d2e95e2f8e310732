#pragma once

#include "model/fight.h"
#include "model/spell_action.h"

/// What a combatant has to act with.
namespace parma {

/// Those that it plays, and those of the effect that it leaves.
Parts everyPartOf(const Spell& spell);
bool isHarmful(const Part& part);
/// Whether a friend would lower all resistance for it.
bool isHelpful(const Spell& spell);

/// True for a General spell whose level has yet to be given.
inline bool needsLevel(const SpellAction& action) {
    return action.delivery != Delivery::Power && action.spell.level == 0;
}

/// The actions that a combatant's spells, powers and items begin, in that order, with no target.
QList<SpellAction> actionsOf(const Combatant& combatant);
/// An attack with each of his weapons that can make one, with no target. A vanguard brings his
/// group.
QList<Attack> attacksOf(const Fight& fight, const Combatant& combatant);
/// At him or his group, and as a grapple if one of the two holds the other.
Attack aimedAt(const Fight& fight, Attack attack, CombatantId target);
/// Allies are willing to be protected or healed, and a spell for one, mastered for multiple
/// casting, sends each a copy.
SpellAction aimedAt(const Fight& fight, SpellAction action, const QList<CombatantId>& targets);
/// A casting on those whom `threat` is about to strike is a defence, unless it helps them in its
/// own way.
bool isDefenceAgainst(const SpellAction& answer, const SpellAction& threat);
/// Him, for Target Group the rest of his group, and all but the caster who stand in its area.
QList<CombatantId> targetsAround(const Fight& fight, const SpellAction& action, CombatantId target);
/// `waiting` with `further` as more copies, if it is the same spell and mastered for that.
std::optional<SpellAction> withCopies(SpellAction waiting, const SpellAction& further);

/// A real weapon as the book has it in a scuffle: harder to land, and with no damage bonus.
Weapon bluntedForScuffle(Weapon weapon, const Sheet& wielder);
/// The action that a spell from anywhere else begins: for a magus, a spontaneous one.
/// `caster` may be null.
SpellAction actionFor(const Combatant* caster, const Spell& spell);
/// The list on a sheet that holds what is delivered this way.
QList<Spell>& spellsFor(Sheet& sheet, Delivery delivery);

/// A casting is a fast one if it `interrupts` another action, and the Final Strike if its caster
/// has earned that.
SpellAction asThingsStand(const Fight& fight, SpellAction action, bool interrupts);

} // namespace parma

#pragma once

#include "rules/casting.h"

/// How a spell is being cast, once the caster's Virtues and Flaws have had their say.
namespace parma {

bool isFormulaic(const SpellAction& action);
bool isRitual(const CastingRules& rules, const SpellAction& action);
Gestures gesturesOf(const Combatant& caster, const SpellAction& action);
Voice voiceOf(const Combatant& caster, const SpellAction& action);

/// The knacks that add to a total. Each gives back no more than words and gestures have cost.
void addKnacks(CastingTerms& terms, const Combatant& caster, const SpellAction& action,
               const CastingRules& rules);
/// The Flaw that rules out this way of casting, or nothing.
QString flawAgainst(const Sheet& caster, const SpellAction& action);
/// Throws a Refusal for such a Flaw, or if it calls on a Virtue that he lacks.
void requireVirtuesFor(const Combatant& caster, const SpellAction& action);

Toll tollFor(const Sheet& caster, const SpellAction& action);
int pawnsForRitual(const Sheet& caster, int level);
/// Of those that he adds to a casting.
int pawnsThatCount(const Sheet& caster, int pawns);
/// With the Duration that it has in his hands.
Spell asLasting(const Sheet& caster, Spell spell);
/// What any casting does to him, besides Fatigue.
void sufferForCasting(Combatant& caster);

} // namespace parma

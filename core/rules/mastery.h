#pragma once

#include "model/fight.h"
#include "model/spell_action.h"
#include "rules/dice.h"
#include "rules/ruleset.h"

namespace parma {

/// What the abilities of mastery add, in the fifth edition. Fast and multiple casting and
/// Penetration, which both editions have, are part of the casting itself.

/// With the mastery of any other level of its spell that he has mastered for Adaptive Casting.
SpellAction asMastered(const Fight& fight, const Ruleset& rules, SpellAction action);

/// For words and gestures, after Quiet and Still Casting.
int subtletyBonus(const Spell& spell, int forVoice, int forGestures);
/// To Concentration rolls for this spell.
int imperturbableBonus(const Spell& spell);
/// To Finesse rolls with it.
int preciseBonus(const Spell& spell);
/// Of a Finesse roll whose `mastery` is that bonus. It takes as many away, but for the last.
int finesseBotchDice(const AbilityTerms& terms, int extra = 0);
/// To the level by which it destroys magic.
int unravellingBonus(const Spell& spell);
/// To initiative, which is rolled before he chooses: the best among his spells.
int quickBonus(const Sheet& caster);
/// To the speed of fast-casting the spell of that name.
int quickBonus(const Sheet& caster, const QString& spell);
/// Whether he has mastered that spell, at any level, for Magic Resistance.
bool resistsDoubly(const Sheet& target, const Spell& spell);

} // namespace parma

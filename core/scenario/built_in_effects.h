#pragma once

#include "model/combatant.h"

/// Gives the built-in effects to spells and powers that came with none: those that are imported,
/// and those in sagas of formats 1 and 2.
namespace parma {

/// Only if its name and Arts are those of a built-in spell, and its effect has not been edited.
void gainBuiltInEffect(Spell& spell);
/// The same for all its spells and items, and for the powers that the bestiary has.
void gainBuiltInEffects(Sheet& sheet);

} // namespace parma

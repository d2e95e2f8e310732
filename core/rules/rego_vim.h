#pragma once

#include "model/fight.h"
#include "rules/ruleset.h"

/// Rego Vim shells and wards.
namespace parma {

/// The level that sets a shell's limits and a ward's bonus.
int baseLevelOf(const Spell& spell);

/// Why these shells may not stand on one bearer; empty if they may.
QString regoVimFault(const Shells& shells, const Ruleset& rules);

/// How many levels the limits let this Parma shell, one of `shells`, gain.
int roomToGrow(const Shells& shells, const Shell& shell, const Ruleset& rules);

/// The shells with the one that this spell raises. The limits are not checked.
Shells withRegoVimShell(Shells shells, const Spell& spell, ShellId id);

} // namespace parma

#pragma once

#include "model/combatant.h"

namespace parma {

/// Abilities, Virtues and Flaws, which a sheet holds by name. Letter case does not count, nor does
/// anything in brackets after the name.

/// 0 for an Ability that he lacks.
int abilityOf(const Sheet& sheet, QStringView name);
bool hasVirtue(const Sheet& sheet, QStringView name);

} // namespace parma

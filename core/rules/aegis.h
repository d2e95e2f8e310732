#pragma once

#include "model/fight.h"
#include "rules/ruleset.h"

namespace parma {

/// Whom the Aegis of the Hearth hinders.

/// Unless she has said, it is the foes' only while they alone are at home in it.
Side sideOfAegis(const Fight& fight);
/// What a foreigner inside it loses from a casting total or a penetration: 0 or less.
int aegisPenalty(const Fight& fight, const Ruleset& rules, const Combatant& combatant);
/// Whether a creature inside the Aegis is too weak to have entered it.
bool isBarredByAegis(const Fight& fight, const Ruleset& rules, const Combatant& combatant);

} // namespace parma

#pragma once

#include "play/pending.h"

/// How far a spell has got while it waits for a die.
namespace parma {

/// Nothing until it has been called out or rolled. `copy` is 0 but in a multiple casting.
std::optional<int> penetrationSoFar(const Saga& saga, const PendingAction& pending, int copy = 0);

/// "Penetration 65 passes the Aegis and 3 shells. It fells 2 shells. Now the resistance roll." It
/// is empty until the spell has reached a target.
QString standingText(const Saga& saga, const PendingAction& pending, const Roll& asked);

} // namespace parma

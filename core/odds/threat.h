#pragma once

#include "play/history.h"

namespace parma {

/// Strikes, each with its penetration, and ends of rounds.
using Threat = QList<std::variant<SpellAction, EndRound>>;

/// The hostile spells that have flown at him in the fight on the table, round by round.
Threat threatSoFar(const History& history, CombatantId target);

} // namespace parma

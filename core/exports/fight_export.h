#pragma once

#include "play/history.h"
#include "scenario/scenario.h"

namespace parma {

/// One fight as a scenario that replays to the same state, dice and overrides included.
Scenario fightAsScenario(const History& history, int fight);

/// A scenario that holds this character alone.
QByteArray characterText(const Character& character);

} // namespace parma

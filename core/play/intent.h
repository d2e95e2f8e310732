#pragma once

#include "play/command.h"

#include <map>

/// A command names results: a level of Body, a whole sheet, the second shell. Played again after a
/// correction it must do what was meant: lose a level, learn a spell, drop that very shell.
namespace parma {

/// For each shell made since the correction began, the id of the same shell in the corrected
/// fight; None if it was never made there.
using ShellTwins = std::map<std::pair<CombatantId, ShellId>, ShellId>;

/// What `command` meant in `was`, as a command for `now`. Throws a Refusal if it has lost its
/// object.
Command rebased(Command command, const Saga& was, const Saga& now, const ShellTwins& twins);

} // namespace parma

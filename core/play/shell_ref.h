#pragma once

#include "model/saga.h"
#include "play/command.h"
#include "rules/parma.h"

/// Between shells as users count them and their places in a fight, where unnoticed losses lie too.
namespace parma {

/// Throws a Refusal if he has no such shell.
ShellAddress addressOf(const Fight& fight, const ShellRef& ref);
ShellRef refTo(const Fight& fight, ShellAddress place);

/// Brings the bearer's shell from this magus to `level`, with the touch and the room that it takes.
/// 0 ends the loan.
Command loanAt(const Saga& saga, CombatantId magus, CombatantId bearer, int level, bool whole);

} // namespace parma

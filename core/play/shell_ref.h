#pragma once

#include "play/command.h"
#include "rules/parma.h"

/// Between shells as users count them and their places in a fight, where unnoticed losses lie too.
namespace parma {

/// Throws a Refusal if he has no such shell.
ShellAddress addressOf(const Fight& fight, const ShellRef& ref);
ShellRef refTo(const Fight& fight, ShellAddress place);

} // namespace parma

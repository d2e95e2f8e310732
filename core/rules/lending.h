#pragma once

#include "rules/parma.h"

/// How a magus's own shells make room for one that he lends, and take its levels back.
namespace parma {

/// The shell that he has lent to the bearer; the outermost, if there are several.
std::optional<ShellAddress> loanTo(const Fight& fight, CombatantId magus, CombatantId bearer);
/// The most that one shell can have if his own give up all theirs. `held` is what it has already.
int mostToLend(const Fight& fight, CombatantId magus, int held = 0);
/// The level to offer first: what one point of Parma is worth, or as near as he can.
int usualLoan(const Fight& fight, CombatantId magus);

/// Lowers and drops his own shells, from the inside out, until his limits leave room for so many
/// more shells and levels, or he has none left.
void makeRoom(Fight& fight, CombatantId magus, int shells, int levels);
/// Plans freed levels on himself: in his inner shell if they fit there, or else in a new shell if
/// he may have one. With `whole` they stand at once.
void takeBack(Fight& fight, const Ruleset& rules, CombatantId magus, int levels, bool whole);

} // namespace parma

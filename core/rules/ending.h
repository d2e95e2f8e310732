#pragma once

#include "model/fight.h"

namespace parma {

enum class Ending { PartyWins, FoesWin, Undecided };
inline constexpr std::array allEndings{Ending::PartyWins, Ending::FoesWin, Ending::Undecided};

/// Nothing while both sides have someone on the field who can fight. Undecided if neither has.
std::optional<Ending> endingOf(const Fight& fight);

} // namespace parma

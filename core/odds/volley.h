#pragma once

#include "odds/every_path.h"
#include "odds/odds.h"
#include "rules/shells.h"

namespace parma {

/// From the odds of `one` copy and each way that it may pass. The copies are independent, since
/// every shell works until after the last. `begun` is the chance of any Concentration roll.
Odds volleyOdds(const Odds& one, const std::vector<Chance<Passage>>& passages, const Shells& shells,
                int copies, double begun);

} // namespace parma

#pragma once

#include "odds/threat.h"

#include <atomic>

namespace parma {

struct Judged {
    QList<int> layout; ///< his own shells, outermost first
    double expectedHits = 0;
};

struct Advice {
    Judged best;
    std::optional<Judged> present; ///< absent if Rego Vim's limits forbid it whole
    bool optimal = true;           ///< false if it is only the best found
};

/// Shared with the thread that watches a search.
struct SearchControl {
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
};

/// The layout with the fewest expected hits, starting whole. Among equals it keeps the present
/// one, or else has the most levels in the fewest shells. Throws a Refusal.
Advice advise(const Saga& saga, CombatantId magus, const Threat& threat, SearchControl& control);

/// "0.43".
QString hitsText(double expectedHits);

} // namespace parma

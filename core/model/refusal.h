#pragma once

#include <QString>

namespace parma {

/// Thrown when the rules forbid a command. Nothing has changed.
struct Refusal {
    QString reason; ///< names the rule and the figures, and the way out where there is one
};

} // namespace parma

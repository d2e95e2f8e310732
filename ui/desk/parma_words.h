#pragma once

#include "rules/resistance.h"

namespace parma::ui {

/// The commands that every rule of resistance has, each under a name of its own.
struct ParmaWords {
    QString page;
    QString raise;
    QString carryTo; ///< %1 is the bearer
    QString setPoints;
};

ParmaWords parmaWords(const Resistance& resistance);

} // namespace parma::ui

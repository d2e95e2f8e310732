#pragma once

#include "charts/figure_chart.h"
#include "rehearsal/comparison.h"

/// A rehearsal's results, as charts and their tables.
namespace parma::ui {

enum class RehearsalView { Sides, Length, Fates, Shells, Harm, LeftOut };
QStringList rehearsalViewNames();

/// Both must have fights, but `earlier` may be null.
Figures figuresOf(RehearsalView view, const Rehearsed& now, const Rehearsed* earlier);

} // namespace parma::ui

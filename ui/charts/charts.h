#pragma once

#include "desk/desk.h"

/// The panels that use Qt Charts. Nothing outside this folder includes it.
namespace parma::ui {

/// Stands in where there is no spell to chart.
inline Spell standInSpell() {
    return {.arts = {Art::Cr, Art::Ig}, .level = 20};
}

QWidget* rebuildChart(Desk& desk);

/// What it needs to show every line.
int rebuildChartHeight(const Fight& fight);
QWidget* oddsChart(Desk& desk);
QWidget* rankingChart(Desk& desk);
QWidget* advisorPanel(Desk& desk);

} // namespace parma::ui

#pragma once

#include "desk/desk.h"

/// The panels that use Qt Charts. Nothing outside this folder includes it.
namespace parma::ui {

QWidget* rebuildChart(Desk& desk);
QWidget* oddsChart(Desk& desk);
QWidget* rankingChart(Desk& desk);
QWidget* advisorPanel(Desk& desk);

} // namespace parma::ui

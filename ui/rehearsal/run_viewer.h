#pragma once

#include "desk/desk.h"
#include "rehearsal/run.h"

class QWidget;

namespace parma::ui {

/// Opens one rehearsed run, counted from 0, in a window of its own, to be read and stepped through.
/// It takes the place of any other, and goes when `parent` does.
void showRun(QWidget& parent, Desk& desk, const Encounter& encounter, const RehearsalPlan& plan,
             int run, const QString& title);

} // namespace parma::ui

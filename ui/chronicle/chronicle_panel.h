#pragma once

#include "desk/desk.h"

namespace parma::ui {

/// The chronicle under its heading, with a choice of fight once there are several.
QWidget* chroniclePanel(Desk& desk);

/// Correct, Strike out and Put in before.
QWidget* amendmentButtons(const std::function<void(Amendment)>& amend);
/// Every step of the fight on the table, those with no line in the chronicle too, to be corrected.
Form* stepsPage(Desk& desk);

} // namespace parma::ui

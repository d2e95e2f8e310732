#pragma once

#include "desk/desk.h"

namespace parma::ui {

/// The chronicle under its heading, with a choice of fight once there are several.
QWidget* chroniclePanel(Desk& desk);

} // namespace parma::ui

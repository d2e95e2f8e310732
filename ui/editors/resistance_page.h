#pragma once

#include "desk/desk.h"

namespace parma::ui {

/// The Parma page by the book: his Magic Resistance to each Form, sharing and raising.
Form* resistancePage(Desk& desk, CombatantId who);

} // namespace parma::ui

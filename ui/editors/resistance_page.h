#pragma once

#include "desk/desk.h"

namespace parma::ui {

/// The Parma page by the book: his Magic Resistance to each Form, and sharing and raising his
/// Parma.
Form* resistancePage(Desk& desk, CombatantId who);

} // namespace parma::ui

#pragma once

#include "desk/retake.h"

namespace parma::ui {

/// Sets the level of a lent shell, or ends the loan, in one click. `loan` may hold the step that
/// has just lent it, which another level then replaces.
Form* loanSlip(Desk& desk, CombatantId magus, CombatantId bearer, const Retake& loan);

} // namespace parma::ui

#pragma once

#include "desk/desk.h"

namespace parma::ui {

/// The party's wounds, vis, Confidence and Warping, and what this evening did to them.
Form* eveningPage(Desk& desk);

} // namespace parma::ui

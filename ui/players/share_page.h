#pragma once

#include "widgets/form.h"

namespace parma::ui {

class ShareSwitch;

/// Turns sharing on and off, and shows the link. Nothing listens until she starts it there.
Form* sharePage(ShareSwitch& share);

} // namespace parma::ui

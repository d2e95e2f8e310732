#pragma once

#include "model/saga.h"

namespace parma::test {

/// The first limit that the saga breaks; empty if it breaks none. It restates the limits, so as
/// not to check the rules against themselves.
QString brokenLimit(const Saga& saga);

} // namespace parma::test

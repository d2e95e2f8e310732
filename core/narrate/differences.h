#pragma once

#include "model/saga.h"

namespace parma {

/// All that differs between two sagas, a sentence for each thing, and the fight on the table first.
/// It is empty only if they differ in nothing but bookkeeping.
QStringList differencesBetween(const Saga& was, const Saga& now);

} // namespace parma

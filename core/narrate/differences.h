#pragma once

#include "model/saga.h"

namespace parma {

/// How the fight on the table in `now` differs from that in `was`, a sentence for each thing.
QStringList differencesBetween(const Saga& was, const Saga& now);

} // namespace parma

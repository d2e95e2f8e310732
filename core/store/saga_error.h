#pragma once

#include "scenario/input_error.h"

namespace parma {

/// Why a saga's file cannot be used, as far as that decides what to do next.
enum class Fault {
    Missing,     ///< nothing is at its path
    Unsound,     ///< damaged, altered, foreign or newer: some of it may yet be recovered
    Changed,     ///< what is at its path is not what was last stored there
    Locked,      ///< another writer holds it
    Unavailable, ///< busy, read-only, on a full disk: the file itself may be sound
};

struct SagaError : InputError {
    SagaError(Fault kind, const QString& why, const QString& where = {})
        : InputError{where, why}, fault(kind) {}

    Fault fault;
};

} // namespace parma

#pragma once

#include "model/saga.h"

#include <QFlags>

namespace parma {

/// The parts of a saga that a panel may show, so that it redraws only for its own.
enum class SagaPart {
    Combatants = 1,
    Clock = 2,
    Turns = 4,
    Place = 8,
    Duel = 16,
    Vis = 32,
    Library = 64,
    Settings = 128,
    Fights = 256
};
Q_DECLARE_FLAGS(SagaParts, SagaPart)
Q_DECLARE_OPERATORS_FOR_FLAGS(SagaParts)

SagaParts changedParts(const Saga& before, const Saga& after);

} // namespace parma

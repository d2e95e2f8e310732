#pragma once

#include "model/event.h"
#include "narrate/entry.h"
#include "play/command.h"
#include "play/tables.h"

namespace parma {

/// One thing done: the unit of undo, and of saving.
struct Step {
    QString name;  ///< "Pilum of Fire at Ysolde"
    int fight = 0; ///< the index of the fight whose chronicle it belongs to
    int round = 0; ///< in which it began
    Events events;
    QList<Entry> entries;
    std::optional<int> penetration; ///< that of a spell which flew

    // What was asked for. Only exports and overruling read these: the state follows from `events`.
    Command command;
    Script script;
    bool amends = false; ///< it takes the place of the spell in the step before

    quint64 serial = 0; ///< given by the history, and never stored
};

} // namespace parma

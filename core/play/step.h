#pragma once

#include "model/event.h"
#include "narrate/entry.h"
#include "play/command.h"
#include "play/tables.h"

namespace parma {

struct Step;

/// What a correction does: `steps` take the place of those from `from` up to `to` in the saga's
/// line.
struct Rewrite {
    int from = 0;
    int to = 0;
    QList<Step> steps;
    QList<Step> replaced; ///< given by the history, and never stored
};

/// One thing done: the unit of undo, and of saving.
struct Step {
    QString name;  ///< "Pilum of Fire at Ysolde"
    int fight = 0; ///< the index of the fight whose chronicle it belongs to
    int round = 0; ///< in which it began
    Events events;
    QList<Entry> entries;
    std::optional<int> penetration; ///< that of a spell which flew

    // What was asked for. The state follows from `events`, and never from these.
    Command command;
    Script script;
    Answers answers; ///< those used, then any that a correction has left over
    bool corrected = false;

    std::optional<Rewrite>
        rewrite;        ///< only on a correction, which has no events or command of its own
    quint64 serial = 0; ///< given by the history, and never stored
};

/// An action that waits for its dice.
struct Unfinished {
    Command command;
    Answers answers;
};

} // namespace parma

#pragma once

#include "play/command.h"
#include "rehearsal/encounter.h"

namespace parma {

struct Suggestion {
    Command command;
    QString title;
    QString reason;
};

/// What he would do if played cleverly, the best first.
QList<Suggestion> suggestionsFor(const Encounter& encounter, CombatantId who, int most = 3);

} // namespace parma

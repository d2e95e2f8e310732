#pragma once

#include "play/command.h"

namespace parma {

/// What would come of a command.
struct DryRun {
    Saga saga;       ///< as it would then be; as it is, if the command is refused or needs dice
    QString refusal; ///< empty if the rules allow it
};

DryRun dryRun(const Saga& saga, const Command& command);

} // namespace parma

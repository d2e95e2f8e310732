#pragma once

#include "import/imported.h"
#include "play/command.h"

namespace parma {

/// Where one imported character goes.
struct Arrival {
    bool fight = true;
    bool roster = true;
    bool hidden = false;      ///< from the players, if he is new to the fight
    std::optional<Side> side; ///< in place of the one that he was read with, or is on
};

/// The one step that brings it all into the saga. Each character goes where his arrival says, by
/// default to the fight and the roster, and spells go to the library. With `update`, one who goes
/// to the fight and whose name is on the board is brought up to date, and so is one in the roster.
Import importCommand(const Saga& saga, const Imported& imported, bool update,
                     const QList<Arrival>& arrivals = {});

} // namespace parma

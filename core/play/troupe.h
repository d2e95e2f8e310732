#pragma once

#include "play/command.h"

/// The player characters, who live in the saga between fights.
namespace parma {

/// Each as he was last left: those in the fight on the table, the rest of the present party, those
/// at home, and those on the roster who have yet to fight.
QList<Combatant> troupeOf(const Saga& saga);

/// The step that leaves exactly these of the troupe in the fight on the table.
Muster musterOf(const Saga& saga, const QList<CombatantId>& party);

} // namespace parma

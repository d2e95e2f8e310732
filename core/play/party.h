#pragma once

#include "model/saga.h"

/// The party has one present state: those in its present fight, and those at home. A fight that it
/// has left, or has yet to come to, holds only copies.
namespace parma {

enum class Tense { Past, Present, Future };

/// Of the fight on the table.
Tense tenseOf(const Saga& saga);

/// Those of the present fight as they would come to another, with the ties among themselves.
Fight presentParty(const Saga& saga);
/// All of the troupe who are not in the fight on the table, as each would come to it alone.
QList<Combatant> troupeAway(const Saga& saga);
/// Those at home, to be changed by a step in the fight on the table. None in an old fight.
QList<Combatant*> editHome(Saga& saga);

/// These two keep track of someone who has left or joined the fight on the table.
void noteLeaving(Saga& saga, const Combatant& leaver);
void noteJoining(Saga& saga, CombatantId who);

/// Ends every step. A fight to come takes in what has happened to the party elsewhere, and becomes
/// their present one if it has begun. `fought` is whether the step was more than preparation.
void followParty(Saga& saga, bool fought);
/// The story goes on from the fight on the table, so it counts if it was played, Begin or no Begin.
void goOnFromTable(Saga& saga);

} // namespace parma

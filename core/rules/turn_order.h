#pragma once

#include "model/fight.h"
#include "rules/dice.h"
#include "rules/ruleset.h"

/// Who acts when. The next to act is always the first in the order who has not yet acted, so
/// joining, leaving and reordering can neither skip a turn nor repeat one.
namespace parma {

/// A group's vanguard takes its turn, and the others have none of their own.
bool takesTurns(const Fight& fight, CombatantId who);
/// The order as it is shown, with a vanguard standing for his group.
QList<CombatantId> turnTakers(const Fight& fight);

struct InitiativeRoll {
    CombatantId who = CombatantId::None;
    Rolled rolled;
    int penalty = 0; ///< within the bonus, as is the next
    int mastery = 0;
    Modifiers effects;
};

/// For everyone afresh if `who` is empty. One roll serves a group, or a set of minions.
QList<InitiativeRoll> rollInitiative(Fight& fight, const Ruleset& rules, QList<CombatantId> who,
                                     Table& table);
/// Those who can act, have the same total as another, and have not rolled again for it.
QList<CombatantId> tiedInInitiative(const Fight& fight);
/// They roll until each tie is settled, which changes only the order among themselves.
QList<InitiativeRoll> breakTies(Fight& fight, const Ruleset& rules, Table& table);

/// Puts him in the order by this total. Until they are rolled for, ties go to the higher bonus,
/// then to the one listed first.
void setInitiative(Fight& fight, const Ruleset& rules, CombatantId who, int total,
                   int tieBreak = 0);
/// Moves him to a place in the order, counted from 0.
void moveInOrder(Fight& fight, CombatantId who, int place);

/// Ends the present turn. False if nobody is left to act this round. `place` is a bookmark in the
/// order, and starts empty. A caller who lets nobody act out of turn or get up again within a round
/// may keep it from turn to turn, which saves a search.
bool passTurn(Fight& fight, std::optional<qsizetype>& place);
void restartTurns(Fight& fight);
/// As the round ends. A turn that never came still ends what lasted until then.
void closeTurns(Fight& fight);
/// Where initiative is rolled each round: those who can fight roll, and the first turn begins.
/// Elsewhere, and before there is any order, it does nothing.
QList<InitiativeRoll> rollForNewRound(Fight& fight, const Ruleset& rules, Table& table);
/// He gives up his place, to act later. Both throw a Refusal.
void delayTurn(Fight& fight, CombatantId who);
/// One who delayed acts now, before whoever has the turn.
void stepIn(Fight& fight, CombatantId who);

/// He acts last until he has an initiative of his own.
void addCombatant(Fight& fight, const Combatant& combatant);
/// The shells that he lent, his touch and his duel go with him.
void removeCombatant(Fight& fight, CombatantId who);

} // namespace parma

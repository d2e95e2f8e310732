#pragma once

#include "desk/desk.h"

class QMenu;

/// What someone may do with his turn, besides a spell or a blow.
namespace parma::ui {

/// A quiet line of links, for the chosen combatant.
QWidget* turnLinks(Desk& desk);

/// Who takes his turn: his group's vanguard, or he himself.
const Combatant& turnTakerFor(const Fight& fight, CombatantId who);
/// Whichever of the two is open to him.
Command delayOrStepIn(const Fight& fight, CombatantId who);
/// Those whom this fighter could guard, his own side first.
QList<CombatantId> guardable(const Fight& fight, const Fighter& guard);
/// Whom the chosen combatant guards, or his group does.
void fillGuardMenu(QMenu* menu, Desk& desk);

} // namespace parma::ui

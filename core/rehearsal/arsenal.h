#pragma once

#include "rehearsal/plan.h"
#include "rules/act.h"

/// What a rehearsal lets a combatant fight with, and what it leaves out.
namespace parma {

/// His weapons, then his spells, powers and items that harm in figures. None has a target.
QList<Action> arsenalOf(const Fight& fight, const Ruleset& rules, const Combatant& combatant);
/// His other spells, powers and items that do something in figures, which only clever play uses.
QList<SpellAction> aidsOf(const Ruleset& rules, const Combatant& combatant);
/// The name of one of those, as `Tactics::favourite` holds it.
QString nameInArsenal(const Action& action);
bool isFavourite(const Combatant& combatant, const Action& action);

/// Sentences on all in this fight that a rehearsal does not play.
QStringList leftOutOf(const Fight& fight, const Ruleset& rules, const RehearsalPlan& plan);

} // namespace parma

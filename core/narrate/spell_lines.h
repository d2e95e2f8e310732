#pragma once

#include "narrate/entry.h"
#include "rules/defence.h"
#include "rules/spell.h"

/// The arithmetic of a spell, a line for each roll and each shell.
namespace parma {

QList<Line> launchLines(const SpellAction& action, const SpellResult& result);
QList<Line> impactLines(const SpellAction& action, const Impact& impact, const Combatant& target);

/// "Attack: die 6 + weapon 12 = 18".
Line combatLine(const QString& title, const QString& firstTerm, const CombatRoll& roll);

QList<Line> passageLines(const Passage& passage, const Shells& shells, ShellsFall when);
} // namespace parma

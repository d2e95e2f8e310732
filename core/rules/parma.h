#pragma once

#include "model/fight.h"
#include "rules/ruleset.h"

/// A magus's plan of shells and its three limits.
namespace parma {

/// A plan's size, or the most that it may be.
struct PlanSize {
    int shells = 0;
    int thickest = 0;
    int levels = 0;
};

/// Throws a Refusal for anyone who can have no Parma.
void requireMagus(const Combatant& combatant);
/// 0 for anyone but a magus.
int parmaScore(const Combatant& combatant);
PlanSize planLimits(int parmaScore);
PlanSize planSize(const QList<int>& levels);
/// Why a plan of these levels is not legal; empty if it is.
QString planFault(const QList<int>& levels, int parmaScore);

/// Where a shell is in a fight. It holds until shells or combatants are added or removed.
struct ShellAddress {
    qsizetype bearer = 0;
    qsizetype index = 0;

    bool operator==(const ShellAddress&) const = default;
};

const Shell& shellAt(const Fight& fight, ShellAddress place);
Shell& editShell(Fight& fight, ShellAddress place);

/// The shells that a magus keeps up, lent ones too, in the order in which he rebuilds them.
QList<ShellAddress> planOf(const Fight& fight, CombatantId magus);
void sortForRebuilding(const Fight& fight, QList<ShellAddress>& plan);
QList<int> plannedLevels(const Fight& fight, CombatantId magus);
/// The planned levels of his own shells on himself, outermost first.
QList<int> ownLayout(const Combatant& magus);
/// What his limits leave for his own shells, after those that he lends.
PlanSize roomForOwnShells(const Fight& fight, CombatantId magus);

/// As many levels as `room` allows, spread evenly over `count` shells.
QList<int> evenLayout(const PlanSize& room, int count);
QList<int> fewThickLayout(const PlanSize& room);
QList<int> manyThinLayout(const PlanSize& room);

bool touches(const Combatant& magus, CombatantId other);

// These throw a Refusal if a limit would be broken.
void requireReach(const Combatant& magus, const Combatant& other);
/// He must touch someone to raise a shell on him.
void requireTouch(const Combatant& magus, const Combatant& bearer);
/// Plans a new shell, at level 0.
ShellAddress addParmaShell(Fight& fight, CombatantId magus, CombatantId bearer, int level);
void resizeParmaShell(Fight& fight, ShellAddress place, int level);
/// Keeps his own shells from the inside out while they match `layout`, and plans the rest anew.
void adoptLayout(Fight& fight, CombatantId magus, const QList<int>& layout);

/// Setting up: `layout`, at level 0, goes where his own shells were. Returns the index of its
/// first.
qsizetype replaceLayout(Fight& fight, CombatantId magus, const QList<int>& layout);
/// Lowers and drops his shells, last to be rebuilt first, until the plan fits his score.
void trimPlan(Fight& fight, CombatantId magus);

/// Why the shells on this combatant, or his own plan, are not legal; empty if they are.
QString layoutFault(const Fight& fight, const Combatant& combatant, const Ruleset& rules);

} // namespace parma

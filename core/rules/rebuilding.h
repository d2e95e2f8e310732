#pragma once

#include "rules/parma.h"
#include "rules/ruleset.h"

namespace parma {

struct Gain {
    ShellAddress place;
    int from = 0;
    int to = 0;
};

/// What one magus built in one round.
struct Rebuilt {
    CombatantId magus = CombatantId::None;
    QList<Gain> gains;
    bool whole = false; ///< with these, nothing in his plan is short any more
};

/// What keeps a magus from putting points into a shell that is short of its plan.
enum class Hindrance { None, OutOfAction, Paused, Distracted, FellThisRound, NoTouch, RegoVim };

Hindrance hindranceTo(const Fight& fight, const Ruleset& rules, const Combatant& magus,
                      ShellAddress place);

/// Whether it will still hold in the rounds to come.
constexpr bool isLasting(Hindrance hindrance) {
    return hindrance == Hindrance::OutOfAction || hindrance == Hindrance::Paused ||
           hindrance == Hindrance::NoTouch;
}

/// The most rounds for which a fall, a lost round and an aborted spell can idle a magus.
constexpr int longestIdle = 2;

/// Puts up to `points` into `shell`, which is one of `shells`. Returns the points that it took.
int buildShell(const Shells& shells, Shell& shell, int points, const Ruleset& rules);

/// Whether he has a shell to put points into this round, and so must concentrate to cast.
bool isRebuilding(const Fight& fight, const Ruleset& rules, CombatantId magus);

/// Every magus puts in this round's points, in the order in which they are listed.
QList<Rebuilt> rebuild(Fight& fight, const Ruleset& rules);

/// Setting up, or the storyguide's override: whole at once, as far as Rego Vim limits allow.
void raiseShell(Fight& fight, const Ruleset& rules, ShellAddress place);
void raiseParma(Fight& fight, const Ruleset& rules, CombatantId magus);

} // namespace parma

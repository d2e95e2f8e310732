#pragma once

#include "rules/effects.h"
#include "rules/rebuilding.h"
#include "rules/ruleset.h"

#include <map>

/// The end of a round, and sunrise and sunset.
namespace parma {

struct RoundEnd {
    QList<ShellAddress> fallen; ///< shells that had worked until now
    bool aegisFell = false;
    QList<Rebuilt> rebuilt;
    QList<Expired> expired;
    std::optional<SunEvent> sun;
};

/// A shell that has been knocked down works no longer than the round.
inline void dropIfDoomed(Shell& shell) {
    if (shell.knockedDown)
        shell.level = 0;
}

/// Totals start again each round.
inline void clearMarks(Shell& shell) {
    shell.struck = 0;
    shell.knockedDown = false;
}

/// Closes the round. The sun follows if the countdown runs out.
RoundEnd endRound(Fight& fight, const Ruleset& rules);

/// Removes them, and returns them with all that is their own: no lent shell and no mark of the
/// round.
QList<Combatant> takeOut(Fight& fight, const QList<CombatantId>& who);
/// The party as it enters its next fight: wounds, plans, groups and what lasts until the sun are
/// kept, and its Parmas are whole.
Fight partyAfter(const Fight& fight, const Ruleset& rules);

/// The rounds ahead, if nobody strikes anyone. It is worked out once for the whole fight.
class Forecast {
public:
    /// Plays rounds until every shell is whole or has stopped growing, and at least `atLeast`.
    Forecast(Fight fight, const Ruleset& rules, int atLeast = 0);

    /// His shells at the end of this round, and of each after it.
    QList<Shells> shellsOf(CombatantId bearer) const;
    /// The round at whose end all the Parma shells on him are whole.
    std::optional<int> wholeAfter(CombatantId bearer) const;

private:
    int m_round;
    std::map<CombatantId, QList<Shells>> m_shells;
};

bool isWhole(const Shells& shells);

/// Whether the sun dissolves a Parma that is whole after that round before it can be used.
bool sunComesFirst(const Clock& clock, int wholeAfter);

} // namespace parma

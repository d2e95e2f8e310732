#pragma once

#include "rules/rebuilding.h"
#include "rules/ruleset.h"

/// The end of a round, and sunrise and sunset.
namespace parma {

struct Expired {
    CombatantId bearer = CombatantId::None;
    QString effect;
};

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
/// Closes the round with the next sunrise or sunset.
RoundEnd endRoundWithSun(Fight& fight, const Ruleset& rules);

/// Removes them, and returns them with all that is their own: no lent shell and no mark of the
/// round.
QList<Combatant> takeOut(Fight& fight, const QList<CombatantId>& who);
/// The party as it enters its next fight: wounds, plans and what lasts until the sun are kept,
/// and its Parmas are whole.
QList<Combatant> partyAfter(const Fight& fight, const Ruleset& rules);

/// One bearer's shells in the rounds ahead, if nobody strikes them.
struct Forecast {
    QList<Shells> rounds;          ///< at the end of this round, and of each after it
    std::optional<int> wholeAfter; ///< the round at whose end all his Parma shells are whole
};

/// Plays rounds until his shells are whole or have stopped growing, and at least `atLeast`.
Forecast forecastShells(Fight fight, const Ruleset& rules, CombatantId bearer, int atLeast = 0);

bool isWhole(const Shells& shells);

} // namespace parma

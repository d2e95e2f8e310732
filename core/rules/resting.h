#pragma once

#include "rules/turn_loop.h"

/// Minutes, hours and days in which everyone rests.
namespace parma {

constexpr int minutesInHour = 60;
constexpr int minutesInDay = 24 * minutesInHour;

struct Rested {
    CombatantId who = CombatantId::None;
    int fatigue = 0; ///< levels regained
    int might = 0;   ///< points regained
};

struct TimePassed {
    QList<Rested> rested;
    RoundEnd end; ///< all that expired, and the last sun
    int suns = 0;
    QList<CombatantId> rebuilt; ///< the magi whose Parma became whole
    bool harmCutShort = false;  ///< an effect would have gone on repeating
};

int minutesToSunrise(const Clock& clock);

/// One round of a fight that has begun. The witness is told only of effects that repeat.
TimePassed passTime(Fight& fight, const Ruleset& rules, int minutes, Table& table,
                    Witness& witness);
/// For one who is not in the fight whose clock this is. No effect on him repeats.
void passTimeAway(Combatant& combatant, const Clock& clock, const Ruleset& rules, int minutes);

} // namespace parma

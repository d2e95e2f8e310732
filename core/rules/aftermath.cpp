#include "rules/aftermath.h"

#include "rules/condition.h"

namespace parma {
namespace {

std::optional<Duel> settleDuel(Fight& fight) {
    if (!fight.duel || fight.duel->victor != CombatantId::None)
        return std::nullopt;
    const bool challengerIsDown = isOutOfAction(fight[fight.duel->challenger]);
    const bool defenderIsDown = isOutOfAction(fight[fight.duel->defender]);
    if (!challengerIsDown && !defenderIsDown)
        return std::nullopt;
    if (challengerIsDown && defenderIsDown)
        return std::exchange(fight.duel, std::nullopt);
    fight.duel->victor = challengerIsDown ? fight.duel->defender : fight.duel->challenger;
    return fight.duel;
}

} // namespace

Aftermath settleAftermath(Fight& fight) {
    return {.duelEnded = settleDuel(fight)};
}

} // namespace parma

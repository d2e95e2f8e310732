#include "rules/aftermath.h"

#include "rules/certamen.h"
#include "rules/condition.h"
#include "rules/groups.h"

namespace parma {
namespace {

std::optional<Duel> settleDuel(Fight& fight, const Ruleset& rules) {
    if (!fight.duel || fight.duel->victor != CombatantId::None)
        return std::nullopt;
    const bool challengerIsDown = isHelpless(fight[fight.duel->challenger]);
    const bool defenderIsDown = isHelpless(fight[fight.duel->defender]);
    if (!challengerIsDown && !defenderIsDown)
        return std::nullopt;
    if (challengerIsDown && defenderIsDown)
        return std::exchange(fight.duel, std::nullopt);
    return winDuel(fight, rules, challengerIsDown ? fight.duel->defender : fight.duel->challenger);
}

QList<CombatantId> loosenHolds(Fight& fight) {
    QList<CombatantId> freed;
    for (const Combatant& each : std::as_const(fight.combatants))
        if (each.status.heldBy != CombatantId::None &&
            (each.status.whereabouts != Whereabouts::Present ||
             !isAble(std::as_const(fight)[each.status.heldBy])))
            freed << each.id;
    for (const CombatantId who : std::as_const(freed)) {
        Status& status = fight.edit(who).status;
        status.heldBy = CombatantId::None;
        status.hold = 0;
    }
    return freed;
}

} // namespace

Aftermath settleAftermath(Fight& fight, const Ruleset& rules) {
    return {.duelEnded = settleDuel(fight, rules),
            .groupsBroken = breakUpLeaderless(fight),
            .freed = loosenHolds(fight),
            .lapsed = settleConcentration(fight)};
}

} // namespace parma

#include "rules/certamen.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/condition.h"

namespace parma {

void beginDuel(Fight& fight, CombatantId challenger, CombatantId defender, const Arts& arts) {
    if (fight.duel && fight.duel->victor == CombatantId::None)
        throw Refusal{tr("A duel is being fought. End it first.")};
    if (challenger == defender || !fight[challenger].isMagus() || !fight[defender].isMagus())
        throw Refusal{tr("Certamen takes two magi.")};
    if (!arts.technique)
        throw Refusal{tr("The duellists must agree a Technique and a Form.")};
    requireAbleToAct(fight[challenger]);
    requireAbleToAct(fight[defender]);
    fight.duel = Duel{.challenger = challenger, .defender = defender, .arts = arts};
}

const Duel& runningDuel(const Fight& fight) {
    if (!fight.duel || fight.duel->victor != CombatantId::None)
        throw Refusal{tr("No duel is being fought.")};
    return *fight.duel;
}

const Duel& duelOf(const Fight& fight, CombatantId duellist) {
    const Duel& duel = runningDuel(fight);
    if (!duel.involves(duellist))
        throw Refusal{phrase(tr("%1 is not in the duel."), fight[duellist].name())};
    return duel;
}

Duel winDuel(Fight& fight, const Ruleset& rules, CombatantId victor) {
    Duel duel = duelOf(fight, victor);
    duel.victor = victor;
    duel.strikeEarned = !rules.fifthCertamen || isUnconscious(fight[duel.opponentOf(victor)]);
    fight.duel = duel;
    return duel;
}

} // namespace parma

#include "play/offers.h"

#include "model/text.h"
#include "narrate/wording.h"

namespace parma {

QList<Offer> offersNow(const History& history) {
    const Fight& fight = history.saga().fight();
    QList<Offer> offers;
    const bool sunHasPassed =
        !history.line().isEmpty() &&
        std::ranges::count(history.line().last().entries, Tone::Sun, &Entry::tone) > 0;
    QList<CombatantId> dying;
    for (const Combatant& each : fight.combatants)
        if (sunHasPassed && needsRollAtSun(each))
            dying << each.id;
    if (!dying.isEmpty())
        offers << Offer{
            phrase(tr("The incapacitated roll to recover: %1."), namesText(fight, dying)),
            tr("Roll"), Convalesce{Period::Sun, dying}};
    return offers;
}

} // namespace parma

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
    for (const Combatant& each : fight.combatants) {
        if (const int ease = each.status.concentrationDue; ease > 0)
            offers << Offer{
                phrase(tr("%1 needs Concentration of %2 to keep a spell up."), each.name(), ease),
                tr("Concentrate"), Check{CheckKind::Concentration, each.id}};
        if (each.status.twilightDue > 0)
            offers << Offer{phrase(tr("%1 has gained %2 of Warping, and risks Twilight."),
                                   each.name(), pointsText(each.status.twilightDue)),
                            tr("Resist it"), Check{CheckKind::Twilight, each.id}};
    }
    return offers;
}

} // namespace parma

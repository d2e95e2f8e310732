#include "rules/aegis.h"

#include "rules/resistance.h"

#include <algorithm>

namespace parma {

Side sideOfAegis(const Fight& fight) {
    const auto isAtHome = [&](Side side) {
        return std::ranges::any_of(fight.combatants, [&](const Combatant& each) {
            return each.sheet.side == side && each.status.inside && !each.sheet.foreign;
        });
    };
    if (fight.place.aegisSide)
        return *fight.place.aegisSide;
    return !isAtHome(Side::Party) && isAtHome(Side::Foe) ? Side::Foe : Side::Party;
}

int aegisPenalty(const Fight& fight, const Ruleset& rules, const Combatant& combatant) {
    const int aegis = fight.place.aegis;
    return aegis > 0 && combatant.status.inside && rules.resistance->isForeigner(fight, combatant)
               ? -(aegis / 2)
               : 0;
}

bool isBarredByAegis(const Fight& fight, const Ruleset& rules, const Combatant& combatant) {
    return combatant.sheet.kind == Kind::Creature && combatant.status.inside &&
           combatant.sheet.might > 0 && combatant.sheet.might <= fight.place.aegis &&
           !rules.resistance->isLetIn(fight, combatant);
}

} // namespace parma

#include "rules/ending.h"

#include "rules/condition.h"

namespace parma {

std::optional<Ending> endingOf(const Fight& fight) {
    const auto stands = [&](Side side) {
        return std::ranges::any_of(fight.combatants, [&](const Combatant& each) {
            return each.sheet.side == side && isAble(each);
        });
    };
    const bool party = stands(Side::Party);
    if (stands(Side::Foe))
        return party ? std::nullopt : std::optional(Ending::FoesWin);
    return party ? Ending::PartyWins : Ending::Undecided;
}

} // namespace parma

#include "model/saga.h"

#include <algorithm>

namespace parma {
namespace {

bool isAtHome(const Absentee& absentee) {
    return absentee.combatant.sheet.side == Side::Party;
}

} // namespace

const Outset* Saga::outset() const {
    const auto found = std::ranges::find(outsets, current.fight, &Outset::fight);
    return found == outsets.end() ? nullptr : &*found;
}

Outset* Saga::editOutset() {
    const Outset* found = outset();
    return found ? &outsets[found - outsets.constData()] : nullptr;
}

bool Saga::isOfTroupe(CombatantId who) const {
    return fights[current.partyFight].find(who) ||
           std::ranges::any_of(absent, [&](const Absentee& each) {
               return each.combatant.id == who && isAtHome(each);
           });
}

bool Saga::hasTroupe() const {
    return fights[current.partyFight].hasParty() || std::ranges::any_of(absent, isAtHome);
}

bool Saga::troupeIsOnTable() const {
    return std::ranges::any_of(fight().combatants, [&](const Combatant& each) {
        return each.sheet.side == Side::Party && isOfTroupe(each.id);
    });
}

void Saga::moveParty(int fight) {
    outsets.removeIf([&](const Outset& each) { return each.fight == fight; });
    // A fight that they were never in still waits for them.
    if (!hasTroupe() && fight != current.partyFight)
        outsets << Outset{current.partyFight};
    current.partyFight = fight;
}

} // namespace parma

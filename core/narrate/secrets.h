#pragma once

#include "model/combatant.h"

/// What the players may know of a combatant.
namespace parma {

inline bool nameIsPublic(const Combatant& combatant) {
    return !combatant.status.hidden && (combatant.status.whereabouts != Whereabouts::Awaited ||
                                        combatant.sheet.side == Side::Party);
}

inline bool figuresArePublic(const Combatant& combatant) {
    return nameIsPublic(combatant) && combatant.sheet.side == Side::Party;
}

} // namespace parma

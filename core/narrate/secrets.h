#pragma once

#include "model/fight.h"

/// What the players may know of a combatant.
namespace parma {

/// Whether an onlooker would notice it on a foe.
bool canBeSeen(Condition condition);

inline bool nameIsPublic(const Combatant& combatant) {
    return !combatant.status.hidden && (combatant.status.whereabouts != Whereabouts::Awaited ||
                                        combatant.sheet.side == Side::Party);
}

inline bool figuresArePublic(const Combatant& combatant) {
    return nameIsPublic(combatant) && combatant.sheet.side == Side::Party;
}

/// A group is often named after someone, so its name is kept from them while a member's is, or
/// while it speaks of anyone else whose name is.
bool nameIsSecret(const Fight& fight, const Group& group);

/// What they call him: a foe's alias, if he has one.
QString publicName(const Combatant& combatant);
QString publicName(const Fight& fight, const Fighter& fighter);
/// The same with a capital, for a list or to open a sentence.
QString publicLabel(const Combatant& combatant);
QString publicLabel(const Fight& fight, const Fighter& fighter);
/// It may have just broken up.
QString publicLabel(const Fight& fight, const Group& group);

} // namespace parma

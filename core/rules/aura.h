#pragma once

#include "model/fight.h"

namespace parma {

/// What an aura adds to the powers of a realm.
int auraModifier(const Aura& aura, Realm realm);
/// A magus is Magic, and anyone else with no realm has no modifier.
int auraModifier(const Aura& aura, const Combatant& combatant);
/// The extra botch dice on his castings.
int auraBotchDice(const Aura& aura, const Combatant& magus);

} // namespace parma

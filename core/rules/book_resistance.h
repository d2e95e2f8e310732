#pragma once

#include "model/fight.h"
#include "rules/modifiers.h"

/// Magic Resistance as the fifth edition's book has it, with no shells.
namespace parma {

struct MagicResistance {
    int form = 0;
    int parma = 0;
    int might = 0;
    int aura = 0;
    bool doubled = false; ///< against a spell that he has mastered for that
    int relic = 0;
    Modifiers effects;

    int total() const {
        return std::max(0, form + parma + might + aura + relic + effects.sum()) * (doubled ? 2 : 1);
    }
};

/// For a Susceptibility to the realm of the power that it meets.
void weakenAgainst(MagicResistance& resistance, const Fight& fight, const Combatant& target,
                   Realm realm);

/// What his own Parma is worth, to him and to each who shares it.
int parmaWorth(const Combatant& magus);

/// The magus whose raised Parma is the best on him, who may be himself; or null.
const Combatant* bestParmaOn(const Fight& fight, const Combatant& target);

/// Nothing for someone who has none. With no `form`, a magus's score is left out.
std::optional<MagicResistance> magicResistance(const Fight& fight, const Combatant& target,
                                               std::optional<Art> form, bool meetsParma = true);

/// Why he may not share his Parma as he does; empty if he may.
QString sharedParmaFault(const Combatant& combatant);

} // namespace parma

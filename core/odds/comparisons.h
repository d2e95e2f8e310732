#pragma once

#include "model/saga.h"
#include "odds/odds.h"

/// Odds side by side, for the charts.
namespace parma {

/// A run of penetrations that all give the same odds.
struct OddsBand {
    int from = 0; ///< up to the next band's
    Odds odds;
};

/// From a penetration of 0 upward. Throws a Refusal if the rules forbid the action.
QList<OddsBand> oddsByPenetration(const Saga& saga, SpellAction action, CombatantId target);

/// One spell at one target, under each rule of resistance.
struct ResistanceCurves {
    QList<OddsBand> shells;
    QList<OddsBand> book;
    QList<int> levels; ///< of the shells that the first stands for
};

/// The rule in force sees everyone as he is. The other takes them over first.
Saga asIfUnder(Saga saga, ResistanceRule rule);

ResistanceCurves compareResistance(const Saga& saga, const SpellAction& action, CombatantId target);

struct RankedSpell {
    SpellAction action;
    Odds odds;
};

/// What the caster could send at the target now, the likeliest to take effect first.
QList<RankedSpell> rankSpells(const Saga& saga, const Combatant& caster, CombatantId target);

} // namespace parma

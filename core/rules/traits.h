#pragma once

#include "model/combatant.h"
#include "rules/dice.h"
#include "rules/modifiers.h"

namespace parma {

/// Abilities, Virtues and Flaws, which a sheet holds by name. Letter case does not count, nor does
/// anything in brackets after the name.

/// 0 for an Ability that he lacks.
int abilityOf(const Sheet& sheet, QStringView name);
bool hasVirtue(const Sheet& sheet, QStringView name);

/// A roll of Characteristics and Abilities, with each term.
struct TraitRoll {
    CombatantId by = CombatantId::None;
    QList<Modifier> terms;
    Rolled rolled;
    std::optional<int> ease;

    bool passed() const { return rolled.meets(ease.value_or(0)); }
};

/// What "str + size" or "Perception + Awareness" comes to for him, with his penalty and all else
/// that counts on it.
Modifiers traitTerms(const Combatant& combatant, const QString& traits);
TraitRoll rollTraits(const Combatant& combatant, const QString& traits, int ease, bool simple,
                     Table& table);

} // namespace parma

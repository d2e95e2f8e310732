#pragma once

#include "model/combatant.h"
#include "rules/virtues.h"

#include <QVarLengthArray>

/// Everything that changes a total, with its name: for the rules, the cards, the odds and the
/// chronicle alike.
namespace parma {

/// A total that is being worked out, and what a part's filters may ask about it.
struct Occasion {
    Total total = Total::Roll;
    std::optional<Art> form; ///< of the spell, the weapon or the damage
    std::optional<Art> technique;
    bool missile = false;
    std::optional<Way> way;
    bool spoken = false;
    QVarLengthArray<QStringView, 3> traits; ///< the Characteristics and Abilities in it
    QStringView weapon;
    int figure = 0; ///< what a doubling adds
};

struct Modifier {
    QString source;
    int by = 0;
    int botchDice = 0;
    bool halves = false;
};

struct Modifiers {
    QList<Modifier> list;

    int sum() const {
        int total = 0;
        for (const Modifier& each : list)
            total += each.by;
        return total;
    }
    int botchDice() const {
        int total = 0;
        for (const Modifier& each : list)
            total += each.botchDice;
        return total;
    }
    /// All those of a stress roll: its own one, `extra` and these.
    int stressBotchDice(int extra = 0) const { return std::max(0, 1 + extra + botchDice()); }
    /// 1, doubled for each that halves.
    int divisor() const;
};

/// False for most, who are then spared every search of their parts.
inline bool bearsParts(const Combatant& combatant) {
    return !combatant.status.effects.isEmpty() || !combatant.sheet.always.isEmpty() ||
           !combatant.sheet.virtues.isEmpty();
}

/// Calls `use` with each part that is in force on him, the name of its source, and its effect if
/// it has one.
void forEachPartOn(const Combatant& combatant, const auto& use) {
    for (const Effect& effect : combatant.status.effects)
        for (const Part& part : effect.does)
            if (part.when == part::When::Now && !effect.isOver())
                use(part, effect.name, &effect);
    for (const Part& part : combatant.sheet.always)
        if (part.with.isEmpty())
            use(part, QString(), static_cast<const Effect*>(nullptr));
    forEachBoon(combatant.sheet, [&](const Boon& boon) {
        if (boon.knack == Knack::None)
            use(boon.part, boon.source, static_cast<const Effect*>(nullptr));
    });
}

/// The latest part of that kind in force on him for which `wanted` holds, or null.
template <class Kind>
const Kind* partOn(const Combatant& combatant, const auto& wanted) {
    const Kind* found = nullptr;
    if (!bearsParts(combatant))
        return found;
    forEachPartOn(combatant, [&](const Part& part, const QString&, const Effect*) {
        if (const Kind* each = part.as<Kind>(); each && wanted(*each))
            found = each;
    });
    return found;
}

Modifiers modifiersOf(const Combatant& combatant, const Occasion& occasion);

/// His own, and what the defender's wards and state and their sight of each other add.
Modifiers attackModifiers(const Combatant& attacker, const Combatant* defender,
                          const Weapon& weapon);
/// `attacker` is null where it is nobody in particular.
Modifiers defenceModifiers(const Combatant& defender, const Combatant* attacker, bool missile,
                           std::optional<Art> form);

// His body as it is now, in whatever shape.

int sizeOf(const Combatant& combatant);
const QList<Weapon>& weaponsOf(const Combatant& combatant);

} // namespace parma

#pragma once

#include "model/combatant.h"

namespace parma {

/// A weapon's own figures, as the book's table gives them.
struct WeaponFigures {
    int initiative = 0;
    int attack = 0;
    int defence = 0;
    int damage = 0;
    int shield = 0; ///< the defence bonus of one carried with it
};

/// `weapon` with its totals worked out from the wielder's characteristics and its Ability.
Weapon workedOut(Weapon weapon, const WeaponFigures& figures, const Sheet& wielder);

/// The figures that would give these totals.
WeaponFigures figuresBehind(const Weapon& weapon, const Sheet& wielder);

} // namespace parma

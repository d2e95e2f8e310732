#include "rules/weapon_line.h"

namespace parma {

Weapon workedOut(Weapon weapon, const WeaponFigures& figures, const Sheet& wielder) {
    weapon.initiative = wielder.quickness + figures.initiative - wielder.encumbrance;
    if (weapon.attack)
        weapon.attack = wielder.dexterity + weapon.ability + figures.attack;
    weapon.defence = wielder.quickness + weapon.ability + figures.defence + figures.shield;
    weapon.damage = wielder.strength + figures.damage;
    // A blade parries no arrow.
    weapon.missileDefence = figures.shield > 0 || figures.defence != 0
                                ? std::optional(weapon.defence - figures.defence)
                                : std::nullopt;
    return weapon;
}

WeaponFigures figuresBehind(const Weapon& weapon, const Sheet& wielder) {
    const Weapon bare = workedOut(weapon, {}, wielder);
    const int shield = std::max(0, weapon.missileDefence.value_or(bare.defence) - bare.defence);
    return {weapon.initiative - bare.initiative,
            weapon.attack.value_or(0) - bare.attack.value_or(0),
            weapon.defence - bare.defence - shield, weapon.damage - bare.damage, shield};
}

} // namespace parma

#pragma once

#include "model/art.h"
#include "model/ground.h"
#include "model/ids.h"

namespace parma {

/// A Combat line of a stat block, with its printed totals.
struct Weapon {
    QString name;
    int initiative = 0;
    std::optional<int> attack; ///< absent on a line that only defends
    int defence = 0;
    int damage = 0;
    int ability = 0; ///< the score in its combat Ability
    bool missile = false;
    std::optional<int> missileDefence;
    std::optional<Art> form; ///< what it is made of
    bool magical = false;
    bool mounted = false; ///< for horseback, with the rider's bonus in its totals
    int increment = 0;    ///< of a missile's range; 0 is that of the book's weapon of this name

    bool operator==(const Weapon&) const = default;
};

/// One combatant, or a group by its name.
struct Fighter {
    CombatantId who = CombatantId::None;
    QString group;

    bool operator==(const Fighter&) const = default;
};

/// Whom he goes toward, or else where.
struct Destination {
    Fighter toward;
    std::optional<Point> point;

    bool operator==(const Destination&) const = default;
};

enum class Manner { Blow, Scuffle, Grapple, Trip, Disarm };

struct Attack {
    Fighter by;
    Fighter at;
    QString weapon;                   ///< the one wielded, if empty
    std::optional<Weapon> improvised; ///< on no sheet, and not taken up
    Manner manner = Manner::Blow;
    int modifier = 0;
    int defenceModifier = 0;
    int botchDice = 0; ///< extra ones, for the attacker
    bool exert = false;
    bool pastGuard = false;
    std::optional<int> attackTotal; ///< called out, in place of a die
    std::optional<int> defenceTotal;
    std::optional<int> ruling; ///< the storyguide's: 0 is a miss, and more the harm's severity
    bool charge = false;

    bool operator==(const Attack&) const = default;
};

/// "Damage +7 · Def +8".
QString summary(const Weapon& weapon);
/// Reads a quick weapon: "+9 +7" is its attack and its damage, and may have a name before it.
std::optional<Weapon> parseQuickWeapon(const QString& text);

} // namespace parma

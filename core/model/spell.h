#pragma once

#include "model/art.h"

#include <QList>

namespace parma {

enum class Duration { UntilRemoved, Rounds, Diameter, Sun };

/// Something named that lasts on a combatant: asleep, blinded, burning.
struct Effect {
    QString name;
    Duration duration = Duration::UntilRemoved;
    int rounds = 0; ///< left, the present one included

    bool operator==(const Effect&) const = default;
};

enum class SpellKind { Plain, Breaker, Shell, Ward, Envelope };
enum class Placement { Outside, Inside };

/// A spell, a creature's power or the effect in an enchanted item.
struct Spell {
    QString name;
    Arts arts;
    int level = 0; ///< 0 on a power that has no level
    QList<Art> requisites;
    std::optional<int> score; ///< the printed casting score
    std::optional<int> damage;
    bool indirect = false;
    std::optional<Effect> effect; ///< left on a target that it affects

    SpellKind kind = SpellKind::Plain;
    bool boundary = false;                ///< a breaker with Target Boundary
    int shell = 0;                        ///< the level of shell that it raises
    Placement place = Placement::Outside; ///< where that shell goes
    int baseLevel = 0;                    ///< at Personal range; 0 when that is `level`

    int cost = 0;        ///< a power's Might points
    int penetration = 0; ///< an item's

    bool operator==(const Spell&) const = default;
};

/// "CrIg 20".
QString artsAndLevel(const Spell& spell);
/// Its name, or its Arts and level if it has none.
QString label(const Spell& spell);
/// "CrIg 20 · +15 damage".
QString summary(const Spell& spell);
/// "Asleep, 3 rounds".
QString summary(const Effect& effect);

/// Reads a quick spell: "crig 20", then any of "+15" (damage), "indirect", "breaker",
/// "boundary", "shell 10", "inside", "ward" and "envelope".
std::optional<Spell> parseQuickSpell(const QString& text);

} // namespace parma

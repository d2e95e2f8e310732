#pragma once

#include "model/art.h"
#include "model/effect.h"
#include "model/harm.h"
#include "model/ids.h"

#include <QList>
#include <QStringList>

namespace parma {

enum class SpellRange { Personal, Touch, Eye, Voice, Sight, ArcaneConnection, Special };
enum class SpellDuration { Momentary, Concentration, Diameter, Sun, Ring, Moon, Year, Special };
enum class SpellTarget {
    Individual,
    Circle,
    Part,
    Group,
    Room,
    Structure,
    Boundary,
    Taste,
    Touch,
    Smell,
    Hearing,
    Vision,
    Special
};

/// As the books and the files write them.
inline constexpr std::array rangeWords{"personal",          "touch",  "eye", "voice", "sight",
                                       "arcane_connection", "special"};
inline constexpr std::array durationWords{"momentary", "concentration", "diameter", "sun",
                                          "ring",      "moon",          "year",     "special"};
inline constexpr std::array targetWords{"individual", "circle",   "part",   "group", "room",
                                        "structure",  "boundary", "taste",  "touch", "smell",
                                        "hearing",    "vision",   "special"};

/// The abilities of mastery that the rules use.
enum class Mastery {
    Fast,
    Multiple,
    Penetration,
    Adaptive,
    Ceremonial,
    Imperturbable,
    MagicResistance,
    Precise,
    Quick,
    Quiet,
    Still,
    Unravelling
};
/// The short words that the first of them are written with. The book's names are read too.
inline constexpr std::array masteryWords{"fast", "multiple", "penetration"};

/// It takes its level off a creature's Might.
struct Stripping {
    std::optional<Realm> realm; ///< the one that it works on

    bool operator==(const Stripping&) const = default;
};

/// What a spell can work on: a body of each Nature, or a mind of either kind.
enum class Quarry { Human, Animal, Plant, Spirit, Elemental, Corpse, Thing, Mind, Cunning };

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

    int cost = 0; ///< a power's Might points
    int uses = 0; ///< an item's, each day; 0 is any number
    int aimBonus = 0;
    bool dying = false;      ///< a power that one who is out of action still uses
    bool costVaries = false; ///< `cost` is then the least, and is asked for at the drop
    int penetration = 0;     ///< an item's

    std::optional<SpellRange> range;
    std::optional<SpellDuration> duration;
    std::optional<SpellTarget> target;
    bool ritual = false;

    // Its design, if it was made from a guideline.
    std::optional<int> base;
    int size = 0;             ///< magnitudes
    int extra = 0;            ///< likewise, for anything else
    bool spontaneous = false; ///< it is kept on the sheet, but not known

    int mastery = 0;
    QStringList masteries; ///< words that the rules do not use are kept too
    bool focus = false;

    bool aimed = false;
    std::optional<Grade> wound;
    std::optional<Grade> heals;
    int tires = 0;
    std::optional<Stripping> strips;
    int stripsBy = 0; ///< 0 is its level

    QString description;

    QString gist;               ///< what it does, in a line
    QList<Quarry> worksOn;      ///< anyone, if empty
    std::optional<Realm> realm; ///< it works only on those with Might of this
    std::optional<int> largest; ///< the Size that it is made for
    Armour armour = Armour::Whole;
    Parts does;
    int radius = 0;    ///< of the area that it takes; 0 is the usual one for its Target
    int increment = 0; ///< of the range of what it hurls

    int timesMasteredFor(Mastery ability) const;
    bool isMasteredFor(Mastery ability) const {
        return !masteries.isEmpty() && timesMasteredFor(ability) > 0;
    }
    bool operator==(const Spell&) const = default;
};

/// All that it does: its damage, wound, Fatigue and healing, and then the rest.
Parts partsOf(const Spell& spell);
/// The effect that its lasting parts go into: its own, or else one of its name and Duration.
Effect effectBegunBy(const Spell& spell);
/// Whether it leaves that effect even with no part in it, as a reminder.
bool leavesReminder(const Spell& spell);

/// "CrIg 20".
QString artsAndLevel(const Spell& spell);
/// Its name, or its Arts and level if it has none.
QString label(const Spell& spell);
/// "CrIg 20 · damage 15".
QString summary(const Spell& spell);

/// Reads a quick spell: "crig 20" or "reaq(au) 15", then any of "+15" (damage), "indirect",
/// "breaker", "boundary", "shell 10", "inside", "ward", "envelope", "aimed", "strips", "focus", a
/// Range, a Duration and a Target.
std::optional<Spell> parseQuickSpell(const QString& text);

} // namespace parma

#pragma once

#include "model/harm.h"
#include "model/weapon.h"

#include <QList>

#include <variant>

/// The vocabulary of effects. Every spell, power and Virtue is a list of these parts.
namespace parma {

enum class Duration { UntilRemoved, Rounds, Diameter, Sun, Concentration };

/// What a body is, which decides the Forms that work on it.
enum class Nature { Human, Animal, Plant, Spirit, Elemental, Corpse, Thing };

/// A state that the rules act on.
enum class Condition {
    Asleep,
    Helpless,
    Held,
    Prone,
    Invisible,
    Blind,
    Silenced,
    Deaf,
    Stunned,
    Disarmed,
    Frightened,
    Calmed,
    Controlled,
    Flying,
    Lame,
    Numb,
    Twilight
};
inline constexpr int conditionCount = static_cast<int>(Condition::Twilight) + 1;

/// What a part can modify. Those from `Physical` on stand for several of the others.
enum class Total {
    Attack,
    Defence,
    Damage,
    Soak,
    AttacksAt,
    Grappled, ///< the defence against a grapple
    Initiative,
    Casting,
    Penetration,
    Aim,
    Concentration,
    Recovery,
    Resistance,
    Speed,
    Twilight,
    Certamen,
    WoundPenalty,
    FatiguePenalty,
    Roll,
    Size,
    Physical,
    All,
    Strength,
    Stamina,
    Dexterity,
    Quickness
};

/// How much of a target's armour counts against a spell's damage.
enum class Armour { Whole, Half, None };

/// A kind of casting.
enum class Way { Formulaic, Spontaneous, Ritual };

/// What a ward keeps off.
enum class Danger { Harm, Weapons, MundaneWeapons, Spells, Beings };

namespace part {

// These happen at once.

struct Damage {
    int bonus = 0;
    std::optional<Art> form; ///< the spell's, if absent
    int fades = 0;           ///< it is less by so much in each later round
    int dodged = 0; ///< and by so much for passing the latest roll, and for each 3 to spare
    bool operator==(const Damage&) const = default;
};
struct Wound {
    Grade grade = Grade::Light;
    bool operator==(const Wound&) const = default;
};
struct Tire {
    int levels = 1;
    bool longTerm = false;
    bool operator==(const Tire&) const = default;
};
struct Heal {
    Grade grade = Grade::Light;
    bool all = false;
    bool operator==(const Heal&) const = default;
};
struct Drain {
    int points = 1; ///< of Might
    bool operator==(const Drain&) const = default;
};
struct SwapFatigue {
    bool swaps = true;
    bool operator==(const SwapFatigue&) const = default;
};
struct End {
    Condition condition = Condition::Asleep;
    bool operator==(const End&) const = default;
};
/// It ends effects of a level up to (its own + `plus` + any die) / `divisor`.
struct Dispel {
    enum class Reach { One, All };
    Reach reach = Reach::One;
    std::optional<Arts> arts;
    int plus = 0;
    bool die = false;
    int divisor = 1;
    bool parma = false;
    bool operator==(const Dispel&) const = default;
};
/// The target rolls, and later parts depend on how that went.
struct Roll {
    QString traits = QStringLiteral("sta"); ///< "str + size"
    int ease = 9;
    bool simple = false;
    bool operator==(const Roll&) const = default;
};

// These last.

struct Impose {
    Condition condition = Condition::Asleep;
    bool acts = true; ///< false takes away more than the condition does
    bool defends = true;
    bool operator==(const Impose&) const = default;
};
struct Modify {
    Total total = Total::Attack;
    int by = 0;
    int botchDice = 0;
    bool doubles = false; ///< it adds the figure again, if that is more
    bool halves = false;
    std::optional<Art> form; ///< or a Technique
    std::optional<bool> missile;
    std::optional<Way> way;
    bool spoken = false;
    QString trait;
    bool operator==(const Modify&) const = default;
};
struct Ward {
    Danger against = Danger::Harm;
    std::optional<Art> form;
    std::optional<int> below;
    std::optional<bool> missile;
    std::optional<Realm> realm;
    std::optional<Nature> nature;
    bool once = false;
    std::optional<int> might; ///< the most that it keeps off, if that is not its spell's level
    bool operator==(const Ward&) const = default;
};
/// A roll that ends the effect.
struct Escape {
    QString traits = QStringLiteral("str"); ///< with none, a try always succeeds
    int ease = 9;
    bool simple = false;
    bool botchTraps = false;
    bool eachMinute = false;
    bool toAct = false; ///< it only lets him act that round, unless it reaches `endsAt`
    std::optional<int> endsAt;
    bool operator==(const Escape&) const = default;
};
/// The weapon in hand has to penetrate resistance.
struct Enchant {
    bool enchants = true;
    bool operator==(const Enchant&) const = default;
};
struct Shape {
    QString name;
    std::optional<int> size;
    std::optional<int> soak;
    std::optional<Nature> nature; ///< as well as his own
    std::optional<QList<Weapon>> weapons;
    bool operator==(const Shape&) const = default;
};
struct Break {
    enum class Cause { Harmed, Attacks };
    Cause cause = Cause::Harmed;
    bool operator==(const Break&) const = default;
};

/// Those from `Impose` on are the ones that last.
using Deed = std::variant<Damage, Wound, Tire, Heal, Drain, SwapFatigue, End, Dispel, Roll, Impose,
                          Modify, Ward, Escape, Enchant, Shape, Break>;

/// How the latest roll must have gone.
enum class If { Always, Failed, Botched, Passed };
enum class When { Now, EachRound, LaterRounds, Struggle, PastArmour };
enum class On { Target, Caster };

} // namespace part

struct Part {
    part::Deed deed;
    part::If given = part::If::Always;
    part::When when = part::When::Now;
    part::On on = part::On::Target;
    int rounds = 0;                ///< a length of its own, in place of the spell's
    std::optional<Duration> lasts; ///< likewise
    QString with;                  ///< on a sheet: it is played on whoever this weapon wounds

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&deed);
    }
    bool isLasting() const;
    bool repeats() const {
        return when == part::When::EachRound || when == part::When::LaterRounds;
    }

    bool operator==(const Part& other) const;
};

using Parts = QList<Part>;

/// One of each kind, with its usual figures.
Parts blankParts();

QString conditionName(Condition condition);
QString natureName(Nature nature);
QString totalName(Total total);
/// "Strength + Size", of "str + size".
QString traitsText(const QString& traits);
/// "Soak +3 against Ignem", "prone on a failure".
QString summary(const Part& part);
QString summary(const Parts& parts);

} // namespace parma

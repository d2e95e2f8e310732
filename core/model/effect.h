#pragma once

#include "model/ids.h"
#include "model/part.h"

#include <algorithm>

namespace parma {

/// Something named that lasts on a combatant: asleep, blinded, burning.
struct Effect {
    QString name;
    Duration duration = Duration::UntilRemoved;
    int rounds = 0;   ///< left, the present one included; a timed effect at 0 is over
    int outlasts = 0; ///< the suns that it survives, before one ends it
    Parts does;

    CombatantId caster = CombatantId::None; ///< who concentrates on it
    bool unnamed = false; ///< to the players, since its name is that of a foe's spell
    bool secret = false;  ///< the players are not shown it at all

    // Of the spell that left it.
    QString gist;
    std::optional<Arts> arts;
    int level = 0;
    int penetration = 0;
    Armour armour = Armour::Whole;
    QString weapon;     ///< the one that was in hand, if it is on a weapon
    int steadiness = 0; ///< its caster's bonus to the rolls that keep it up

    bool fresh = false;   ///< its spell has done this round's harm already
    bool late = false;    ///< it came after its bearer's turn, so this round does not count
    int age = 0;          ///< the rounds in which it has been repeated
    int waits = 0;        ///< the rounds until he may try to escape it again; -1 is never
    bool cleared = false; ///< he has made this round's roll to act

    bool repeats() const { return std::ranges::any_of(does, &Part::repeats); }
    bool isOver() const { return duration == Duration::Rounds && rounds <= 0; }
    /// Its first part of that kind that is in force, or null.
    template <class Kind>
    const Kind* find() const {
        for (const Part& part : does)
            if (const Kind* found = part.as<Kind>(); found && part.when == part::When::Now)
                return found;
        return nullptr;
    }

    bool operator==(const Effect&) const = default;
};

/// One that only imposes that condition, until it is removed.
Effect effectOf(Condition condition);

constexpr int daysInMoon = 29;
constexpr int daysInYear = 365;
/// It ends with the first sunrise or sunset that is a whole number of days from the latest.
void lastForDays(Effect& effect, int days);

/// The commonest parts have keys of their own in files, and columns in a spell list.
struct EffectFigures {
    int soak = 0;
    std::optional<Art> against; ///< the one Form that its Soak counts against
    int attack = 0;
    int defence = 0;
    int casting = 0;
    std::optional<int> damage; ///< repeated as each round ends, as is the Fatigue
    std::optional<Art> form;
    int tires = 0;
};

Parts partsOf(const EffectFigures& figures);
/// Takes from the front of `parts` those that the figures can give back.
EffectFigures takeFigures(Parts& parts);

/// "Asleep, 3 rounds".
QString summary(const Effect& effect);

} // namespace parma

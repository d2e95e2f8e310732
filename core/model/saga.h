#pragma once

#include "model/covenant.h"
#include "model/settings.h"

namespace parma {

/// A character kept between fights, or a template to copy.
struct Character {
    Sheet sheet;
    QList<int> layout;    ///< his own Parma shells, outermost first
    QList<Injury> wounds; ///< that he arrives with
    int fatigue = 0;

    bool operator==(const Character&) const = default;
};

/// The saga's own spells and characters.
struct Library {
    QList<Spell> spells;
    QList<Character> roster;

    bool operator==(const Library&) const = default;
};

/// What tells the library's spells apart, since one spell may be known at several levels.
inline QString libraryKey(const Spell& spell) {
    return (spell.name + ' ' + artsAndLevel(spell)).trimmed();
}

/// Someone who has left a fight, exactly as he left it.
struct Absentee {
    Combatant combatant;
    int fight = 0; ///< the index of the one that he left

    bool operator==(const Absentee&) const = default;
};

/// Where play has got to in the saga.
struct Current {
    int fight = 0;                          ///< the index of the fight on the table
    int partyFight = 0;                     ///< that of the latest one left with a party in it
    CombatantId lastId = CombatantId::None; ///< the highest ever given out

    bool operator==(const Current&) const = default;
};

/// Everything that can be undone or stored. Copies are cheap: the lists are shared until changed.
struct Saga {
    Settings settings;
    Covenant covenant;
    Ledger ledger;
    Library library;
    QList<Absentee> absent; ///< the latest to leave is last
    QList<Fight> fights{Fight{}};
    Current current;

    const Fight& fight() const { return fights[current.fight]; }
    Fight& editFight() { return fights[current.fight]; }
    /// An id that nobody has had; `skip` gives the ones after it.
    CombatantId freshId(int skip = 0) const {
        return CombatantId{static_cast<int>(current.lastId) + 1 + skip};
    }
    bool operator==(const Saga&) const = default;
};

} // namespace parma

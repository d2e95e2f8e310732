#pragma once

#include "model/covenant.h"
#include "model/settings.h"
#include "model/shelf.h"

namespace parma {

/// A character kept between fights, or a template to copy.
struct Character {
    Sheet sheet;
    QList<int> layout;    ///< his own Parma shells, outermost first
    QList<Injury> wounds; ///< that he arrives with
    int fatigue = 0;
    int warping = 0; ///< points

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

/// A fight that the party has yet to come to. It works on copies of them, so this keeps what is
/// needed to tell what was prepared here from what has since happened to them elsewhere.
struct Outset {
    int fight = 0;
    QList<CombatantId> party;   ///< who was in it, when the copies were last brought up to date
    QList<Combatant> originals; ///< of those copies
    QList<Combatant> home;      ///< the copies that are not in the fight
    bool played = false;        ///< a turn has passed or a blow has been struck

    bool operator==(const Outset&) const = default;
};

/// Where play has got to in the saga.
struct Current {
    int fight = 0;                          ///< the index of the fight on the table
    int partyFight = 0;                     ///< that of the one that holds the party as it now is
    CombatantId lastId = CombatantId::None; ///< the highest ever given out
    /// False in formats 1 and 2, whose steps do not say where the party is: it is followed instead.
    bool stated = true;
    int lastLeft = 0; ///< what those formats took for the party’s fight; no rule reads it

    bool operator==(const Current&) const = default;
};

/// Everything that can be undone or stored. Copies are cheap: the lists are shared until changed.
struct Saga {
    Settings settings;
    Covenant covenant;
    Ledger ledger;
    Library library;
    QList<Absentee> absent; ///< the latest to leave is last
    Shelf<Fight> fights{Fight{}};
    QList<Outset> outsets;
    Current current;

    const Fight& fight() const { return fights[current.fight]; }
    Fight& editFight() { return fights[current.fight]; }
    /// An id that nobody has had; `skip` gives the ones after it.
    CombatantId freshId(int skip = 0) const {
        return CombatantId{static_cast<int>(current.lastId) + 1 + skip};
    }
    /// Of the fight on the table, if the party has yet to come to it.
    const Outset* outset() const;
    Outset* editOutset();
    /// He is in the party's present fight, or at home.
    bool isOfTroupe(CombatantId who) const;
    bool hasTroupe() const;
    bool troupeIsOnTable() const;
    /// Makes this the party's present fight.
    void moveParty(int fight);
    bool operator==(const Saga&) const = default;
};

} // namespace parma

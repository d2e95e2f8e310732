#pragma once

#include "model/saga.h"

#include <variant>

namespace parma {

/// One part of the saga, or of the fight on the table, now has this value.
template <class Part>
struct Set {
    Part value;
};

/// One part of a combatant now has this value.
template <class Part>
struct SetOn {
    CombatantId who = CombatantId::None;
    Part value;
};

/// In one of the saga's lists, `added` takes the place of `removed` items from `index` on.
template <class Item>
struct Spliced {
    int index = 0;
    int removed = 0;
    QList<Item> added;
};

struct Joined {
    QList<Combatant> combatants;
};

struct Left {
    CombatantId who = CombatantId::None;
};

struct VisRecorded {
    VisEntry entry;
};

struct FightAdded {
    Fight fight;
};

/// A result, never an instruction: replaying events runs no rule.
using Event = std::variant<Set<Settings>, Set<Covenant>, Set<Current>, Set<Place>, Set<Clock>,
                           Set<Turns>, Set<std::optional<Duel>>, Set<QList<Group>>, SetOn<Sheet>,
                           SetOn<Status>, SetOn<Shells>, Joined, Left, VisRecorded, FightAdded,
                           Spliced<Absentee>, Spliced<Spell>, Spliced<Character>, Spliced<Outset>>;
using Events = QList<Event>;

/// Assigns what the event records. Throws a Refusal if it names something that is not there.
void applyEvent(Saga& saga, const Event& event);
void applyEvents(Saga& saga, const Events& events);

/// The events that turn `before` into `after`, the ledger aside. Fights are only ever added.
Events eventsBetween(const Saga& before, const Saga& after);

} // namespace parma

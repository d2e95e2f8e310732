#include "model/event.h"

#include "model/refusal.h"
#include "model/text.h"

#include <tuple>

namespace parma {
namespace {

// The parts that an event can set, each found by its type.
auto sagaParts(auto& saga) {
    return std::tie(saga.settings, saga.covenant);
}
auto fightParts(auto& fight) {
    return std::tie(fight.place, fight.clock, fight.turns, fight.duel, fight.groups);
}
auto combatantParts(auto& combatant) {
    return std::tie(combatant.sheet, combatant.status, combatant.shells);
}

auto sagaLists(auto& saga) {
    return std::tie(saga.absent, saga.library.spells, saga.library.roster, saga.outsets);
}

/// What makes an item the same one, though it has changed.
CombatantId itemKey(const Absentee& absentee) {
    return absentee.combatant.id;
}

int itemKey(const Outset& outset) {
    return outset.fight;
}

QString itemKey(const Spell& spell) {
    return libraryKey(spell);
}

QString itemKey(const Character& character) {
    return character.sheet.name;
}

template <class Item>
void assign(Saga& saga, const Spliced<Item>& event) {
    auto& list = std::get<QList<Item>&>(sagaLists(saga));
    if (event.index < 0 || event.removed < 0 || event.removed > list.size() - event.index)
        throw Refusal{parma::tr("The saga has no such item.")};
    list.remove(event.index, event.removed);
    list << event.added;
    std::rotate(list.begin() + event.index, list.end() - event.added.size(), list.end());
}

template <class Part>
void assign(Saga& saga, const Set<Part>& event) {
    std::get<Part&>(std::tuple_cat(sagaParts(saga), fightParts(saga.editFight()))) = event.value;
}

void assign(Saga& saga, const Set<Current>& event) {
    const auto [first, last] = std::minmax(event.value.fight, event.value.partyFight);
    if (first < 0 || last >= saga.fights.size())
        throw Refusal{tr("The saga has no such fight.")};
    const int followed = saga.current.partyFight;
    saga.current = event.value;
    if (!saga.current.stated)
        saga.current.partyFight = followed;
}

template <class Part>
void assign(Saga& saga, const SetOn<Part>& event) {
    std::get<Part&>(combatantParts(saga.editFight().edit(event.who))) = event.value;
}

void assign(Saga& saga, const Joined& event) {
    saga.editFight().combatants << event.combatants;
}

void assign(Saga& saga, const Left& event) {
    const qsizetype index = saga.fight().indexOf(event.who);
    saga.editFight().combatants.removeAt(index);
}

void assign(Saga& saga, const VisRecorded& event) {
    saga.ledger << event.entry;
}

void assign(Saga& saga, const FightAdded& event) {
    saga.fights << event.fight;
}

void noteCopies(Outset& outset, const QList<Combatant>& arrivals) {
    for (const Combatant& each : arrivals)
        if (each.sheet.side == Side::Party &&
            std::ranges::count(outset.originals, each.id, &Combatant::id) == 0)
            outset.originals << each;
}

/// Formats 1 and 2 took the party to be in whichever fight was last looked at. It is in the one
/// that last began with them in it.
void followUnstatedParty(Saga& saga, const Event& event) {
    if (const auto* added = std::get_if<FightAdded>(&event)) {
        Outset outset{static_cast<int>(saga.fights.size()) - 1};
        noteCopies(outset, added->fight.combatants);
        for (const Combatant& each : std::as_const(outset.originals))
            outset.party << each.id;
        saga.outsets << outset;
        if (added->fight.hasParty() && !added->fight.clock.prepared)
            saga.moveParty(outset.fight);
        return;
    }
    const auto* joined = std::get_if<Joined>(&event);
    if (!saga.outset() || !(joined || std::holds_alternative<Set<Clock>>(event)))
        return;
    if (joined)
        noteCopies(*saga.editOutset(), joined->combatants);
    if (saga.hasTroupe() ? !saga.fight().clock.prepared && saga.troupeIsOnTable()
                         : saga.fight().hasParty())
        saga.moveParty(saga.current.fight);
}

/// Calls `changed` with each part of `after` that differs from its twin in `before`.
template <class... Parts>
void forChangedParts(const std::tuple<Parts&...>& before, const std::tuple<Parts&...>& after,
                     const auto& changed) {
    const auto compare = [&](const auto& old, const auto& now) {
        if (old != now)
            changed(now);
    };
    (compare(std::get<Parts&>(before), std::get<Parts&>(after)), ...);
}

/// Items never change places: they are changed, dropped, or added at the end.
template <class Item>
void addItemEvents(const QList<Item>& before, const QList<Item>& after, Events& events) {
    if (before.isSharedWith(after))
        return;
    int next = 0;
    Spliced<Item> run;
    const auto endRun = [&] {
        if (run.removed > 0 || !run.added.isEmpty())
            events << run;
    };
    for (const Item& old : before) {
        if (next < after.size() && old == after[next]) {
            endRun();
            run = {.index = ++next};
            continue;
        }
        ++run.removed;
        if (next < after.size() && itemKey(old) == itemKey(after[next]))
            run.added << after[next++];
    }
    run.added << after.mid(next);
    endRun();
}

/// Combatants never change places: they leave, or join at the end.
void addCombatantEvents(const QList<Combatant>& before, const QList<Combatant>& after,
                        Events& events) {
    if (before.isSharedWith(after))
        return;
    qsizetype next = 0;
    for (const Combatant& old : before) {
        if (next == after.size() || after[next].id != old.id) {
            events << Left{old.id};
            continue;
        }
        forChangedParts(combatantParts(old), combatantParts(after[next++]),
                        [&]<class Part>(const Part& now) {
                            events << SetOn<Part>{old.id, now};
                        });
    }
    if (next < after.size())
        events << Joined{after.mid(next)};
}

} // namespace

void applyEvent(Saga& saga, const Event& event) {
    std::visit([&](const auto& each) { assign(saga, each); }, event);
    if (!saga.current.stated)
        followUnstatedParty(saga, event);
}

void applyEvents(Saga& saga, const Events& events) {
    for (const Event& event : events)
        applyEvent(saga, event);
}

Events eventsBetween(const Saga& before, const Saga& after) {
    Events events;
    const auto set = [&]<class Part>(const Part& now) { events << Set<Part>{now}; };
    forChangedParts(sagaParts(before), sagaParts(after), set);
    addItemEvents(before.absent, after.absent, events);
    addItemEvents(before.library.spells, after.library.spells, events);
    addItemEvents(before.library.roster, after.library.roster, events);
    addItemEvents(before.outsets, after.outsets, events);

    // An event acts on the fight on the table, so any other that has changed is put there first.
    Current current = before.current;
    QList<qsizetype> touched = before.fights.placesChangedIn(after.fights);
    if (!touched.contains(current.fight))
        touched.insert(std::ranges::lower_bound(touched, current.fight), current.fight);
    for (const qsizetype place : std::as_const(touched)) {
        const int index = static_cast<int>(place);
        const Fight& was = before.fights[index];
        const Fight& now = after.fights[index];
        if (std::exchange(current.fight, index) != index)
            set(current);
        addCombatantEvents(was.combatants, now.combatants, events);
        forChangedParts(fightParts(was), fightParts(now), set);
    }
    for (qsizetype index = before.fights.size(); index < after.fights.size(); ++index)
        events << FightAdded{after.fights[index]};
    if (current != after.current)
        set(after.current);
    return events;
}

} // namespace parma

#include "play/intent.h"

#include "model/fields.h"
#include "model/refusal.h"
#include "play/roster.h"
#include "play/shell_ref.h"
#include "play/troupe.h"

namespace parma {
namespace {

/// What she left as it was takes its present value.
template <class Value>
void merge(Value& wanted, const Value& was, const Value& now) {
    if (wanted == was)
        wanted = now;
}

template <class Value>
void merge(std::optional<Value>& wanted, const Value& was) {
    if (wanted == was)
        wanted.reset();
}

/// What she added and removed is added to and removed from the present list.
template <class Item>
void mergeItems(QList<Item>& wanted, const QList<Item>& was, const QList<Item>& now) {
    wanted.removeIf([&](const Item& item) { return was.contains(item) && !now.contains(item); });
    for (const Item& item : now)
        if (!was.contains(item) && !wanted.contains(item))
            wanted << item;
}

void mergeSheet(Sheet& wanted, const Sheet& was, const Sheet& now) {
    const auto values = [&](auto... members) {
        (merge(wanted.*members, was.*members, now.*members), ...);
    };
    const auto lists = [&](auto... members) {
        (mergeItems(wanted.*members, was.*members, now.*members), ...);
    };
    for (const Score& score : sheetScores())
        values(score.member);
    for (const Art art : allArts)
        merge(wanted.arts[art], was.arts[art], now.arts[art]);
    values(&Sheet::name, &Sheet::kind, &Sheet::side, &Sheet::foreign, &Sheet::realm,
           &Sheet::deficient, &Sheet::tremere, &Sheet::tireless, &Sheet::source, &Sheet::notes,
           &Sheet::bodyTrack, &Sheet::fatigueTrack);
    lists(&Sheet::spells, &Sheet::powers, &Sheet::items, &Sheet::weapons);
}

struct Rebaser {
    const Saga& was;
    const Saga& now;
    const ShellTwins& twins;

    void follow(ShellRef& ref) const {
        ShellId id = shellAt(was.fight(), addressOf(was.fight(), ref)).id;
        if (const auto twin = twins.find({ref.on, id}); twin != twins.end())
            id = twin->second;
        const Shells shells = listed(now.fight()[ref.on].shells);
        const auto found = std::ranges::find(shells, id, &Shell::id);
        if (found == shells.end())
            throw Refusal{
                phrase(parma::tr("%1 no longer has that shell."), now.fight()[ref.on].name())};
        ref.shell = static_cast<int>(found - shells.begin()) + 1;
    }

    void operator()(DropShell& command) const { follow(command.which); }
    void operator()(ResizeShell& command) const { follow(command.which); }
    void operator()(SetShell& command) const { follow(command.which); }
    void operator()(OrderRebuilding& command) const {
        for (ShellRef& ref : command.order)
            follow(ref);
    }
    void operator()(Touch& command) const {
        mergeItems(command.on, was.fight()[command.by].status.touching,
                   now.fight()[command.by].status.touching);
    }
    void operator()(Share& command) const {
        mergeItems(command.with, was.fight()[command.by].status.shares,
                   now.fight()[command.by].status.shares);
    }
    void operator()(Join& command) const {
        if (const auto party = partyToBring(was); party && party->combatants == command.combatants)
            command = partyToBring(now).value_or(Join{});
    }
    void operator()(Muster& command) const {
        QList<CombatantId> party;
        for (const Combatant& each : now.fight().combatants + command.join.combatants)
            if (!command.home.who.contains(each.id))
                party << each.id;
        // Those who came from the roster, or from a file, come as they did.
        const QList<Combatant> arrivals = command.join.combatants;
        command = musterOf(now, party);
        for (const Combatant& each : arrivals)
            if (each.id > was.current.lastId) {
                command.join.combatants.removeIf(
                    [&](const Combatant& other) { return other.id == each.id; });
                command.join.combatants << each;
            }
    }
    void operator()(EditSheet& command) const {
        mergeSheet(command.sheet, was.fight()[command.who].sheet, now.fight()[command.who].sheet);
    }
    void operator()(Import& command) const { std::ranges::for_each(command.updates, *this); }
    void operator()(Adjust& command) const {
        const auto shift = [&](std::optional<int>& wanted, int Status::*member) {
            if (wanted)
                wanted = std::max(0, *wanted - was.fight()[command.who].status.*member +
                                         now.fight()[command.who].status.*member);
        };
        shift(command.body, &Status::body);
        shift(command.fatigue, &Status::fatigue);
        shift(command.mightSpent, &Status::mightSpent);
        shift(command.warping, &Status::warping);
    }
    void operator()(SetPlace& command) const {
        const Place& place = was.fight().place;
        merge(command.title, place.title);
        merge(command.aura, place.aura);
        merge(command.aegis, place.aegis);
    }
    void operator()(SetCovenant& command) const {
        merge(command.aura, was.covenant.aura, now.covenant.aura);
        mergeItems(command.dues, was.covenant.dues, now.covenant.dues);
    }
    void operator()(SetSettings& command) const {
        forEachSetting([&](const auto& setting) {
            merge(command.settings.*setting.member, was.settings.*setting.member,
                  now.settings.*setting.member);
        });
    }
    void operator()(auto& /*saysWhatItMeans*/) const {}
};

} // namespace

Command rebased(Command command, const Saga& was, const Saga& now, const ShellTwins& twins) {
    std::visit(Rebaser{was, now, twins}, command);
    return command;
}

} // namespace parma

#include "play/intent.h"

#include "model/merge.h"
#include "model/refusal.h"
#include "play/roster.h"
#include "play/shell_ref.h"
#include "play/troupe.h"

namespace parma {
namespace {

/// What she changed from `was` stands, and all else takes its present value.
template <class Value>
void merge(Value& wanted, const Value& was, const Value& now) {
    wanted = Merge()(was, wanted, now);
}

template <class Value>
void merge(std::optional<Value>& wanted, const Value& was) {
    if (wanted == was)
        wanted.reset();
}

/// A command carries a copy of its spell, which follows the one that it was copied from.
bool followSpell(Spell& wanted, const QList<Spell>& was, const QList<Spell>& now) {
    const qsizetype source = twinsOf(QList{wanted}, was, Kinship::Strangers).first();
    if (source < 0 || was == now || (wanted.name.isEmpty() && wanted != was[source]))
        return false;
    const qsizetype twin = twinsOf(was, now).at(source);
    if (twin >= 0)
        merge(wanted, was[source], now[twin]);
    return twin >= 0;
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

    /// The weapon that was meant, under the name that it now has.
    void followWeapon(QString& name, CombatantId owner) const {
        const Combatant* before = was.fight().find(owner);
        const Combatant* after = now.fight().find(owner);
        if (!before || !after || std::ranges::count(after->sheet.weapons, name, &Weapon::name) > 0)
            return;
        const Twins weapons = twinsOf(before->sheet.weapons, after->sheet.weapons);
        for (qsizetype index = 0; index < weapons.size(); ++index)
            if (before->sheet.weapons[index].name == name && weapons[index] >= 0) {
                name = after->sheet.weapons[weapons[index]].name;
                return;
            }
    }

    void operator()(Wield& command) const { followWeapon(command.weapon, command.who); }
    void operator()(Attack& command) const {
        if (!command.weapon.isEmpty())
            followWeapon(command.weapon, was.fight().vanguardOf(command.by));
    }
    void operator()(SpellAction& command) const {
        const Combatant* before = was.fight().find(command.by);
        const Combatant* after = now.fight().find(command.by);
        for (const auto list : {&Sheet::spells, &Sheet::powers, &Sheet::items})
            if (!before || !after ||
                followSpell(command.spell, before->sheet.*list, after->sheet.*list))
                return;
    }
    void operator()(SetTactics& command) const {
        if (command.who.size() == 1)
            merge(command.tactics, was.fight()[command.who.first()].status.tactics,
                  now.fight()[command.who.first()].status.tactics);
    }
    void operator()(Keep& command) const {
        if (was.library == now.library)
            return;
        const QList<Spell>& spells = was.library.spells;
        const Twins sources = twinsOf(command.library.spells, spells, Kinship::Strangers);
        const Twins present = twinsOf(spells, now.library.spells);
        for (qsizetype index = 0; index < sources.size(); ++index)
            if (const qsizetype twin = present.value(sources[index], -1); twin >= 0)
                merge(command.library.spells[index], spells[sources[index]],
                      now.library.spells[twin]);
        for (Character& kept : command.library.roster) {
            const Character* before = findInRoster(was.library, kept.sheet.name);
            const Character* after = findInRoster(now.library, kept.sheet.name);
            if (before && after)
                merge(kept.sheet, before->sheet, after->sheet);
        }
    }
    void operator()(DropShell& command) const { follow(command.which); }
    void operator()(ResizeShell& command) const { follow(command.which); }
    void operator()(SetShell& command) const { follow(command.which); }
    void operator()(OrderRebuilding& command) const {
        for (ShellRef& ref : command.order)
            follow(ref);
    }
    void operator()(Touch& command) const {
        merge(command.on, was.fight()[command.by].status.touching,
              now.fight()[command.by].status.touching);
    }
    void operator()(ShareParma& command) const {
        merge(command.with, was.fight()[command.by].status.shares,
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
        merge(command.sheet, was.fight()[command.who].sheet, now.fight()[command.who].sheet);
    }
    void operator()(Import& command) const {
        std::ranges::for_each(command.updates, *this);
        (*this)(command.keep);
    }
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
        if (place.aegisSide)
            merge(command.aegisSide, *place.aegisSide);
    }
    void operator()(SetCovenant& command) const {
        merge(command.aura, was.covenant.aura, now.covenant.aura);
        merge(command.dues, was.covenant.dues, now.covenant.dues);
    }
    void operator()(SetSettings& command) const {
        forEachSetting([&](const auto& setting) {
            merge(command.settings.*setting.member, was.settings.*setting.member,
                  now.settings.*setting.member);
        });
    }
};

} // namespace

Command rebased(Command command, const Saga& was, const Saga& now, const ShellTwins& twins) {
    std::visit(
        [&]<class One>(One& one) {
            static_assert((traits<One>.replay == Replay::Rebased) ==
                          std::is_invocable_v<Rebaser, One&>);
            if constexpr (traits<One>.replay == Replay::Rebased)
                Rebaser{was, now, twins}(one);
        },
        command);
    return command;
}

} // namespace parma

#include "play/troupe.h"

#include "play/roster.h"
#include "rules/rounds.h"

namespace parma {
namespace {

/// Those of the latest party who are not here, with the ties among themselves.
Fight partyElsewhere(const Saga& saga) {
    Fight party = partyAfter(saga.fights[saga.current.partyFight], saga.settings);
    takeOut(party, idsWhere(party, [&](const Combatant& each) {
                const Absentee* absentee = findAbsentee(saga, each.id);
                return saga.fight().find(each.id) ||
                       (absentee && absentee->fight == saga.current.fight);
            }));
    return party;
}

} // namespace

QList<Combatant> troupeOf(const Saga& saga) {
    QList<Combatant> troupe = saga.fight().combatants;
    troupe.removeIf([](const Combatant& each) { return each.sheet.side != Side::Party; });
    troupe << partyElsewhere(saga).combatants;
    for (const auto& [combatant, fight] : saga.absent) {
        if (combatant.sheet.side != Side::Party || saga.fight().find(combatant.id) ||
            std::ranges::count(troupe, combatant.id, &Combatant::id) > 0)
            continue;
        // Between fights his Parma is rebuilt.
        troupe << (fight == saga.current.fight
                       ? combatant
                       : partyAfter({.combatants = {combatant}}, saga.settings).combatants.first());
    }
    int fresh = 0;
    for (const Character& character : saga.library.roster)
        if (character.sheet.side == Side::Party &&
            std::ranges::count(troupe, character.sheet.name, &Combatant::name) == 0)
            troupe << combatantFrom(character, saga.freshId(fresh++));
    return troupe;
}

Muster musterOf(const Saga& saga, const QList<CombatantId>& party) {
    const Fight& fight = saga.fight();
    const auto staysHome = [&](const Combatant& each) {
        return each.sheet.side == Side::Party && !party.contains(each.id);
    };
    Fight arriving = partyElsewhere(saga);
    takeOut(arriving, idsWhere(arriving, staysHome));
    for (const Combatant& each : troupeOf(saga))
        if (party.contains(each.id) && !fight.find(each.id) && !arriving.find(each.id))
            arriving.combatants << each;

    giveFreeNames(arriving.combatants, fight);
    for (Combatant& each : arriving.combatants)
        each.status.inside = fight.place.aegis > 0;
    arriving.groups.removeIf([&](const Group& group) {
        return fight.findGroup(group.name) || group.members.size() < 2;
    });
    return {{idsWhere(fight, staysHome)}, {arriving.combatants, arriving.groups}};
}

void sendRestHome(Saga& saga) {
    Fight rest = partyElsewhere(saga);
    for (const Combatant& each :
         takeOut(rest, idsWhere(rest, [](const Combatant&) { return true; }))) {
        saga.absent.removeIf([&](const Absentee& old) { return old.combatant.id == each.id; });
        saga.absent << Absentee{each, saga.current.partyFight};
    }
}

} // namespace parma

#include "play/troupe.h"

#include "play/party.h"
#include "play/roster.h"
#include "rules/rounds.h"

#include <QSet>

namespace parma {
namespace {

/// Those of the present party who are not here, with the ties among themselves.
Fight partyElsewhere(const Saga& saga) {
    Fight party = presentParty(saga);
    const Outset* outset = saga.outset();
    takeOut(party, idsWhere(party, [&](const Combatant& each) {
                return saga.fight().find(each.id) ||
                       (outset && std::ranges::count(outset->home, each.id, &Combatant::id) > 0);
            }));
    return party;
}

/// Those who fought beside no one else of the troupe, or whom a saga of format 2 left behind.
void addStrays(QList<Combatant>& troupe, const Saga& saga) {
    QSet<CombatantId> met;
    for (const Combatant& each :
         troupe + saga.fight().combatants + saga.fights[saga.current.partyFight].combatants)
        met << each.id;
    for (const Absentee& each : saga.absent)
        met << each.combatant.id;
    for (auto fight = saga.fights.rbegin(); fight != saga.fights.rend(); ++fight)
        for (const Combatant& each : fight->combatants) {
            if (fight->clock.prepared || met.contains(each.id))
                continue;
            met << each.id;
            if (each.sheet.side == Side::Party) {
                Fight party = partyAfter(*fight, saga.settings);
                troupe << takeOut(party, {each.id});
            }
        }
}

} // namespace

QList<Combatant> troupeOf(const Saga& saga) {
    QList<Combatant> troupe = saga.fight().combatants + troupeAway(saga);
    troupe.removeIf([](const Combatant& each) { return each.sheet.side != Side::Party; });
    addStrays(troupe, saga);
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

} // namespace parma

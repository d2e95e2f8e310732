#include "play/party.h"

#include "model/field_table.h"
#include "model/limits.h"
#include "play/intent.h"
#include "play/roster.h"
#include "rules/condition.h"
#include "rules/harm.h"
#include "rules/parma.h"
#include "rules/rebuilding.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

const Combatant* among(const QList<Combatant>& combatants, CombatantId who) {
    const auto found = std::ranges::find(combatants, who, &Combatant::id);
    return found == combatants.end() ? nullptr : &*found;
}

void dropFrom(QList<Combatant>& combatants, CombatantId who) {
    combatants.removeIf([&](const Combatant& each) { return each.id == who; });
}

void forgetAbsence(Saga& saga, CombatantId who) {
    saga.absent.removeIf([&](const Absentee& each) { return each.combatant.id == who; });
}

void keepAbsent(Saga& saga, const Combatant& combatant, int fight) {
    forgetAbsence(saga, combatant.id);
    saga.absent << Absentee{combatant, fight};
}

/// Between fights his Parma is rebuilt.
Combatant rested(const Saga& saga, const Combatant& combatant) {
    return partyAfter({.combatants = {combatant}}, saga.settings).combatants.first();
}

/// Those at home who are not also in the present fight, as a saga of format 2 may have them.
QList<Combatant> atHome(const Saga& saga) {
    QList<Combatant> home;
    for (const auto& [combatant, fight] : saga.absent)
        if (combatant.sheet.side == Side::Party &&
            !saga.fights[saga.current.partyFight].find(combatant.id))
            home << (fight == saga.current.fight ? combatant : rested(saga, combatant));
    for (Combatant& each : home)
        convertHarm(each, Ruleset(saga.settings).harm);
    return home;
}

/// What was prepared for him stands, unless the same thing has since changed in play.
void bringUpToDate(Combatant& copy, const Combatant& was, const Combatant& now) {
    const auto alone = [](const Combatant& who) {
        return Saga{.fights = {Fight{.combatants = {who}}}};
    };
    copy.sheet =
        std::get<EditSheet>(rebased(EditSheet{copy.id, copy.sheet}, alone(was), alone(now), {}))
            .sheet;
    const Status prepared = std::exchange(copy.status, now.status);
    forEachField(FieldsOf<Status>(), [&](const auto& field) {
        if (was.status.*field.member == now.status.*field.member)
            copy.status.*field.member = prepared.*field.member;
    });
    copy.status.effects = now.status.effects;
    copy.status.inside = prepared.inside;
    copy.status.effects.removeIf([&](const Effect& effect) {
        return was.status.effects.contains(effect) && !prepared.effects.contains(effect);
    });
    for (const Effect& effect : prepared.effects)
        if (!was.status.effects.contains(effect))
            addEffect(copy, effect);
    fitToSheet(copy);
}

/// Shells are lent from one to another, so if anyone's have changed, everyone's are taken afresh.
void takeShells(Fight& fight, QList<Combatant> troupe) {
    numberShells(troupe, fight.nextShellId());
    for (Combatant& each : fight.combatants)
        if (const Combatant* now = among(troupe, each.id))
            each.shells = now->shells;
}

void catchUp(Saga& saga) {
    Outset& outset = *saga.editOutset();
    Fight& fight = saga.editFight();
    const Fight party = presentParty(saga);
    const QList<Combatant> troupe = party.combatants + atHome(saga);
    const auto isHere = [&](CombatantId who) { return fight.find(who) != nullptr; };
    const bool holdsParty = std::ranges::any_of(outset.party, isHere);

    // Whoever has joined the party since comes along, and whoever has left it does not.
    QList<CombatantId> unwanted;
    for (const CombatantId who : std::as_const(outset.party))
        if (isHere(who) && !party.find(who) && saga.isOfTroupe(who))
            unwanted << who;
    const auto isNew = [&](CombatantId who) {
        return holdsParty && !outset.party.contains(who) && !isHere(who) &&
               !among(outset.home, who);
    };
    bool newShells =
        !idsWhere(party, [&](const Combatant& each) { return isNew(each.id); }).empty();
    bool changed = newShells || !unwanted.isEmpty();

    QList<Combatant> originals;
    for (QList<Combatant>* copies : {&fight.combatants, &outset.home})
        // NOLINTNEXTLINE(modernize-loop-convert): a range would copy a list that needs no change
        for (qsizetype index = 0; index < copies->size(); ++index) {
            const Combatant* now = among(troupe, copies->at(index).id);
            const Combatant* was = among(outset.originals, copies->at(index).id);
            if (now)
                originals << *now;
            if (!now || !was || *was == *now)
                continue;
            bringUpToDate((*copies)[index], *was, *now);
            changed = true;
            newShells = newShells || was->shells != now->shells;
        }

    if (changed) {
        // The whole party is put in, so that taking out those who are not wanted undoes their ties.
        for (Combatant each : party.combatants) {
            if (isHere(each.id))
                continue;
            if (isNew(each.id) && fight.combatants.size() < limits::combatants)
                originals << each;
            else
                unwanted << each.id;
            each.status.inside = fight.place.aegis > 0;
            addCombatant(fight, each);
        }
        if (newShells)
            takeShells(fight, troupe);
        for (const CombatantId who : std::as_const(unwanted))
            removeCombatant(fight, who);
        QStringList groupNames;
        for (const Group& group : std::as_const(fight.groups))
            groupNames << group.name;
        giveFreeNames(fight.combatants, {}, groupNames);
        for (const Combatant& each : QList(fight.combatants))
            trimPlan(fight, each.id);
        for (Combatant& each : outset.home) {
            if (const Combatant* now = among(troupe, each.id); now && newShells)
                each.shells = now->shells;
            Fight apart = party;
            if (apart.find(each.id))
                apart.edit(each.id) = each;
            else
                apart.combatants << each;
            each = takeOut(apart, {each.id}).first();
        }
    }
    outset.originals = originals;
    outset.party = idsWhere(party, [](const Combatant&) { return true; });
}

/// The party comes to the fight on the table, and those who are not in it stay at home.
void arrive(Saga& saga) {
    const Outset outset = *saga.outset();
    const int left = saga.current.partyFight;
    for (const Combatant& each : troupeAway(saga))
        if (among(outset.home, each.id))
            keepAbsent(saga, each, saga.current.fight);
        else if (saga.fights.at(left).find(each.id))
            keepAbsent(saga, each, left);
    saga.moveParty(saga.current.fight);
    for (const Combatant& each : saga.fight().combatants)
        forgetAbsence(saga, each.id);
}

} // namespace

Tense tenseOf(const Saga& saga) {
    if (saga.current.fight == saga.current.partyFight)
        return Tense::Present;
    return saga.outset() ? Tense::Future : Tense::Past;
}

Fight presentParty(const Saga& saga) {
    return partyAfter(saga.fights[saga.current.partyFight], saga.settings);
}

QList<Combatant> troupeAway(const Saga& saga) {
    Fight party = presentParty(saga);
    QList<Combatant> away =
        takeOut(party, idsWhere(party, [](const Combatant&) { return true; })) + atHome(saga);
    if (const Outset* outset = saga.outset())
        for (const Combatant& copy : outset->home) {
            dropFrom(away, copy.id);
            away << copy;
        }
    away.removeIf([&](const Combatant& each) { return saga.fight().find(each.id) != nullptr; });
    return away;
}

QList<Combatant*> editHome(Saga& saga) {
    QList<Combatant*> home;
    if (tenseOf(saga) == Tense::Present) {
        for (Absentee& each : saga.absent)
            if (each.combatant.sheet.side == Side::Party && !saga.fight().find(each.combatant.id))
                home << &each.combatant;
    } else if (Outset* outset = saga.editOutset(); outset && saga.fight().hasParty()) {
        outset->home = troupeAway(saga);
        for (Combatant& each : outset->home)
            home << &each;
    }
    return home;
}

void noteLeaving(Saga& saga, const Combatant& leaver) {
    const Tense tense = tenseOf(saga);
    if (tense == Tense::Future && (leaver.sheet.side == Side::Party || saga.isOfTroupe(leaver.id)))
        saga.editOutset()->home << leaver;
    else if (tense == Tense::Present || !saga.isOfTroupe(leaver.id))
        keepAbsent(saga, leaver, saga.current.fight);
}

void noteJoining(Saga& saga, CombatantId who) {
    if (saga.outset())
        dropFrom(saga.editOutset()->home, who);
    if (tenseOf(saga) == Tense::Present || !saga.isOfTroupe(who))
        forgetAbsence(saga, who);
}

void followParty(Saga& saga, bool fought) {
    if (tenseOf(saga) != Tense::Future)
        return;
    catchUp(saga);
    saga.editOutset()->played |= fought;
    // A storyguide with no players' screen may never press Begin.
    const bool goesWithoutBegin = saga.fights.at(saga.current.partyFight).clock.prepared;
    const bool underWay = !saga.fight().clock.prepared || (fought && goesWithoutBegin);
    if (saga.hasTroupe() ? underWay && saga.troupeIsOnTable() : saga.fight().hasParty())
        arrive(saga);
}

void goOnFromTable(Saga& saga) {
    if (tenseOf(saga) != Tense::Future || !saga.fight().hasParty() ||
        (saga.fight().clock.prepared && !saga.outset()->played))
        return;
    catchUp(saga);
    arrive(saga);
}

} // namespace parma

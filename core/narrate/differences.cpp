#include "narrate/differences.h"

#include "model/text.h"
#include "narrate/field_changes.h"
#include "narrate/harm_words.h"
#include "rules/condition.h"

#include <QMap>

// Each comparison works on a copy of the old value, and brings it up to date with whatever it has
// told. What then still differs is told too, so a member that is added later is never passed over.
namespace parma {
namespace {

template <class Value>
bool caughtUp(Value& was, const Value& now) {
    return std::exchange(was, now) != now;
}

QString levelsOrNone(const Shells& shells) {
    const QString levels = numbersText(levelsOf(shells));
    return levels.isEmpty() ? tr("none") : levels;
}

/// Their ids are only bookkeeping.
Shells withoutIds(Shells shells) {
    for (Shell& shell : shells)
        shell.id = ShellId::None;
    return shells;
}

/// The changes that matter most in a fight have sentences of their own.
QStringList headlinesFor(const Combatant& was, const Combatant& now, Status& told) {
    QStringList sentences;
    const auto tell = [&](const QString& pattern, const auto& words, auto... members) {
        if (words(was) == words(now))
            return false;
        sentences << phrase(pattern, now.name(), words(now), words(was));
        ((told.*members = now.status.*members), ...);
        return true;
    };
    using Who = const Combatant&;
    if (!tell(tr("%1’s shells now stand at %2, in place of %3."),
              [](Who who) { return levelsOrNone(who.shells); }) &&
        withoutIds(was.shells) != withoutIds(now.shells))
        sentences << phrase(tr("%1’s shells stand at the same levels, but differ otherwise."),
                            now.name());
    tell(
        tr("%1 has now lost %2 of Body, in place of %3."),
        [](Who who) { return levelsText(who.status.body); }, &Status::body);
    tell(
        tr("%1 now has %2, in place of %3."), [](Who who) { return woundsText(who.status.wounds); },
        &Status::wounds);
    tell(
        tr("%1 has now lost %2 of Fatigue, in place of %3."),
        [](Who who) { return levelsText(who.status.fatigue); }, &Status::fatigue);
    tell(
        tr("%1 now has %2 of Might, in place of %3."),
        [](Who who) { return pointsText(mightPoints(who)); }, &Status::mightSpent);
    if (isOutOfAction(now) != isOutOfAction(was))
        sentences << phrase(isOutOfAction(now) ? tr("%1 is now out of action.")
                                               : tr("%1 is no longer out of action."),
                            now.name());
    if (caughtUp(told.whereabouts, now.status.whereabouts))
        sentences << phrase(now.status.whereabouts == Whereabouts::Present
                                ? tr("%1 is now on the field.")
                                : tr("%1 is now away."),
                            now.name());
    return sentences;
}

QStringList differencesIn(const Combatant& was, const Combatant& now,
                          const FieldChanges::Namer& nameOf) {
    if (was == now)
        return {};
    Status told = was.status;
    const QStringList headlines = headlinesFor(was, now, told);
    FieldChanges changes(nameOf);
    changes.add(now.name(), told, now.status);
    changes.add(now.name(), was.sheet, now.sheet);
    return headlines + changes.sentences();
}

QStringList differencesInPlaceAndTime(Fight& was, const Fight& now) {
    QStringList sentences;
    if (const int round = was.clock.round; caughtUp(was.clock.round, now.clock.round))
        sentences << phrase(tr("It is now round %1, in place of %2."), now.clock.round, round);
    if (caughtUp(was.clock.prepared, now.clock.prepared))
        sentences << (now.clock.prepared ? tr("The fight has now yet to begin.")
                                         : tr("The fight has now begun."));
    if (caughtUp(was.clock, now.clock))
        sentences << tr("The time until sunset or sunrise changes.");
    if (const int aegis = was.place.aegis; caughtUp(was.place.aegis, now.place.aegis))
        sentences << phrase(tr("The Aegis now stands at %1, in place of %2."), now.place.aegis,
                            aegis);
    if (caughtUp(was.place.aegisBroken, now.place.aegisBroken))
        sentences << (now.place.aegisBroken ? tr("The Aegis is now broken.")
                                            : tr("The Aegis is no longer broken."));
    if (const Aura aura = was.place.aura; caughtUp(was.place.aura, now.place.aura))
        sentences << phrase(tr("The aura changes: %1, in place of %2."), summary(now.place.aura),
                            summary(aura));
    if (caughtUp(was.place.title, now.place.title))
        sentences << tr("The fight’s title changes.");
    if (caughtUp(was.place, now.place))
        sentences << tr("The place changes.");
    return sentences;
}

QStringList differencesIn(Fight was, const Fight& now, const FieldChanges::Namer& nameOf) {
    QStringList sentences = differencesInPlaceAndTime(was, now);
    QList<qsizetype> places;
    for (const Combatant& each : now.combatants) {
        if (const Combatant* before = was.find(each.id)) {
            sentences << differencesIn(*before, each, nameOf);
            places << was.indexOf(each.id);
        } else {
            sentences << phrase(tr("%1 is now in the fight."), each.name());
        }
    }
    for (const Combatant& each : std::exchange(was.combatants, now.combatants))
        if (!now.find(each.id))
            sentences << phrase(tr("%1 is no longer in the fight."), each.name());
    if (!std::ranges::is_sorted(places))
        sentences << tr("The cards stand in another order.");
    if (caughtUp(was.turns, now.turns))
        sentences << tr("The order of turns changes.");
    if (caughtUp(was.groups, now.groups))
        sentences << tr("The groups change.");
    if (caughtUp(was.duel, now.duel))
        sentences << tr("The Certamen stands differently.");
    if (was != now)
        sentences << tr("Something else in the fight changes.");
    return sentences;
}

QStringList under(const QString& heading, QStringList sentences) {
    for (QString& sentence : sentences)
        sentence = phrase(tr("%1: %2"), heading, sentence);
    return sentences;
}

/// The one on the table comes first, and needs no heading.
QStringList differencesInFights(const Saga& was, const Saga& now,
                                const FieldChanges::Namer& nameOf) {
    QStringList onTable;
    QStringList elsewhere;
    if (now.current.fight != was.current.fight)
        onTable << phrase(tr("The fight on the table is now “%1”, in place of “%2”."),
                          fightTitle(now.fight(), now.current.fight),
                          fightTitle(was.fight(), was.current.fight));
    else if (const int party = now.current.partyFight; party != was.current.partyFight)
        elsewhere << phrase(tr("The party now stands as in “%1”."),
                            fightTitle(now.fights[party], party));
    for (qsizetype index = 0; index < std::max(was.fights.size(), now.fights.size()); ++index) {
        if (index >= was.fights.size())
            elsewhere << phrase(tr("“%1” is added to the saga."),
                                fightTitle(now.fights[index], index));
        else if (index >= now.fights.size())
            elsewhere << phrase(tr("“%1” is no longer in the saga."),
                                fightTitle(was.fights[index], index));
        else if (index == now.current.fight)
            onTable << differencesIn(was.fights[index], now.fights[index], nameOf);
        else if (was.fights[index] != now.fights[index])
            elsewhere << under(fightTitle(now.fights[index], index),
                               differencesIn(was.fights[index], now.fights[index], nameOf));
    }
    return onTable + elsewhere;
}

QStringList differencesInAbsent(const Saga& was, const Saga& now,
                                const FieldChanges::Namer& nameOf) {
    QStringList sentences;
    QMap<CombatantId, Absentee> back;
    for (const Absentee& each : was.absent)
        back.insert(each.combatant.id, each);
    for (const Absentee& each : now.absent) {
        const Combatant& who = each.combatant;
        if (back.contains(who.id))
            sentences << under(tr("Among the absent"),
                               differencesIn(back.take(who.id).combatant, who, nameOf));
        else if (!was.fight().find(who.id)) // or that has been told
            sentences << phrase(tr("%1 is now among the absent."), who.name());
    }
    for (const Absentee& each : std::as_const(back))
        if (!now.fight().find(each.combatant.id))
            sentences << phrase(tr("%1 is no longer among the absent."), each.combatant.name());
    return sentences;
}

QString nameIn(const Saga& saga, CombatantId who) {
    if (const Combatant* found = saga.fight().find(who))
        return found->name();
    for (const Fight& fight : saga.fights)
        if (const Combatant* found = fight.find(who))
            return found->name();
    return {};
}

} // namespace

QStringList differencesBetween(const Saga& was, const Saga& now) {
    const FieldChanges::Namer nameOf = [&](CombatantId who) {
        const QString name = nameIn(now, who);
        return name.isEmpty() ? nameIn(was, who) : name;
    };
    Saga rest = was;
    QStringList sentences = differencesInFights(was, now, nameOf);
    rest.fights = now.fights;
    rest.current = now.current;
    if (caughtUp(rest.absent, now.absent))
        sentences << differencesInAbsent(was, now, nameOf);

    FieldChanges changes(nameOf);
    changes.add(std::exchange(rest.settings, now.settings), now.settings);
    changes.add(tr("The covenant"), std::exchange(rest.covenant, now.covenant), now.covenant);
    changes.add(tr("The library"), std::exchange(rest.library, now.library), now.library);
    sentences << changes.sentences();
    if (caughtUp(rest.ledger, now.ledger))
        sentences << tr("The ledger changes.");
    if (sentences.isEmpty() && rest != now)
        sentences << tr("Something else in the saga changes.");
    return sentences;
}

} // namespace parma

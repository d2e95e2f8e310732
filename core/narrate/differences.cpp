#include "narrate/differences.h"

#include "model/text.h"
#include "narrate/harm_words.h"
#include "rules/condition.h"

#include <numeric>

namespace parma {
namespace {

QString orNone(const QString& text) {
    return text.isEmpty() ? tr("none") : text;
}

/// Each figure of a combatant: the sentence that tells of a change in it, and its value.
QList<std::pair<QString, QString>> figuresOf(const Combatant& who) {
    QStringList effects;
    for (const Effect& effect : who.status.effects)
        effects << summary(effect);
    const auto pawns = who.status.pawns.value_or(ByArt{}).values;
    return {{tr("%1’s shells now stand at %2, in place of %3."),
             orNone(numbersText(levelsOf(who.shells)))},
            {tr("%1 has now lost %2 of Body, in place of %3."), levelsText(who.status.body)},
            {tr("%1 now has %2, in place of %3."), woundsText(who.status.wounds)},
            {tr("%1 has now lost %2 of Fatigue, in place of %3."), levelsText(who.status.fatigue)},
            {tr("%1’s effects are now: %2. They were: %3."), orNone(listText(effects))},
            {tr("%1’s ward is now %2, in place of %3."), numberText(who.status.ward)},
            {tr("%1 now has %2 of Might, in place of %3."), pointsText(mightPoints(who))},
            {tr("%1 now has %2 of Confidence, in place of %3."), pointsText(confidenceAtHand(who))},
            {tr("%1 now carries %2, in place of %3."),
             pawnsText(std::accumulate(pawns.begin(), pawns.end(), 0))}};
}

QStringList differencesIn(const Combatant& was, const Combatant& now) {
    QStringList sentences;
    const auto old = figuresOf(was);
    const auto figures = figuresOf(now);
    for (qsizetype index = 0; index < figures.size(); ++index)
        if (figures[index] != old[index])
            sentences << phrase(figures[index].first, now.name(), figures[index].second,
                                old[index].second);
    if (isOutOfAction(now) != isOutOfAction(was))
        sentences << phrase(isOutOfAction(now) ? tr("%1 is now out of action.")
                                               : tr("%1 is no longer out of action."),
                            now.name());
    if (now.status.whereabouts != was.status.whereabouts)
        sentences << phrase(now.status.whereabouts == Whereabouts::Present
                                ? tr("%1 is now on the field.")
                                : tr("%1 is now away."),
                            now.name());
    if (now.sheet != was.sheet)
        sentences << phrase(tr("%1’s sheet changes."), now.name());
    return sentences;
}

} // namespace

QStringList differencesBetween(const Saga& was, const Saga& now) {
    const Fight& old = was.fight();
    const Fight& fight = now.fight();
    QStringList sentences;
    if (fight.clock.round != old.clock.round)
        sentences << phrase(tr("It is now round %1, in place of %2."), fight.clock.round,
                            old.clock.round);
    if (fight.place.aegis != old.place.aegis)
        sentences << phrase(tr("The Aegis now stands at %1, in place of %2."), fight.place.aegis,
                            old.place.aegis);
    for (const Combatant& each : fight.combatants) {
        if (const Combatant* before = old.find(each.id); !before)
            sentences << phrase(tr("%1 is now in the fight."), each.name());
        else if (*before != each)
            sentences << differencesIn(*before, each);
    }
    for (const Combatant& each : old.combatants)
        if (!fight.find(each.id))
            sentences << phrase(tr("%1 is no longer in the fight."), each.name());
    if (fight.turns != old.turns)
        sentences << tr("The order of turns changes.");
    if (fight.groups != old.groups)
        sentences << tr("The groups change.");
    if (fight.duel != old.duel)
        sentences << tr("The Certamen stands differently.");
    if (now.covenant.stores != was.covenant.stores)
        sentences << tr("The covenant’s stores of vis change.");
    return sentences;
}

} // namespace parma

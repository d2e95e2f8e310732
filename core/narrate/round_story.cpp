#include "narrate/stories.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"
#include "rules/parma.h"
#include "rules/rebuilding.h"
#include "rules/resistance.h"

namespace parma {
namespace {

void tellRebuilding(const Narration& story, const Rebuilt& work) {
    const Fight& fight = story.fight;
    int points = 0;
    int seenPoints = 0;
    QList<Line> lines;
    for (const Gain& gain : work.gains) {
        const Shell& shell = shellAt(fight, gain.place);
        QString name = shellName(shell, shell.plan);
        if (shell.isLent())
            name = phrase(tr("%1 on %2"), name, fight.combatants[gain.place.bearer].name());
        lines << Line{phrase("%1: %2 → %3", name, gain.from, gain.to), Topic::Parma};
        points += gain.to - gain.from;
        if (figuresArePublic(fight.combatants[gain.place.bearer]))
            seenPoints += gain.to - gain.from;
    }
    const Combatant& magus = fight[work.magus];
    const QString pattern =
        work.whole ? tr("%1 rebuilds %2, and the Parma is whole.") : tr("%1 rebuilds %2.");
    Entry& entry = story.tell(Tone::Parma, phrase(pattern, magus.name(), pointsText(points)));
    entry.lines = lines;
    if (seenPoints > 0 && figuresArePublic(magus))
        entry.players = phrase(tr("%1 rebuilds %2."), magus.name(), pointsText(seenPoints));
}

} // namespace

void tellDelays(const Narration& story, const Ruleset& rules) {
    const Fight& fight = story.fight;
    if (fight.clock.sunIn == 1)
        return;
    for (const Combatant& magus : fight.combatants) {
        if (!magus.isMagus() || isRebuilding(fight, rules, magus.id))
            continue;
        const auto delayedBy = [&](Hindrance hindrance) {
            return std::ranges::any_of(
                rules.resistance->keptUpBy(fight, magus.id), [&](ShellAddress place) {
                    return shellAt(fight, place).isShort() &&
                           hindranceTo(fight, rules, magus, place) == hindrance;
                });
        };
        if (delayedBy(Hindrance::FellThisRound))
            story.tell(Tone::Parma, phrase(tr("%1 rebuilds nothing yet: no shell is rebuilt in the "
                                              "round in which it fell."),
                                           magus.name()));
        else if (delayedBy(Hindrance::Distracted))
            story.tell(
                Tone::Parma,
                phrase(tr("%1 was distracted, and rebuilds nothing this round."), magus.name()));
    }
}

void tellInitiative(const Narration& story, const QList<InitiativeRoll>& rolls,
                    const QString& headline) {
    const Fight& fight = story.fight;
    Entry& entry = story.tell(Tone::Plain, headline);
    for (const auto& [who, rolled, penalty, mastery, effects] : rolls)
        entry.lines << Line{
            phrase("%1: %2", fight.nameOf(fight.fighterLedBy(who)),
                   Sum()
                       .die(rolled)
                       .add(tr("bonus"), rolled.bonus - penalty - mastery - effects.sum())
                       .add(effects)
                       .addIfAny(tr("Quick Casting"), mastery)
                       .addIfAny(tr("wounds and Fatigue"), penalty)
                       .text()),
            Topic::Turns};
}

void tellRoundEnd(const Narration& story, const Ruleset& rules, const RoundEnd& end) {
    const Fight& fight = story.fight;
    for (const ShellAddress place : end.fallen) {
        const Shell& shell = shellAt(fight, place);
        const Combatant& bearer = fight.combatants[place.bearer];
        const QString text =
            phrase(tr("%1 on %2 falls."), shellName(shell, shell.plan), bearer.name());
        if (shell.isParma())
            story.tellOf(bearer.id, Tone::Harm, text);
        else
            story.tell(Tone::Harm, text);
    }
    if (end.aegisFell)
        story.tell(Tone::Harm, tr("The Aegis falls."));
    for (const Rebuilt& work : end.rebuilt)
        tellRebuilding(story, work);
    if (end.sun) {
        Entry& entry = story.tell(Tone::Sun, end.sun == SunEvent::Sunset
                                                 ? tr("The sun sets, and every Parma dissolves.")
                                                 : tr("The sun rises, and every Parma dissolves."));
        entry.players = entry.headline;
        entry.lines << (rules.resistance->has(Feature::RaisingByHand)
                            ? Line{tr("All sharing ends, and raising a Parma takes two minutes"),
                                   Topic::Book}
                            : Line{tr("Rego Vim shells and wards end; plans remain"), Topic::Sun});
    }
    tellExpired(story, end.expired);
}

} // namespace parma

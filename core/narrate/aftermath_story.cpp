#include "narrate/stories.h"

#include "model/text.h"
#include "rules/condition.h"

namespace parma {
namespace {

void tellEndOfDuel(const Narration& story, const Duel& duel) {
    if (duel.victor == CombatantId::None) {
        const QString text = tr("Both duellists are down, and the Certamen is over.");
        tellDuel(story, duel, Tone::Plain, text, text);
        return;
    }
    const Combatant& loser = story[duel.opponentOf(duel.victor)];
    tellVictor(
        story, duel,
        phrase(isUnconscious(loser) ? tr("%1 falls unconscious.") : tr("%1 can duel no more."),
               loser.name()));
}

} // namespace

void tellAftermath(const Narration& story, const Aftermath& aftermath) {
    for (const Group& group : aftermath.groupsBroken)
        story.tellOpenly(group.members.first(), Tone::Plain,
                         phrase(tr("%1 breaks up."), group.name))
                .lines
            << Line{tr("It has lost its vanguard or its leader"), Topic::Groups};
    for (const CombatantId who : aftermath.freed)
        story.tellOpenly(who, Tone::Plain, phrase(tr("%1 is no longer held."), story.nameOf(who)));
    tellExpired(story, aftermath.lapsed);
    if (aftermath.duelEnded)
        tellEndOfDuel(story, *aftermath.duelEnded);
}

} // namespace parma

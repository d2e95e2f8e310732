#include "narrate/stories.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"
#include "rules/condition.h"

namespace parma {
namespace {

void tellBreakUp(const Narration& story, const Group& group) {
    Entry& entry = story.tell(Tone::Plain, breakUpText(group.name));
    entry.lines << Line{tr("It has lost its vanguard or its leader"), Topic::Groups};
    if (nameIsPublic(story[group.members.first()]))
        entry.players = breakUpText(publicLabel(story.fight, group));
}

void tellEndOfDuel(const Narration& story, const Duel& duel) {
    if (duel.victor == CombatantId::None) {
        tellDuel(story, duel, Tone::Plain,
                 tr("Both duellists are down, and the Certamen is over."));
        return;
    }
    tellVictor(story, duel,
               isUnconscious(story[duel.opponentOf(duel.victor)]) ? tr("%1 falls unconscious.")
                                                                  : tr("%1 can duel no more."));
}

} // namespace

void tellAftermath(const Narration& story, const Aftermath& aftermath) {
    for (const Group& group : aftermath.groupsBroken)
        tellBreakUp(story, group);
    for (const CombatantId who : aftermath.freed)
        story.tellOpenly({who}, Tone::Plain, tr("%1 is no longer held."));
    tellExpired(story, aftermath.lapsed);
    if (aftermath.duelEnded)
        tellEndOfDuel(story, *aftermath.duelEnded);
}

} // namespace parma

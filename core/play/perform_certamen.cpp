#include "narrate/stories.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "rules/certamen.h"

namespace parma {
namespace {

const Duel& duelOf(Draft& draft, CombatantId duellist) {
    const Duel& duel = runningDuel(draft.fight());
    if (!duel.involves(duellist))
        throw Refusal{phrase(tr("%1 is not in the duel."), draft.nameOf(duellist))};
    return duel;
}

} // namespace

void perform(Draft& draft, const BeginDuel& command) {
    beginDuel(draft.fight(), command.by, command.against, command.arts);
    const QString text = phrase(tr("%1 and %2 begin Certamen in %3 %4."), draft.nameOf(command.by),
                                draft.nameOf(command.against), fullName(*command.arts.technique),
                                fullName(command.arts.form));
    draft.nameStep(tr("Begin Certamen"));
    tellDuel(draft.story(), *draft.fight().duel, Tone::Plain, text, text);
}

void perform(Draft& draft, const Surrender& command) {
    const CombatantId victor = duelOf(draft, command.who).opponentOf(command.who);
    draft.fight().duel->victor = victor;
    draft.nameStep(phrase(tr("%1 surrenders"), draft.nameOf(command.who)));
    tellVictor(draft.story(), *draft.fight().duel,
               phrase(tr("%1 surrenders."), draft.nameOf(command.who)));
}

void perform(Draft& draft, const EndDuel& command) {
    draft.nameStep(tr("End Certamen"));
    if (command.victor != CombatantId::None) {
        duelOf(draft, command.victor);
        draft.fight().duel->victor = command.victor;
        tellVictor(draft.story(), *draft.fight().duel, {}).lines
            << Line{tr("Named by the storyguide"), Topic::Certamen};
        return;
    }
    const auto duel = std::exchange(draft.fight().duel, std::nullopt);
    if (!duel)
        throw Refusal{tr("No duel is being fought.")};
    tellDuel(draft.story(), *duel, Tone::Plain, tr("The Certamen is over."),
             tr("The Certamen is over."));
}

} // namespace parma

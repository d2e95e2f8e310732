#include "play/draft.h"

#include "model/text.h"
#include "narrate/stories.h"
#include "narrate/wording.h"

namespace parma {

void perform(Draft& draft, const SpellAction& command) {
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);
    const auto& result = std::get<SpellResult>(report.deed);
    draft.nameStep(
        phrase(tr("%1 at %2"), label(command.spell), namesText(draft.fight(), command.at)));
    tellSpell(draft.story(), command, result);
    for (const Overruling& ruling : command.overruled)
        if (!command.at.contains(ruling.target))
            draft.warn(
                phrase(tr("%1 is no target of this spell, so overruling changes nothing for him"),
                       draft.nameOf(ruling.target)));
    tellAftermath(draft.story(), report.aftermath);
    if (!result.impacts.isEmpty())
        draft.result.step.penetration = result.launch.penetration;
    draft.result.spell = result;
}

void perform(Draft& draft, const Exchange& command) {
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);
    const Duel duel = *draft.fight().duel;
    draft.nameStep(phrase(tr("Certamen exchange %1"), duel.exchanges));
    tellExchange(draft.story(), duel, std::get<ExchangeResult>(report.deed));
    tellAftermath(draft.story(), report.aftermath);
}

} // namespace parma

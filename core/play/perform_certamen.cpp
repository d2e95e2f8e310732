#include "narrate/stories.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "rules/certamen.h"

namespace parma {

void perform(Draft& draft, const BeginDuel& command) {
    beginDuel(draft.fight(), command.by, command.against, command.arts);
    draft.nameStep(tr("Begin Certamen"));
    tellChallenge(draft.story(), *draft.fight().duel);
}

void perform(Draft& draft, const Exchange& command) {
    const Duel duel = runningDuel(draft.fight());
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);

    draft.nameStep(phrase(tr("Certamen exchange %1"), duel.exchanges + 1));
    tellExchange(draft.story(), duel, std::get<ExchangeResult>(report.deed));
    tellAftermath(draft.story(), report.aftermath);
}

void perform(Draft& draft, const OrderDuel& command) {
    const Duel duel = runningDuel(draft.fight());
    std::optional<std::array<DuelSpeed, 2>> speeds;
    if (command.first == CombatantId::None)
        speeds = rollDuelSpeeds(draft.fight(), draft.table);
    const CombatantId first = speeds ? quickerOf(duel, *speeds) : command.first;
    putFirst(draft.fight(), first);
    draft.nameStep(tr("Order of the Certamen"));
    tellDuelOrder(draft.story(), duel, first, speeds);
    if (speeds && speeds->front().rolled.total() == speeds->back().rolled.total())
        draft.warn(tr("it is a tie, so roll for the order again"), Topic::Certamen);
}

void perform(Draft& draft, const DuelAttack& command) {
    const Duel duel = runningDuel(draft.fight());
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);
    const auto& result = std::get<DuelAttackResult>(report.deed);
    draft.nameStep(phrase(tr("Certamen exchange %1"), duel.exchanges + 1));
    tellDuelAttack(draft.story(), duel, command, result);
    for (const Art art : {command.attackArt, command.defenceArt})
        if (art != duel.arts.technique && art != duel.arts.form)
            draft.warn(phrase(tr("%1 is not an Art of this duel"), fullName(art)), Topic::Certamen);
    for (const auto& [who, art, pawns] :
         {std::tuple{command.by, command.attackArt, command.vis},
          {duel.opponentOf(command.by), command.defenceArt, command.defenderVis}})
        if (pawns > std::max(0, draft[who].sheet.arts[art]))
            draft.warn(phrase(tr("%1 is above %2’s score in %3"), pawnsText(pawns),
                              draft.nameOf(who), fullName(art)),
                       Topic::Certamen);
    tellAftermath(draft.story(), report.aftermath);
    draft.result.landing = result.clash.landing;
    draft.result.advantage = result.clash.advantage;
}

void perform(Draft& draft, const Surrender& command) {
    const CombatantId victor = duelOf(draft.fight(), command.who).opponentOf(command.who);
    draft.nameStep(phrase(tr("%1 surrenders"), draft.nameOf(command.who)));
    tellVictor(draft.story(), winDuel(draft.fight(), draft.saga.settings, victor),
               tr("%1 surrenders."));
}

void perform(Draft& draft, const EndDuel& command) {
    draft.nameStep(tr("End Certamen"));
    if (command.victor != CombatantId::None) {
        tellVictor(draft.story(), winDuel(draft.fight(), draft.saga.settings, command.victor), {})
                .lines
            << Line{tr("Named by the storyguide"), Topic::Certamen};
        return;
    }
    const auto duel = std::exchange(draft.fight().duel, std::nullopt);
    if (!duel)
        throw Refusal{tr("No duel is being fought.")};
    tellDuel(draft.story(), *duel, Tone::Plain, tr("The Certamen is over."));
}

} // namespace parma

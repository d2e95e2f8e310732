#include "odds/threat.h"

#include "play/correction.h"
#include "rules/shells.h"

namespace parma {
namespace {

std::optional<SpellAction> asItFlew(const History& history, int index) {
    const Step& step = history.line()[index];
    SpellAction action = std::get<SpellAction>(step.command);
    action.penetration = step.penetration || !step.answers.isEmpty()
                             ? step.penetration
                             : withAnswers(step, history.sagaBefore(index)).penetration;
    if (!history.saga().fight().find(action.by)) {
        action.spell.level = levelInPlay(history.sagaBefore(index).fight(), action);
        action.delivery = Delivery::Strike;
        action.by = CombatantId::None;
    }
    return action.penetration ? std::optional(action) : std::nullopt;
}

} // namespace

Threat threatSoFar(const History& history, CombatantId target) {
    Threat threat;
    int round = 0;
    for (int index = 0; index < history.line().size(); ++index) {
        const Step& step = history.line()[index];
        const auto* sent = std::get_if<SpellAction>(&step.command);
        if (step.fight != history.saga().current.fight || !sent || !sent->at.contains(target) ||
            sent->by == target || sent->willing)
            continue;
        auto action = asItFlew(history, index);
        if (!action)
            continue;
        if (!threat.isEmpty() && step.round > round)
            threat << EndRound{step.round - round};
        round = step.round;
        action->at = {target};
        threat << *action;
    }
    return threat;
}

} // namespace parma

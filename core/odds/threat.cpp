#include "odds/threat.h"

#include "model/refusal.h"
#include "play/resolve.h"
#include "rules/shells.h"

namespace parma {
namespace {

/// A step holds its dice but not the penetration that they gave, so it is played again.
std::optional<SpellAction> asItFlew(const History& history, int index) {
    const Step& step = history.steps()[index];
    const Saga before = history.sagaAfter(history.originalOf(index));
    Dice spare;
    ScriptedTable table(step.script, spare);
    try {
        const Launch launch = resolve(before, step.command, table).spell->launch;
        SpellAction action = std::get<SpellAction>(step.command);
        action.penetration = launch.penetration;
        if (!history.saga().fight().find(action.by)) {
            action.spell.level = levelInPlay(before.fight(), action);
            action.delivery = Delivery::Strike;
            action.by = CombatantId::None;
        }
        return launch.goesOn() ? std::optional(action) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    } catch (const OutOfDice&) {
        return std::nullopt;
    }
}

} // namespace

Threat threatSoFar(const History& history, CombatantId target) {
    Threat threat;
    int round = 0;
    for (int index = 0; index < history.inForce(); ++index) {
        const Step& step = history.steps()[index];
        const auto* sent = std::get_if<SpellAction>(&step.command);
        if (step.fight != history.saga().current.fight || history.isAmended(index) || !sent ||
            !sent->at.contains(target) || sent->by == target || sent->willing)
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

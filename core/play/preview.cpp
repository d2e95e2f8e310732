#include "play/preview.h"

#include "model/limits.h"
#include "model/text.h"
#include "narrate/wording.h"

namespace parma {
namespace {

/// `spent` is the penetration that the gates outside this one take.
Gate gateOf(const Crossing& crossing, int spent, const Shells& shells) {
    Gate gate{.passedAbove = spent + crossing.level, .breaks = crossing.fall == Fall::Broken};
    if (crossing.shell == Crossing::aegis) {
        gate.name = phrase(tr("Aegis %1"), crossing.level);
        return gate;
    }
    const Shell& shell = shells[crossing.shell];
    gate.name = shellName(shell, crossing.level);
    gate.fallsAbove = spent + std::max(0, fallsAbove(crossing.level) - shell.struck);
    return gate;
}

} // namespace

PathPreview previewPath(const Saga& saga, const SpellAction& action, CombatantId target) {
    constexpr int middlingDie = 6;
    const Fight& fight = saga.fight();
    if (const QString reason = whyNot(fight, saga.settings, action); !reason.isEmpty())
        return {.refusal = reason};
    const Combatant& bearer = fight[target];
    const LaunchPlan plan = planLaunch(fight, saga.settings, action);
    const Defences defences = defencesOf(fight, saga.settings, action, bearer);
    PathPreview preview{.beforeDice = penetrationWithDie(plan, 0),
                        .rollsDie =
                            penetrationWithDie(plan, 0) != penetrationWithDie(plan, dieFaces),
                        .likely = penetrationWithDie(plan, middlingDie)};
    preview.passage = cross(defences.approach, preview.likely, bearer.shells);
    const Passage whole = cross(defences.approach, limits::ceiling, bearer.shells);
    for (const Crossing& crossing : whole.crossings)
        preview.gates << gateOf(crossing, limits::ceiling - crossing.arriving, bearer.shells);
    if (const MagicResistance* figure = figureIn(defences.last))
        preview.gates << Gate{phrase(tr("Magic Resistance %1"), figure->total()), figure->total()};
    preview.beyond = defences.after(whole);
    return preview;
}

int standingTotal(const Saga& saga, const SpellAction& action) {
    if (action.delivery == Delivery::Cast)
        return planCasting(saga.fight(), saga.settings, action).totalWith(0);
    return penetrationWithDie(planLaunch(saga.fight(), saga.settings, action), 0);
}

} // namespace parma

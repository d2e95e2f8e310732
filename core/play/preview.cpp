#include "play/preview.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "play/wording.h"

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
    try {
        requireLegal(fight, saga.settings, action);
    } catch (const Refusal& refusal) {
        return {.refusal = refusal.reason};
    }
    const Combatant& bearer = fight[target];
    const LaunchPlan plan = planLaunch(fight, saga.settings, action);
    const Approach approach = approachOf(fight, saga.settings, action, bearer);
    PathPreview preview{.beforeDice = penetrationWithDie(plan, 0),
                        .rollsDie =
                            penetrationWithDie(plan, 0) != penetrationWithDie(plan, dieFaces),
                        .likely = penetrationWithDie(plan, middlingDie)};
    preview.passage = cross(approach, preview.likely, bearer.shells);
    const Passage whole = cross(approach, limits::ceiling, bearer.shells);
    for (const Crossing& crossing : whole.crossings)
        preview.gates << gateOf(crossing, limits::ceiling - crossing.arriving, bearer.shells);
    preview.beyond = afterPassage(approach, whole, contestOf(fight, saga.settings, action, bearer));
    return preview;
}

int standingTotal(const Saga& saga, const SpellAction& action) {
    if (action.delivery == Delivery::Cast)
        return planCasting(saga.fight(), saga.settings, action).totalWith(0);
    return penetrationWithDie(planLaunch(saga.fight(), saga.settings, action), 0);
}

QList<SpellAction> actionsOf(const Combatant& combatant) {
    QList<SpellAction> actions;
    Sheet sheet = combatant.sheet;
    for (const Delivery delivery : {Delivery::Cast, Delivery::Power, Delivery::Item})
        for (const Spell& spell : std::as_const(spellsFor(sheet, delivery)))
            actions << SpellAction{.delivery = delivery, .by = combatant.id, .spell = spell};
    return actions;
}

SpellAction actionFor(const Combatant* caster, const Spell& spell) {
    SpellAction action{.by = caster ? caster->id : CombatantId::None, .spell = spell};
    if (caster && caster->isMagus() && spell.arts.technique)
        action.delivery = Delivery::Cast;
    else if (caster && caster->sheet.kind == Kind::Creature)
        action.delivery = Delivery::Power;
    return action;
}

QList<Spell>& spellsFor(Sheet& sheet, Delivery delivery) {
    if (delivery == Delivery::Power)
        return sheet.powers;
    return delivery == Delivery::Item ? sheet.items : sheet.spells;
}

} // namespace parma

#include "odds/comparisons.h"

#include "model/refusal.h"
#include "play/preview.h"
#include "rules/parma.h"
#include "rules/rebuilding.h"

#include <set>

namespace parma {

namespace {

Saga asIfWithShells(Saga saga) {

    Fight& fight = saga.fights[saga.current.fight];
    const QList<Combatant> everyone = fight.combatants;
    for (const Combatant& magus : everyone) {
        if (!magus.isMagus() || magus.status.parmaDown)
            continue;
        if (ownLayout(magus).isEmpty())
            replaceLayout(fight, magus.id, fewThickLayout(roomForOwnShells(fight, magus.id)));
        raiseParma(fight, saga.settings, magus.id);
    }
    return saga;
}

Saga asIfByBook(Saga saga) {

    Fight& fight = saga.fights[saga.current.fight];
    const QList<Combatant> everyone = fight.combatants;
    for (const Combatant& magus : everyone) {
        QList<CombatantId> bearers;
        for (const ShellAddress place : planOf(fight, magus.id))
            if (const CombatantId bearer = everyone[place.bearer].id;
                bearer != magus.id && !bearers.contains(bearer))
                bearers << bearer;
        fight.edit(magus.id).status.shares = bearers;
        fight.edit(magus.id).status.parmaDown = false;
    }
    return saga;
}

} // namespace

Saga asIfUnder(Saga saga, ResistanceRule rule) {
    if (std::exchange(saga.settings.resistance, rule) == rule)
        return saga;
    return rule == ResistanceRule::Shells ? asIfWithShells(saga) : asIfByBook(saga);
}

QList<OddsBand> oddsByPenetration(const Saga& saga, SpellAction action, CombatantId target) {
    action.at = {target};
    action.penetration = 0;
    if (action.delivery == Delivery::Cast)
        action.delivery = Delivery::Strike; // the spell has flown, so Concentration is behind it

    // The odds can change only where a defence is passed or felled.
    std::set<int> edges{0};
    for (const Gate& gate : previewPath(saga, action, target).gates) {
        edges.insert(gate.passedAbove + 1);
        if (gate.fallsAbove)
            edges.insert(*gate.fallsAbove + 1);
    }
    QList<OddsBand> bands;
    for (const int edge : edges) {
        action.penetration = edge;
        const Odds odds = oddsOf(saga.fight(), saga.settings, action, target);
        if (bands.isEmpty() || odds.outcomes != bands.last().odds.outcomes ||
            odds.falls != bands.last().odds.falls)
            bands << OddsBand{edge, odds};
    }
    return bands;
}

ResistanceCurves compareResistance(const Saga& saga, const SpellAction& action,
                                   CombatantId target) {
    const Saga shelled = asIfUnder(saga, ResistanceRule::Shells);
    return {oddsByPenetration(shelled, action, target),
            oddsByPenetration(asIfUnder(saga, ResistanceRule::Book), action, target),
            levelsOf(shelled.fight()[target].shells)};
}

QList<RankedSpell> rankSpells(const Saga& saga, const Combatant& caster, CombatantId target) {
    QList<RankedSpell> ranked;
    for (const Action& legal : legalActions(saga.fight(), saga.settings, caster.id, target))
        if (const auto* action = std::get_if<SpellAction>(&legal);
            action && action->spell.kind != SpellKind::Shell)
            ranked << RankedSpell{*action, oddsOf(saga.fight(), saga.settings, *action, target)};
    std::ranges::stable_sort(ranked, std::greater(), [](const RankedSpell& each) {
        return std::pair(each.odds[Outcome::Affected], each.odds[Outcome::Through]);
    });
    return ranked;
}

} // namespace parma

#include "odds/comparisons.h"

#include "model/refusal.h"
#include "play/preview.h"
#include "rules/resistance.h"

#include <set>

namespace parma {

Saga asIfUnder(Saga saga, ResistanceRule rule) {
    if (std::exchange(saga.settings.resistance, rule) != rule)
        resistanceUnder(rule).takeOver(saga.fights[saga.current.fight], saga.settings);
    return saga;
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

#include "rules/act.h"

#include "model/overloaded.h"
#include "model/refusal.h"
#include "rules/repertoire.h"

namespace parma {

Report act(Fight& fight, const Ruleset& rules, const Action& action, Table& table) {
    Report report = std::visit(
        Overloaded{
            [&](const SpellAction& spell) {
                Report cast{playSpell(fight, rules, spell, table)};
                // Tries at disengaging count only in a row.
                if (const Combatant* by = fight.find(spell.by); by && by->status.disengageTries > 0)
                    fight.edit(spell.by).status.disengageTries = 0;
                return cast;
            },
            [&](const Attack& attack) { return Report{playAttack(fight, rules, attack, table)}; },
            [&](const Disengage& disengage) {
                return Report{playDisengage(fight, rules, disengage, table)};
            },
            [&](const Go& go) { return Report{playGo(fight, rules, go)}; },
            [&](const DuelAttack& attack) {
                return Report{playDuelAttack(fight, rules, attack, table)};
            },
            [&](const Exchange& exchange) {
                return Report{playExchange(fight, rules, exchange, table)};
            }},
        action);
    report.aftermath = settleAftermath(fight, rules);
    return report;
}

QString whyNot(const Fight& fight, const Ruleset& rules, const Action& action) {
    try {
        std::visit([&](const auto& each) { requireLegal(fight, rules, each); }, action);
    } catch (const Refusal& refusal) {
        return refusal.reason;
    }
    return {};
}

QList<Action> legalActions(const Fight& fight, const Ruleset& rules, CombatantId who,
                           CombatantId target) {
    QList<Action> actions;
    for (const Weapon& weapon : weaponsOf(fight[who]))
        actions << Attack{
            .by = fight.fighterLedBy(who), .at = fighterAt(fight, target), .weapon = weapon.name};
    for (SpellAction spell : actionsOf(fight[who])) {
        spell.at = {target};
        if (spell.spell.kind != SpellKind::Envelope && !needsLevel(spell))
            actions << spell;
    }
    actions.removeIf([&](const Action& each) { return !whyNot(fight, rules, each).isEmpty(); });
    return actions;
}

} // namespace parma

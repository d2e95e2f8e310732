#include "rules/spell.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/rego_vim.h"

namespace parma {
namespace {

ResistanceRoll rollResistance(const Contest& contest, const SpellAction& action, CombatantId target,
                              Table& table) {
    Roll roll{.purpose = Purpose::SpellResistance,
              .by = action.by,
              .bonus = contest.spellBonus(),
              .botchDice = resistanceBotchDice,
              .against = target};
    const Rolled spell = rollStress(roll, table);
    roll.purpose = Purpose::TargetResistance;
    roll.bonus = contest.targetBonus();
    roll.ease = spell.total() + 1;
    std::swap(roll.by, roll.against);
    return {contest, spell, rollStress(roll, table)};
}

Impact meetDefences(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const Combatant& target, int penetration, Table& table) {
    const Defences defences = defencesOf(fight, rules, action, target);
    Impact impact{.target = target.id,
                  .exemption = defences.approach.exemption,
                  .shellsBefore = target.shells,
                  .passage = cross(defences.approach, penetration, target.shells),
                  .falling = rules.resistance.shellsFall};
    const auto next = defences.after(impact.passage);
    if (const auto* contest = std::get_if<Contest>(&next)) {
        impact.roll = rollResistance(*contest, action, target.id, table);
        impact.outcome = judgeContest(impact.roll->spell, impact.roll->target, rules.resistance);
    } else {
        impact.outcome = std::get<Outcome>(next);
    }
    const auto ruling = std::ranges::find(action.overruled, target.id, &Overruling::target);
    if (ruling != action.overruled.end()) {
        impact.outcome = ruling->outcome;
        impact.overruled = true;
    }
    return impact;
}

void takeEffect(Fight& fight, const Ruleset& rules, const SpellAction& action, Impact& impact,
                Table& table) {
    const Spell& spell = action.spell;
    Combatant& target = fight.edit(impact.target);
    if (spell.kind == SpellKind::Shell)
        target.shells = withRegoVimShell(target.shells, spell, fight.nextShellId());
    if (spell.kind == SpellKind::Ward)
        target.status.ward = baseLevelOf(spell);
    if (spell.effect)
        impact.effect = addEffect(target, *spell.effect);
    if (spell.damage)
        impact.damage =
            dealDamage(target, rules.harm, action.by, *spell.damage, spell.arts.form, table);
}

} // namespace

int SpellResult::botch() const {
    if (launch.outcome != CastingOutcome::Botched)
        return 0;
    return std::visit([](const auto& last) { return last.botch; }, stages.last());
}

SpellResult playSpell(Fight& fight, const Ruleset& rules, const SpellAction& action, Table& table) {
    requireLegal(fight, rules, action);
    SpellResult result{.plan = planLaunch(fight, rules, action)};
    result.launch = result.plan.start;

    for (qsizetype index = 0; index < result.plan.stages.size() && result.launch.goesOn(); ++index)
        result.stages << playStage(result.plan, index, result.launch, table);
    payForLaunch(fight, action, result.plan, result.stages);
    result.casterFainted = action.delivery == Delivery::Cast && isUnconscious(fight[action.by]);

    bool fellsAegis = false;
    for (const CombatantId target : result.launch.goesOn() ? action.at : QList<CombatantId>()) {
        Impact impact =
            meetDefences(fight, rules, action, fight[target], result.launch.penetration, table);
        strikeShells(fight.edit(impact.target).shells, impact.passage, rules.resistance.shellsFall);
        if (impact.outcome == Outcome::Affected)
            takeEffect(fight, rules, action, impact, table);
        fellsAegis = fellsAegis || impact.passage.fellsAegis();

        result.impacts << impact;
    }
    if (result.impacts.isEmpty() && !action.overruled.isEmpty())
        throw Refusal{tr("That spell never flew, so it has no outcome to change. Correct it, and "
                         "give it a penetration of your choosing.")};
    // Only now, so that every target of this spell has had the Aegis.
    if (fellsAegis)
        breakAegis(fight.place, rules.resistance.shellsFall);
    if (action.finalStrike && fight.duel && fight.duel->victor == action.by)
        fight.duel.reset();
    return result;
}

} // namespace parma

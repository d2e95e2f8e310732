#include "rules/spell.h"

#include "rules/condition.h"
#include "rules/rego_vim.h"

namespace parma {
namespace {

ResistanceRoll rollResistance(const Contest& contest, const SpellAction& action, int slot,
                              Table& table) {
    Roll roll{.purpose = Purpose::SpellResistance,
              .by = action.by,
              .bonus = contest.spellBonus(),
              .botchDice = resistanceBotchDice,
              .against = action.at[slot],
              .slot = slot};
    const Rolled spell = rollStress(roll, table);
    roll.purpose = Purpose::TargetResistance;
    roll.bonus = contest.targetBonus();
    roll.ease = spell.total() + 1;
    std::swap(roll.by, roll.against);
    return {contest, spell, rollStress(roll, table)};
}

Impact meetDefences(const Fight& fight, const Settings& settings, const SpellAction& action,
                    int slot, int penetration, Table& table) {
    const Combatant& target = fight[action.at[slot]];
    const Approach approach = approachOf(fight, settings, action, target);
    Impact impact{.target = target.id,
                  .shellsBefore = target.shells,
                  .passage = cross(approach, penetration, target.shells)};
    const auto next =
        afterPassage(approach, impact.passage, contestOf(fight, settings, action, target));
    if (const auto* contest = std::get_if<Contest>(&next)) {
        impact.roll = rollResistance(*contest, action, slot, table);
        impact.outcome =
            judgeContest(impact.roll->spell, impact.roll->target, settings.doubleBotch);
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

void takeEffect(Fight& fight, const SpellAction& action, int slot, Impact& impact, Table& table) {
    const Spell& spell = action.spell;
    Combatant& target = fight.edit(impact.target);
    if (spell.kind == SpellKind::Shell)
        target.shells = withRegoVimShell(target.shells, spell, fight.nextShellId());
    if (spell.kind == SpellKind::Ward)
        target.status.ward = baseLevelOf(spell);
    if (spell.effect)
        impact.effect = addEffect(target, *spell.effect);
    if (!spell.damage)
        return;
    const Rolled rolled = rollStress({.purpose = Purpose::Damage,
                                      .by = action.by,
                                      .bonus = *spell.damage,
                                      .botchDice = 0,
                                      .against = target.id,
                                      .slot = slot},
                                     table);
    const int soak = target.sheet.soak;
    impact.damage = Damage{rolled, soak, loseBody(target, levelsLost(rolled.total(), soak))};
}

} // namespace

int SpellResult::botch() const {
    if (launch.outcome != CastingOutcome::Botched)
        return 0;
    return std::visit([](const auto& last) { return last.botch; }, stages.last());
}

SpellResult playSpell(Fight& fight, const Settings& settings, const SpellAction& action,
                      Table& table) {
    requireLegal(fight, settings, action);
    SpellResult result{.plan = planLaunch(fight, settings, action)};
    result.launch = result.plan.start;
    for (qsizetype index = 0; index < result.plan.stages.size() && result.launch.goesOn(); ++index)
        result.stages << playStage(result.plan, index, result.launch, table);
    payForLaunch(fight, action, result.plan, result.stages);

    bool fellsAegis = false;
    for (int slot = 0; slot < action.at.size() && result.launch.goesOn(); ++slot) {
        Impact impact =
            meetDefences(fight, settings, action, slot, result.launch.penetration, table);
        strikeShells(fight.edit(impact.target).shells, impact.passage, settings.shellsFall);
        if (impact.outcome == Outcome::Affected)
            takeEffect(fight, action, slot, impact, table);
        fellsAegis = fellsAegis || impact.passage.fellsAegis();
        result.impacts << impact;
    }
    // Only now, so that every target of this spell has had the Aegis.
    if (fellsAegis)
        breakAegis(fight.place, settings.shellsFall);
    return result;
}

} // namespace parma

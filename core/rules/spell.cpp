#include "rules/spell.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/casting_virtues.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/mastery.h"
#include "rules/rego_vim.h"
#include "rules/rounds.h"
#include "rules/wards.h"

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
                  .falling = rules.shells.shellsFall,
                  .last = defences.last,
                  .immunity = defences.immunity};
    const auto next = defences.after(impact.passage);
    if (const auto* contest = std::get_if<Contest>(&next)) {
        impact.roll = rollResistance(*contest, action, target.id, table);
        impact.outcome = judgeContest(impact.roll->spell, impact.roll->target, rules.shells);
    } else {
        impact.outcome = std::get<Outcome>(next);
    }
    if (action.spell.aimed && action.by != target.id && impact.outcome != Outcome::Immune) {
        impact.aiming = rollAim(planAim(fight, rules, action, target.id), table);
        if (!impact.aiming->hits())
            impact.outcome = Outcome::Missed;
    }
    const auto ruling = std::ranges::find(action.overruled, target.id, &Overruling::target);
    if (ruling != action.overruled.end()) {
        impact.outcome = ruling->outcome;
        impact.overruled = true;
    }
    return impact;
}

Cause causeOf(const Fight& fight, const Ruleset& rules, const SpellAction& action,
              int penetration) {
    const Spell spell = action.delivery == Delivery::Cast
                            ? asLasting(fight[action.by].sheet, action.spell)
                            : action.spell;
    Cause cause{.by = action.by,
                .effect = effectBegunBy(spell),
                .reminds = leavesReminder(spell),
                .onWeapon = spell.range != SpellRange::Personal};
    Effect& effect = cause.effect;
    const Combatant* caster = fight.find(action.by);
    effect.unnamed = effect.unnamed ||
                     (effect.name == label(spell) && (!caster || caster->sheet.side == Side::Foe));
    effect.caster = effect.duration == Duration::Concentration ? action.by : CombatantId::None;
    if (effect.caster != CombatantId::None && rules.casting.masteries)
        effect.steadiness = imperturbableBonus(spell);
    effect.level = levelInPlay(fight, action);
    effect.penetration = penetration;
    return cause;
}

void takeEffect(Fight& fight, const Ruleset& rules, const SpellAction& action, int penetration,
                Impact& impact, Table& table) {
    const Spell& spell = action.spell;
    impact.done = land(fight, rules, causeOf(fight, rules, action, penetration), partsOf(spell),
                       impact.target, table);
    Combatant& target = fight.edit(impact.target);
    if (spell.kind == SpellKind::Shell)
        target.shells = withRegoVimShell(target.shells, spell, fight.nextShellId());
    if (spell.kind == SpellKind::Ward)
        target.status.ward = baseLevelOf(spell);
    if (spell.strips) {
        impact.stripped =
            stripMight(target, *spell.strips,
                       spell.stripsBy > 0 ? spell.stripsBy : levelInPlay(fight, action));
        impact.mightLeft = target.sheet.might;
    }
}

/// A thing has no card, so its caster bears the reminder.
void leaveOnThing(Fight& fight, const Ruleset& rules, const SpellAction& action, int penetration) {
    Cause cause = causeOf(fight, rules, action, penetration);
    if (!cause.reminds || action.by == CombatantId::None)
        return;
    cause.effect.does.clear();
    if (!action.thing->isEmpty())
        cause.effect.name =
            phrase("%1 (%2)", cause.effect.name, *action.thing).left(limits::nameLength);
    startEffect(fight, action.by, cause.effect);
}

/// A breaker that is sent at no one goes at the Aegis, as if someone with no shells stood inside.
Passage meetAegisAlone(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                       int penetration) {
    const Combatant nobody{.id = CombatantId{-1}, .status = {.inside = true}};
    return cross(defencesOf(fight, rules, action, nobody).approach, penetration, {});
}

Impact strike(Fight& fight, const Ruleset& rules, const SpellAction& action, CombatantId target,
              int penetration, Table& table) {
    if (action.deflects) {
        fight.edit(target).status.deflection = action.spell.level;
        return {.target = target, .outcome = Outcome::Affected};
    }
    if (isDeflected(fight, action, target))
        return {.target = target, .outcome = Outcome::Missed, .deflected = true};
    Impact impact = meetDefences(fight, rules, action, fight[target], penetration, table);
    if (!impact.passage.crossings.isEmpty())
        strikeShells(fight.edit(target).shells, impact.passage,
                     action.multiple ? ShellsFall::EndOfRound : rules.shells.shellsFall);
    if (impact.outcome == Outcome::Affected)
        takeEffect(fight, rules, action, penetration, impact, table);
    return impact;
}

/// Marks each question with its copy, so that a replay never gives one copy another's dice.
class CopyTable : public Table {
public:
    CopyTable(Table& table, int copy) : m_table(table), m_copy(copy) {}

    int stressDie(const Roll& roll) override { return m_table.stressDie(marked(roll)); }
    int botchZeros(const Roll& roll) override { return m_table.botchZeros(marked(roll)); }
    ZeroChoice onZero(const ZeroQuestion& question) override {
        return m_table.onZero(marked(question));
    }
    MarginUse onMargin(const MarginQuestion& question) override {
        return m_table.onMargin(question);
    }
    int confidenceOn(const Roll& roll) override { return m_table.confidenceOn(marked(roll)); }
    bool wasCalled() const override { return m_table.wasCalled(); }

private:
    template <class Asked>
    Asked marked(Asked asked) const {
        asked.copy = m_copy;
        return asked;
    }

    Table& m_table;
    int m_copy;
};

void castCopies(Fight& fight, const Ruleset& rules, const SpellAction& action, SpellResult& volley,
                Table& table) {
    const Launch opening = volley.launch;
    for (const CombatantId target : action.at) {
        SpellResult copy{.plan = {opening, {volley.plan.stages.last()}}, .launch = opening};
        CopyTable marked(table, static_cast<int>(volley.copies.size()) + 1);
        if (opening.goesOn()) {
            copy.launch.confidence = confidenceAtHand(fight[action.by]);
            copy.stages << playStage(copy.plan, 0, copy.launch, marked);
            Combatant& caster = fight.edit(action.by);
            if (const Hurt hurt =
                    payForCasting(caster, rules.harm, std::get<Casting>(copy.stages.last()));
                hurt.any())
                volley.strain << hurt;
            spendPawns(caster, action.spell.arts, pawnsUsed(caster.sheet, rules.casting, action));
        }
        if (copy.launch.goesOn())
            copy.impacts << strike(fight, rules, action, target, copy.launch.penetration, marked);
        volley.impacts << copy.impacts;
        if (copy.launch.goesOn() || volley.impacts.isEmpty())
            volley.launch = copy.launch;
        volley.copies << copy;
    }
    if (rules.shells.shellsFall == ShellsFall::AtOnce)
        for (const CombatantId target : action.at)
            std::ranges::for_each(fight.edit(target).shells, dropIfDoomed);
}

} // namespace

int SpellResult::botch() const {
    if (launch.outcome != CastingOutcome::Botched)
        return 0;
    if (!copies.isEmpty())
        return copies.last().botch();
    return std::visit([](const auto& last) { return last.botch; }, stages.last());
}

SpellResult playSpell(Fight& fight, const Ruleset& rules, const SpellAction& wanted, Table& table) {
    SpellAction action = asMastered(fight, rules, wanted);
    requireLegal(fight, rules, action);
    const int warpingScore =
        action.delivery == Delivery::Cast ? warpingScoreOf(fight[action.by]) : 0;
    if (action.by != CombatantId::None)
        action.penalty = actionPenalty(fight, wanted); // its own cost does not hinder it
    SpellResult result{.plan = planLaunch(fight, rules, action)};
    result.launch = result.plan.start;
    const qsizetype shared = result.plan.stages.size() - (action.multiple ? 1 : 0);
    for (qsizetype index = 0; index < shared && result.launch.goesOn(); ++index)
        result.stages << playStage(result.plan, index, result.launch, table);
    if (const Hurt hurt = payForLaunch(fight, rules, action, result.plan, result.stages);
        hurt.any())
        result.strain << hurt;
    if (action.multiple)
        castCopies(fight, rules, action, result, table);
    if (action.delivery == Delivery::Cast && warpingScoreOf(fight[action.by]) > warpingScore)
        result.warpingScore = warpingScoreOf(fight[action.by]);
    result.casterFainted = action.delivery == Delivery::Cast && isUnconscious(fight[action.by]);
    if (!action.multiple && result.launch.goesOn())
        for (const CombatantId target : wanted.at)
            result.impacts << strike(fight, rules, action, target, result.launch.penetration,
                                     table);

    if (action.thing && result.launch.goesOn() && action.spell.kind == SpellKind::Breaker)
        result.atAegis = meetAegisAlone(fight, rules, action, result.launch.penetration);
    else if (action.thing && result.launch.goesOn())
        leaveOnThing(fight, rules, action, result.launch.penetration);
    for (const Impact& impact : std::as_const(result.impacts)) {
        if (impact.deflected)
            fight.edit(impact.target).status.deflection = 0;
        if (impact.outcome == Outcome::Immune)
            spendWards(fight, action, impact.target);
    }
    if (result.impacts.isEmpty() && !action.overruled.isEmpty())
        throw Refusal{tr("That spell never flew, so it has no outcome to change. Correct it, and "
                         "give it a penetration of your choosing.")};
    // Only now, so that every target of this spell has had the Aegis.
    if (result.atAegis.fellsAegis() ||
        std::ranges::any_of(result.impacts, &Passage::fellsAegis, &Impact::passage))
        breakAegis(fight.place, rules.shells.shellsFall);
    if (action.finalStrike && fight.duel && fight.duel->victor == action.by)
        fight.duel.reset();
    return result;
}

} // namespace parma

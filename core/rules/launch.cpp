#include "rules/launch.h"

#include "model/overloaded.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/aura.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/rebuilding.h"
#include "rules/rego_vim.h"

namespace parma {
namespace {

constexpr int rebuildingEase = 12;
constexpr int envelopeEase = 6;

bool isTooSlow(const Combatant& caster, const SpellAction& action) {
    return action.delivery == Delivery::Cast && caster.status.tooSlow;
}

bool lacksMight(const Combatant& caster, const SpellAction& action) {
    return action.delivery == Delivery::Power && action.spell.cost > mightPoints(caster);
}

void requireCaster(const Combatant& caster, const SpellAction& action) {
    if (action.delivery == Delivery::Cast && !caster.isMagus())
        throw Refusal{phrase(tr("Only a magus casts spells, and %1 is not one."), caster.name())};
    requireAbleToAct(caster);
    if (isTooSlow(caster, action))
        throw Refusal{
            phrase(tr("%1 was too slow to answer, and casts no more this round."), caster.name())};
    if (action.delivery == Delivery::Cast && !action.penetration)
        requirePawns(caster, action.spell.arts,
                     action.vis * (action.multiple ? static_cast<int>(action.at.size()) : 1));
    if (lacksMight(caster, action))
        throw Refusal{phrase(tr("%1 costs %2 of Might, and %3 has %4 left. A rest restores them."),
                             label(action.spell), pointsText(action.spell.cost), caster.name(),
                             mightPoints(caster))};
}

void requireCopies(const SpellAction& action) {
    const Spell& spell = action.spell;
    if (action.delivery != Delivery::Cast || !spell.isMasteredFor(Mastery::Multiple))
        throw Refusal{phrase(tr("%1 is not mastered for multiple casting."), label(spell))};
    if (action.at.size() > mostCopies(spell))
        throw Refusal{phrase(tr("%1 copies; mastery %2 allows %3."), action.at.size(),
                             spell.mastery, mostCopies(spell))};
    if (action.envelope > 0)
        throw Refusal{tr("A multiple casting cannot go in an envelope.")};
    if (action.penetration)
        throw Refusal{
            tr("Each copy has its own casting die, so no penetration can be called out.")};
    if (action.method != Method::Formulaic && action.method != Method::Fast)
        throw Refusal{tr("A multiple casting is formulaic or fast.")};
}

ConcentrationPlan planConcentration(const Fight& fight, const SpellAction& action, Purpose purpose,
                                    int ease) {
    const Sheet& sheet = fight[action.by].sheet;
    const AbilityTerms terms{sheet.intelligence, sheet.concentration, actionPenalty(fight, action)};
    return {{.purpose = purpose, .by = action.by, .bonus = terms.sum(), .ease = ease}, terms};
}

QList<Stage> castingStages(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    QList<Stage> stages;
    if (isRebuilding(fight, rules, action.by))
        stages << planConcentration(fight, action, Purpose::RebuildConcentration, rebuildingEase);
    if (action.envelope > 0)
        stages << planConcentration(fight, action, Purpose::EnvelopeConcentration, envelopeEase);
    if (action.penetration)
        return stages;
    stages << planCasting(fight, rules, action);
    if (action.envelope > 0)
        stages << planEnvelope(fight, rules, action);
    return stages;
}

PowerPlan planPower(const Combatant& creature, const Spell& power, const Place& place,
                    const CastingRules& rules) {
    const bool hindered = rules.powerFeelsPlace && creature.sheet.foreign && creature.status.inside;
    return {.by = creature.id,
            .might = creature.sheet.might,
            .costPenalty = -rules.powerCostFactor * power.cost,
            .talent = creature.sheet.penetration,
            .rollsDie = rules.powerRollsDie,
            .aura = rules.powerFeelsPlace ? auraModifier(place.aura, creature) : 0,
            .foreignAegis = hindered ? -(place.aegis / 2) : 0};
}

/// Only a Concentration roll that does not botch lets a casting magus go on rebuilding.
bool keepsRebuilding(const LaunchPlan& plan, const QList<StageResult>& results) {
    const auto* first =
        plan.stages.isEmpty() ? nullptr : std::get_if<ConcentrationPlan>(&plan.stages[0]);
    return first && first->roll.purpose == Purpose::RebuildConcentration &&
           std::get<Rolled>(results[0]).botch == 0;
}

} // namespace

void requireLegal(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    if (action.at.isEmpty())
        throw Refusal{tr("A spell needs a target.")};
    if (action.delivery != Delivery::Strike)
        requireCaster(fight[action.by], action);
    if (action.multiple)
        requireCopies(action);
    if (rules.resistance.byBook && (action.spell.kind != SpellKind::Plain || action.envelope > 0))
        throw Refusal{tr("Shell spells, wards, breakers and envelopes belong to the shells, and "
                         "this saga has resistance by the book.")};
    for (const CombatantId id : action.at) {
        const Combatant& target = fight[id];
        if (action.spell.kind != SpellKind::Shell)
            continue;
        Shells shells = target.shells;
        for (qsizetype copies = action.at.count(id); copies > 0; --copies)
            shells = withRegoVimShell(shells, action.spell, ShellId::None);
        const QString fault = regoVimFault(shells, rules);
        if (!fault.isEmpty())
            throw Refusal{
                phrase(tr("%1 would have %2. Drop or lower a shell first."), target.name(), fault)};
    }
}

bool hasMeansFor(const Combatant& caster, const SpellAction& action) {
    return !isTooSlow(caster, action) && !lacksMight(caster, action);
}

QStringList warningsOf(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    QStringList warnings;
    if (action.finalStrike && fight.duel && fight.duel->victor == action.by &&
        !fight.duel->strikeEarned)
        warnings << tr("Only an opponent’s unconsciousness earns a Final Strike");
    if (action.delivery != Delivery::Cast || !rules.casting.warnsOfLimits)
        return warnings;
    const ByArt& arts = fight[action.by].sheet.arts;
    const Spell& spell = action.spell;
    const int best =
        std::max(arts[spell.arts.form], arts[spell.arts.technique.value_or(spell.arts.form)]);
    if (action.vis > best)
        warnings << phrase(tr("%1 is above his score in either Art"), pawnsText(action.vis));
    if (action.vis > 0 && action.method == Method::Fast)
        warnings << tr("a fast casting leaves no time for vis");
    if (spell.ritual)
        warnings << tr("a ritual takes far longer than a round");
    return warnings;
}

int mostCopies(const Spell& spell) {
    return spell.isMasteredFor(Mastery::Multiple) ? spell.mastery + 1 : 1;
}

LaunchPlan planLaunch(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    const int fixed = action.delivery == Delivery::Item ? action.spell.penetration : 0;
    LaunchPlan plan{.start = {.penetration = action.penetration.value_or(fixed)}};
    if (action.delivery == Delivery::Cast) {
        plan.start.confidence = confidenceAtHand(fight[action.by]);
        plan.stages = castingStages(fight, rules, action);
    } else if (action.delivery == Delivery::Power && !action.penetration) {
        plan.stages << planPower(fight[action.by], action.spell, fight.place, rules.casting);
    }
    return plan;
}

StageResult playStage(const LaunchPlan& plan, qsizetype index, Launch& launch, Table& table) {
    const auto concentrate = [&](const ConcentrationPlan& concentration) -> StageResult {
        const Rolled rolled = rollStress(concentration.roll, table);
        if (!rolled.meets(*concentration.roll.ease))
            launch.outcome = CastingOutcome::LostConcentration;
        return rolled;
    };
    const auto cast = [&](const CastingPlan& casting) -> StageResult {
        const Casting result = rollCasting(casting, launch.confidence, table);
        launch.outcome = result.outcome;
        launch.confidence -= result.confidenceRisked();
        // The last casting is the envelope's, if there is one, and only its penetration counts.
        if (launch.goesOn() && index == plan.stages.size() - 1)
            launch.penetration = casting.penetrationWith(result.die + result.confidence);
        return result;
    };
    const auto usePower = [&](const PowerPlan& power) -> StageResult {
        const Roll roll{.purpose = Purpose::Power, .by = power.by, .bonus = power.bonus()};
        const Rolled rolled =
            power.rollsDie ? rollStress(roll, table) : Rolled{.bonus = roll.bonus};
        if (rolled.botch > 0)
            launch.outcome = CastingOutcome::Botched;
        else
            launch.penetration = rolled.total();
        return rolled;
    };
    return std::visit(Overloaded{concentrate, cast, usePower}, plan.stages[index]);
}

void payForLaunch(Fight& fight, const SpellAction& action, const LaunchPlan& plan,
                  const QList<StageResult>& results) {
    if (action.delivery == Delivery::Power)
        fight.edit(action.by).status.mightSpent += action.spell.cost;
    if (action.delivery != Delivery::Cast)
        return;
    const bool concentrates = isConcentrating(fight, action.by);
    Combatant& caster = fight.edit(action.by);
    // An older wound is no concern of a spell that he begins only now.
    caster.status.concentrationDue = concentrates ? concentrationWhenCasting : 0;
    if (!keepsRebuilding(plan, results))
        caster.status.distracted = true;
    bool rolledCasting = false;
    for (const StageResult& result : results) {
        if (const auto* casting = std::get_if<Casting>(&result)) {
            payForCasting(caster, *casting);
            rolledCasting = true;
        }
    }
    if (rolledCasting)
        spendPawns(caster, action.spell.arts, action.vis);
}

int penetrationWithDie(const LaunchPlan& plan, int die) {
    if (plan.stages.isEmpty())
        return plan.start.penetration;
    return std::visit(
        Overloaded{
            [&](const ConcentrationPlan&) { return plan.start.penetration; },
            [&](const CastingPlan& cast) { return cast.penetrationWith(cast.rollsDie ? die : 0); },
            [&](const PowerPlan& power) { return power.bonus() + (power.rollsDie ? die : 0); }},
        plan.stages.last());
}

} // namespace parma

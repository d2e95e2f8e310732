#include "rules/launch.h"

#include "model/overloaded.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/aegis.h"
#include "rules/aura.h"
#include "rules/casting_virtues.h"
#include "rules/condition.h"
#include "rules/distance.h"
#include "rules/effects.h"
#include "rules/mastery.h"
#include "rules/rebuilding.h"
#include "rules/rego_vim.h"
#include "rules/resistance.h"
#include "rules/shells.h"
#include "rules/virtues.h"

namespace parma {
namespace {

constexpr int envelopeEase = 6;

bool isTooSlow(const Combatant& caster, const SpellAction& action) {
    // The answer that came too late may still be cast.
    return action.delivery == Delivery::Cast && caster.status.tooSlow &&
           (action.method != Method::Fast || caster.status.fastCasts == 0);
}

bool lacksMight(const Combatant& caster, const SpellAction& action) {
    return action.delivery == Delivery::Power && action.spell.cost > mightPoints(caster);
}

bool isUsedUp(const Combatant& bearer, const SpellAction& action) {
    return action.delivery == Delivery::Item && action.spell.uses > 0 &&
           bearer.status.itemsUsed.count(label(action.spell)) >= action.spell.uses;
}

int pawnsForAllCopies(const Sheet& caster, const Ruleset& rules, const SpellAction& action) {
    return pawnsUsed(caster, rules.casting, action) *
           (action.multiple ? static_cast<int>(action.at.size()) : 1);
}

void requireCaster(const Combatant& caster, const Ruleset& rules, const SpellAction& action) {
    if (action.delivery == Delivery::Cast && !caster.isMagus())
        throw Refusal{phrase(tr("Only a magus casts spells, and %1 is not one."), caster.name())};
    if (action.delivery != Delivery::Power || !action.spell.dying)
        requireAbleToAct(caster);
    if (action.delivery == Delivery::Cast && caster.status.unsteady)
        throw Refusal{
            phrase(tr("%1 has lost concentration, and casts nothing this round."), caster.name())};
    if (isUsedUp(caster, action))
        throw Refusal{phrase(tr("%1 has no use left until sunrise."), label(action.spell))};
    requireVirtuesFor(caster, action);
    if (isTooSlow(caster, action))
        throw Refusal{
            phrase(tr("%1 was too slow to answer, and casts no more this round."), caster.name())};
    if (action.delivery == Delivery::Cast && !action.penetration)
        requirePawns(caster, action.spell.arts, pawnsForAllCopies(caster.sheet, rules, action));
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

/// What the state of its caster, and the Size of its targets, say against it.
QStringList doubtsOfReach(const Fight& fight, const SpellAction& action) {
    QStringList doubts;
    const Spell& spell = action.spell;
    for (const CombatantId target : action.at)
        if (spell.largest && sizeOf(fight[target]) > *spell.largest)
            doubts << phrase(tr("%1 is larger than Size %2, the most that it works on"),
                             fight[target].name(), signedText(*spell.largest));
    const Combatant* caster = action.delivery == Delivery::Strike ? nullptr : fight.find(action.by);
    if (caster && action.delivery == Delivery::Cast && action.gestures != Gestures::None &&
        (caster->status.heldBy != CombatantId::None || hasCondition(*caster, Condition::Held)))
        doubts << phrase(tr("%1 is held, and may have no hand free for gestures"), caster->name());
    if (caster && hasCondition(*caster, Condition::Blind) &&
        (spell.range == SpellRange::Sight || spell.range == SpellRange::Eye))
        doubts << phrase(tr("%1 is blind, and has no Sight or Eye range"), caster->name());
    if (caster && spell.aimed && hasCondition(*caster, Condition::Blind))
        doubts << phrase(tr("%1 is blind, and cannot aim without magical aid"), caster->name());
    if (caster && hasCondition(*caster, Condition::Silenced) && spell.range == SpellRange::Voice)
        doubts << phrase(tr("%1 is silenced, and has no Voice range"), caster->name());
    return doubts;
}

ConcentrationPlan planConcentration(const Fight& fight, const Ruleset& rules,
                                    const SpellAction& action, Purpose purpose, int ease) {
    const AbilityTerms terms = concentrationToCast(fight, rules, action);
    return {{.purpose = purpose,
             .by = action.by,
             .bonus = terms.sum(),
             .botchDice = terms.botchDice(),
             .ease = ease},
            terms};
}

QList<Stage> castingStages(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    QList<Stage> stages;
    if (isRebuilding(fight, rules, action.by))
        stages << planConcentration(fight, rules, action, Purpose::RebuildConcentration,
                                    rebuildingEase);
    if (action.envelope > 0)
        stages << planConcentration(fight, rules, action, Purpose::EnvelopeConcentration,
                                    envelopeEase);
    if (action.penetration)
        return stages;
    stages << planCasting(fight, rules, action);
    if (action.envelope > 0)
        stages << planEnvelope(fight, rules, action);
    return stages;
}

PowerPlan planPower(const Fight& fight, const Ruleset& rules, const Combatant& creature,
                    const Spell& power) {
    const bool feelsPlace = rules.casting.powerFeelsPlace;
    return {.by = creature.id,
            .might = creature.sheet.might,
            .costPenalty = -rules.casting.powerCostFactor * power.cost,
            .talent = creature.sheet.penetration +
                      modifiersOf(creature, {.total = Total::Penetration,
                                             .form = power.arts.form,
                                             .technique = power.arts.technique})
                          .sum(),
            .rollsDie = rules.casting.powerRollsDie,
            .aura = feelsPlace ? auraModifier(fight.place.aura, creature) : 0,
            .foreignAegis = feelsPlace ? aegisPenalty(fight, rules, creature) : 0};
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
    if (action.at.isEmpty() != action.thing.has_value() || (action.thing && action.multiple))
        throw Refusal{tr("A spell needs a target: either some combatants, or a thing.")};
    if (action.delivery != Delivery::Strike)
        requireCaster(fight[action.by], rules, action);
    if (action.multiple)
        requireCopies(action);
    if (!rules.resistance->allows(action.spell.kind) ||
        (action.envelope > 0 && !rules.resistance->has(Feature::Envelopes)))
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
    return !isTooSlow(caster, action) && flawAgainst(caster.sheet, action).isEmpty() &&
           !lacksMight(caster, action) && !isUsedUp(caster, action);
}

QStringList warningsOf(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    QStringList warnings = doubtsOfReach(fight, action);
    if (const QString far = outOfRange(fight, action); !far.isEmpty())
        warnings << far;
    if (action.finalStrike && fight.duel && fight.duel->victor == action.by &&
        !fight.duel->strikeEarned)
        warnings << tr("Only an opponent’s unconsciousness earns a Final Strike");
    for (const CombatantId target : action.at)
        if (action.willing && !isWilling(action, fight[target]))
            warnings << phrase(tr("%1 is in no state to lower resistance"), fight[target].name());
    if (action.delivery == Delivery::Cast && !action.spell.ritual && !action.ceremonial &&
        hasKnack(fight[action.by].sheet, Knack::Slow))
        warnings << (action.method == Method::Fast ? tr("a Slow Caster needs a whole round for it")
                                                   : tr("a Slow Caster needs two rounds for it"));
    if (action.delivery != Delivery::Cast || !rules.casting.warnsOfLimits)
        return warnings;
    const Combatant& caster = fight[action.by];
    const Spell& spell = action.spell;
    if (const int pawns = action.penetration ? 0 : pawnsForAllCopies(caster.sheet, rules, action);
        pawns > mostPawns(caster, spell.arts))
        warnings << phrase(tr("%1 is more than the scores in those Arts allow"), pawnsText(pawns));
    if (caster.status.tooSlow)
        warnings << tr("it comes too late to answer the attack");
    if (action.vis > 0 && action.method == Method::Fast)
        warnings << tr("a fast casting leaves no time for vis");
    if (action.ceremonial && action.method == Method::Formulaic &&
        !spell.isMasteredFor(Mastery::Ceremonial))
        warnings << tr("a formulaic spell must be mastered for ceremonial casting");
    if (action.ceremonial)
        warnings << tr("a ceremony takes a quarter of an hour for each magnitude");
    if (spell.ritual)
        warnings << tr("a ritual takes far longer than a round");
    if (spell.ritual && action.method != Method::Formulaic)
        warnings << tr("a ritual cannot be cast spontaneously or in haste");
    if (spell.ritual &&
        (bonusFor(voiceOf(caster, action)) < 0 || bonusFor(gesturesOf(caster, action)) < 0))
        warnings << tr("a ritual needs a loud voice and exaggerated gestures");
    return warnings;
}

int mostCopies(const Spell& spell) {
    return spell.isMasteredFor(Mastery::Multiple) ? spell.mastery + 1 : 1;
}

AbilityTerms concentrationToCast(const Fight& fight, const Ruleset& rules,
                                 const SpellAction& action) {
    const Sheet& sheet = fight[action.by].sheet;
    return {sheet.intelligence, sheet.concentration, actionPenalty(fight, action),
            rules.casting.masteries ? imperturbableBonus(action.spell) : 0,
            modifiersOf(fight[action.by],
                        {.total = Total::Concentration, .traits = {u"int", u"Concentration"}})};
}

LaunchPlan planLaunch(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    const int fixed = action.delivery == Delivery::Item ? action.spell.penetration : 0;
    LaunchPlan plan{.start = {.penetration = action.penetration.value_or(fixed)}};
    if (action.forceless)
        plan.start.penetration = std::min(0, plan.start.penetration);
    if (action.delivery == Delivery::Cast) {
        plan.start.confidence = confidenceAtHand(fight[action.by]);
        plan.stages = castingStages(fight, rules, action);
    } else if (action.delivery == Delivery::Power && !action.penetration) {
        plan.stages << planPower(fight, rules, fight[action.by], action.spell);
    } else if (action.delivery == Delivery::Item && !action.penetration &&
               rules.casting.powerFeelsPlace) {
        plan.foreignAegis = aegisPenalty(fight, rules, fight[action.by]);
        plan.start.penetration += plan.foreignAegis;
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

Hurt payForLaunch(Fight& fight, const Ruleset& rules, const SpellAction& action,
                  const LaunchPlan& plan, const QList<StageResult>& results) {
    if (action.delivery == Delivery::Power)
        fight.edit(action.by).status.mightSpent += action.spell.cost;
    if (action.delivery == Delivery::Item && action.spell.uses > 0)
        fight.edit(action.by).status.itemsUsed << label(action.spell);
    if (action.delivery != Delivery::Cast)
        return {};
    const bool concentrates = isConcentrating(fight, action.by);
    Combatant& caster = fight.edit(action.by);
    // An older wound is no concern of a spell that he begins only now.
    caster.status.concentrationDue = concentrates ? concentrationWhenCasting : 0;
    if (!keepsRebuilding(plan, results))
        caster.status.distracted = true;
    if (caster.status.tooSlow)
        caster.status.fastCasts = 0;
    Hurt strain;
    bool keptConcentration = true;
    for (qsizetype index = 0; index < results.size(); ++index) {
        if (const auto* casting = std::get_if<CastingPlan>(&plan.stages[index])) {
            if (const Hurt hurt =
                    payForCasting(caster, rules.harm, std::get<Casting>(results[index]));
                hurt.any())
                strain = hurt;
            spendPawns(caster, action.spell.arts, casting->pawns);
        } else if (const auto* roll = std::get_if<ConcentrationPlan>(&plan.stages[index])) {
            keptConcentration = std::get<Rolled>(results[index]).meets(*roll->roll.ease);
        }
    }
    if (action.penetration && action.tiring && keptConcentration)
        loseFatigue(caster, 1);
    if (keptConcentration)
        sufferForCasting(caster);
    return strain;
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

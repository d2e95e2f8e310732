#include "rules/casting.h"

#include "rules/arithmetic.h"
#include "rules/aura.h"
#include "rules/condition.h"
#include "rules/effects.h"

namespace parma {
namespace {

constexpr int easePerZero = 3;

Art weakestArt(Art art, const Spell& spell, const ByArt& scores) {
    for (const Art requisite : spell.requisites)
        if (isTechnique(requisite) == isTechnique(art) && scores[requisite] < scores[art])
            art = requisite;
    return art;
}

bool isFormulaic(const SpellAction& action) {
    return action.method == Method::Formulaic ||
           (action.method == Method::Fast && action.spell.isMasteredFor(Mastery::Fast));
}

bool usesDeficientArt(const Sheet& sheet, const Spell& spell) {
    return std::ranges::any_of(sheet.deficient, [&](Art art) {
        return art == spell.arts.technique || art == spell.arts.form ||
               spell.requisites.contains(art);
    });
}

CastingTerms termsOf(const Fight& fight, const SpellAction& action, const CastingRules& rules) {
    const Combatant& caster = fight[action.by];
    const Sheet& sheet = caster.sheet;
    const Spell& spell = action.spell;
    const bool formulaic = isFormulaic(action);
    CastingTerms terms;
    if (formulaic)
        terms.printed = spell.score;
    terms.techniqueArt = weakestArt(spell.arts.technique.value_or(Art::Cr), spell, sheet.arts);
    terms.formArt = weakestArt(spell.arts.form, spell, sheet.arts);
    terms.usesStamina = formulaic || rules.spontaneousUsesStamina;
    terms.technique = sheet.arts[terms.techniqueArt];
    terms.form = sheet.arts[terms.formArt];
    terms.characteristic = terms.usesStamina ? sheet.stamina : sheet.intelligence;
    terms.aura = auraModifier(fight.place.aura, Realm::Magic);
    terms.vis = action.vis * rules.pawnBonus;
    terms.modifier = action.modifier;
    terms.penalty = actionPenalty(fight, action);
    if (sheet.foreign && caster.status.inside)
        terms.foreignAegis = -(fight.place.aegis / 2);
    if (action.method == Method::Fast)
        terms.haste = rules.hastePenalty;
    if (action.finalStrike == spell.arts)
        terms.certamen = sheet.certamen;
    if (spell.focus && !terms.printed)
        terms.focus = std::min(terms.technique, terms.form);
    if (formulaic && !terms.printed)
        terms.mastery = spell.mastery;
    terms.encumbrance = -sheet.encumbrance;
    terms.wordsAndGestures = bonusFor(action.voice) + bonusFor(action.gestures);
    terms.standing = sheet.castingBonus;
    terms.effects = bonusFromEffects(caster, &Effect::casting);
    return terms;
}

Roll castingRoll(const CastingPlan& plan) {
    return {.purpose = Purpose::Casting,
            .by = plan.caster,
            .bonus = plan.terms.sum(),
            .botchDice = plan.botchDice,
            .envelope = plan.envelope};
}

/// The Fatigue of a spell that was not cast, or only by straining.
int fatigueOfEffort(Method method) {
    return method == Method::Effortless ? 0 : 1;
}

void totalUp(const CastingPlan& plan, Casting& casting, Table& table) {
    if (plan.rollsDie)
        casting.confidence = bonusForConfidence * table.confidenceOn(castingRoll(plan));
    const int total = plan.totalWith(casting.die + casting.confidence);
    const bool easy = plan.method == Method::Formulaic && total >= plan.level;
    casting.total = total;
    casting.outcome = total >= plan.needed ? CastingOutcome::Cast : CastingOutcome::Failed;
    casting.fatigue = easy ? 0 : fatigueOfEffort(plan.method);
}

/// A botch of magnitude 0 is a plain failure.
void botchCasting(const CastingPlan& plan, Casting& casting, int zeros) {
    casting.outcome = zeros > 0 ? CastingOutcome::Botched : CastingOutcome::Failed;
    casting.botch = zeros;
    casting.fatigue = fatigueOfEffort(plan.method);
}

void rollRescue(const CastingPlan& plan, Zero& zero, Purpose purpose, int baseEase, Table& table) {
    const int risked = zero.choice.confidence;
    zero.ease = baseEase + easePerZero * zero.zeros;
    zero.rescue = rollStress({.purpose = purpose,
                              .by = plan.caster,
                              .bonus = plan.finesse.sum() + risked,
                              .botchDice = purpose == Purpose::Control ? 1 + risked : 0,
                              .ease = zero.ease,
                              .envelope = plan.envelope},
                             table);
}

void tryAbort(const CastingPlan& plan, Casting& casting, int baseEase, Table& table) {
    Zero& zero = *casting.zero;
    if (zero.zeros > 0)
        rollRescue(plan, zero, Purpose::Abort, baseEase, table);
    if (!zero.rescue || zero.rescue->meets(zero.ease)) {
        casting.outcome = CastingOutcome::Aborted;
        casting.fatigue = zero.choice.abortCost == AbortCost::Fatigue ? 1 : 0;
        return;
    }
    if (plan.failedAbort == FailedAbort::Reroll)
        zero.freshZeros = table.botchZeros(castingRoll(plan));
    botchCasting(plan, casting, zero.freshZeros.value_or(zero.zeros));
}

void tryControl(const CastingPlan& plan, Casting& casting, int baseEase, Table& table) {
    Zero& zero = *casting.zero;
    rollRescue(plan, zero, Purpose::Control, baseEase, table);
    if (!zero.rescue->meets(zero.ease))
        zero.fate =
            zero.rescue->botch > 0 ? RiskedFate::OneLostForGood : RiskedFate::BackAfterStory;
    if (zero.rescue->meets(zero.ease))
        totalUp(plan, casting, table);
    else
        botchCasting(plan, casting, zero.zeros + zero.rescue->botch);
}

void resolveZero(const CastingPlan& plan, Casting& casting, int confidence, Table& table) {
    const ZeroQuestion question{.caster = plan.caster,
                                .envelope = plan.envelope,
                                .botchDice = plan.botchDice,
                                .finesse = plan.finesse.sum(),
                                .abortEase = 3 + magnitude(plan.level),
                                .controlEase = 9 + magnitude(plan.level),
                                .easePerZero = easePerZero,
                                .confidence = confidence};
    ZeroChoice choice = plan.zeroChoice ? table.onZero(question) : ZeroChoice{};
    choice.confidence =
        choice.response == Response::Control ? std::clamp(choice.confidence, 0, confidence) : 0;
    casting.zero = Zero{.choice = choice, .zeros = table.botchZeros(castingRoll(plan))};
    if (choice.response == Response::Abort)
        tryAbort(plan, casting, question.abortEase, table);
    else if (choice.response == Response::Control)
        tryControl(plan, casting, question.controlEase, table);
    else if (casting.zero->zeros > 0)
        botchCasting(plan, casting, casting.zero->zeros);
    else
        totalUp(plan, casting, table);
}

} // namespace

int CastingPlan::totalWith(int die) const {
    return divideDown(terms.sum() + die, divisor);
}

int actionPenalty(const Fight& fight, const SpellAction& action) {
    return action.penalty.value_or(penaltyOf(fight[action.by]));
}

int bonusFor(Voice voice) {
    return std::array{0, 1, -5, -10}[static_cast<size_t>(voice)];
}

int bonusFor(Gestures gestures) {
    return std::array{0, 1, -2, -5}[static_cast<size_t>(gestures)];
}

CastingPlan planCasting(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    const Sheet& sheet = fight[action.by].sheet;
    const Spell& spell = action.spell;
    const Aura& aura = fight.place.aura;
    const bool formulaic = isFormulaic(action);
    const bool effortless = action.method == Method::Effortless;
    const bool hasty = action.method == Method::Fast;
    const CastingTerms terms = termsOf(fight, action, rules.casting);
    // A printed score has allowed for it.
    const bool deficient = !terms.printed && usesDeficientArt(sheet, spell);
    const int spontaneousDivisor = effortless ? 5 : 2;
    const int mastery = formulaic ? spell.mastery : 0;
    const int botchDice = 1 + action.vis + action.botchDice + sheet.castingBotchDice +
                          (aura.realm == Realm::Magic ? 0 : aura.level) +
                          (hasty ? rules.casting.hasteBotchDice : 0) - mastery;
    const int talent =
        sheet.penetration + (spell.isMasteredFor(Mastery::Penetration) ? spell.mastery : 0);
    return {.caster = action.by,
            .method = formulaic ? Method::Formulaic : action.method,
            .level = spell.level,
            .terms = terms,
            .divisor = (formulaic ? 1 : spontaneousDivisor) * (deficient ? 2 : 1),
            .deficient = deficient,
            .needed = formulaic ? spell.level - 10 : spell.level,
            .rollsDie = !effortless || rules.casting.effortlessRollsDie,
            .botchDice = std::max(0, botchDice),
            .finesse = {sheet.intelligence, sheet.finesse, actionPenalty(fight, action)},
            .talent = talent * action.multiplier,
            .levelCost = rules.casting.levelCostsPenetration ? spell.level : 0,
            .failedAbort = rules.casting.failedAbort,
            .zeroChoice = rules.casting.zeroChoice && !hasty,
            .warps = rules.casting.botchesWarp};
}

CastingPlan planEnvelope(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    const SpellAction plain{.by = action.by,
                            .spell = {.arts = {Art::Cr, Art::Vi}, .level = action.envelope},
                            .penalty = action.penalty,
                            .multiplier = action.multiplier};
    CastingPlan plan = planCasting(fight, rules, plain);
    plan.envelope = true;
    return plan;
}

Casting rollCasting(const CastingPlan& plan, int confidence, Table& table) {
    Casting casting;
    if (plan.rollsDie)
        casting.die = table.stressDie(castingRoll(plan));
    if (plan.rollsDie && casting.die == 0 && plan.botchDice > 0)
        resolveZero(plan, casting, confidence, table);
    else
        totalUp(plan, casting, table);
    if (plan.warps && casting.zero)
        casting.warping = casting.zero->freshZeros.value_or(casting.zero->zeros);
    return casting;
}

void payForCasting(Combatant& caster, const Casting& casting) {
    loseFatigue(caster, casting.fatigue);
    caster.status.warping += casting.warping;
    if (casting.warping >= warpingThatRisksTwilight)
        caster.status.twilightDue = std::max(caster.status.twilightDue, casting.warping);
    if (!casting.zero)
        return;
    const Zero& zero = *casting.zero;
    if (casting.outcome == CastingOutcome::Aborted && zero.choice.abortCost == AbortCost::Round)
        caster.status.abortsNextRound = true;
    int risked = casting.confidenceRisked();
    if (risked == 0)
        return;
    if (zero.fate == RiskedFate::OneLostForGood) {
        --caster.sheet.confidence;
        --risked;
    }
    Status& status = caster.status;
    (zero.fate == RiskedFate::BackAfterScene ? status.asideForScene : status.asideForStory) +=
        risked;
}

} // namespace parma

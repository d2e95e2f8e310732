#include "rules/casting.h"

#include "rules/abilities.h"
#include "rules/aegis.h"
#include "rules/arithmetic.h"
#include "rules/aura.h"
#include "rules/casting_virtues.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/mastery.h"
#include "rules/virtues.h"

namespace parma {
namespace {

constexpr int easePerZero = 3;

Art weakestArt(Art art, const Spell& spell, const ByArt& scores, bool elementalist = false) {
    const auto isElement = [](Art form) {
        return form == Art::Aq || form == Art::Au || form == Art::Ig || form == Art::Te;
    };
    const bool spared = elementalist && isElement(art);
    for (const Art requisite : spell.requisites)
        if (isTechnique(requisite) == isTechnique(art) && scores[requisite] < scores[art] &&
            !(spared && isElement(requisite)))
            art = requisite;
    return art;
}

int masteryOf(const Sheet& sheet, const Spell& spell) {
    return std::max(spell.mastery, hasKnack(sheet, Knack::Flawless) ? 1 : 0);
}

bool usesDeficientArt(const Sheet& sheet, const Spell& spell) {
    const auto isDeficient = [&](Art art) { return isDeficientIn(sheet, art); };
    return (spell.arts.technique && isDeficient(*spell.arts.technique)) ||
           isDeficient(spell.arts.form) || std::ranges::any_of(spell.requisites, isDeficient);
}

Occasion occasionOf(Total total, const Combatant& caster, const SpellAction& action,
                    const CastingRules& rules) {
    const Way way = isFormulaic(action) ? Way::Formulaic : Way::Spontaneous;
    return {.total = total,
            .form = action.spell.arts.form,
            .technique = action.spell.arts.technique,
            .way = isRitual(rules, action) ? Way::Ritual : way,
            .spoken = voiceOf(caster, action) != Voice::None};
}

CastingTerms termsOf(const Fight& fight, const SpellAction& action, const CastingRules& rules) {
    const Combatant& caster = fight[action.by];
    const Sheet& sheet = caster.sheet;
    const Spell& spell = action.spell;
    const bool formulaic = isFormulaic(action);
    const ByArt arts = artsInUse(sheet);
    CastingTerms terms;
    if (formulaic)
        terms.printed = spell.score;
    terms.techniqueArt = weakestArt(spell.arts.technique.value_or(Art::Cr), spell, arts);
    terms.formArt = weakestArt(spell.arts.form, spell, arts, hasKnack(sheet, Knack::Elemental));
    terms.usesStamina = formulaic || rules.spontaneousUsesStamina;
    terms.technique = arts[terms.techniqueArt];
    terms.form = arts[terms.formArt];
    terms.characteristic = terms.usesStamina ? sheet.stamina : sheet.intelligence;
    terms.aura = auraModifier(fight.place.aura, caster);
    terms.vis = pawnsThatCount(sheet, action.vis) * rules.pawnBonus;
    terms.modifier = action.modifier;
    terms.penalty = actionPenalty(fight, action);
    if (action.method == Method::Fast)
        terms.haste = rules.hastePenalty;
    if (action.finalStrike == spell.arts)
        terms.certamen = certamenInUse(sheet);
    if (spell.focus && !terms.printed)
        terms.focus = std::min(terms.technique, terms.form);
    if (formulaic && !terms.printed)
        terms.mastery = masteryOf(sheet, spell);
    terms.encumbrance = -sheet.encumbrance;
    if (isRitual(rules, action) || action.ceremonial)
        terms.ceremony =
            abilityInUse(sheet, u"Artes Liberales") + abilityInUse(sheet, u"Philosophiae");
    else if (formulaic && rules.masteries)
        terms.wordsAndGestures = subtletyBonus(spell, bonusFor(voiceOf(caster, action)),
                                               bonusFor(gesturesOf(caster, action)));
    else
        terms.wordsAndGestures =
            bonusFor(voiceOf(caster, action)) + bonusFor(gesturesOf(caster, action));
    terms.standing = sheet.castingBonus;
    terms.effects = modifiersOf(caster, occasionOf(Total::Casting, caster, action, rules));
    if (!sheet.virtues.isEmpty())
        addKnacks(terms, caster, action, rules);
    return terms;
}

Roll castingRoll(const CastingPlan& plan) {
    return {.purpose = Purpose::Casting,
            .by = plan.caster,
            .bonus = plan.terms.sum(),
            .botchDice = plan.botchDice,
            .envelope = plan.envelope,
            .divisor = plan.divisor};
}

/// What a casting that came to this total costs. One that failed outright is never easy.
int fatigueOfEffort(const CastingPlan& plan, std::optional<int> total) {
    constexpr int mostForRitual = 5;
    constexpr int sparedByBlood = 3;
    if (plan.ritual)
        return std::max(
            0, std::clamp(1 + divideUp(plan.level - total.value_or(0), 5), 1, mostForRitual) -
                   (plan.toll.mythic ? sparedByBlood : 0));
    const bool easy = plan.method == Method::Formulaic && total &&
                      *total >= (plan.toll.mythic ? plan.needed : plan.level);
    return easy || plan.method == Method::Effortless ? 0 : 1;
}

void totalUp(const CastingPlan& plan, Casting& casting, Table& table) {
    if (plan.rollsDie && plan.dieCounts)
        casting.confidence = bonusForConfidence * table.confidenceOn(castingRoll(plan));
    const int total = plan.totalWith(casting.die + casting.confidence);
    casting.total = total;
    casting.shortfall = total - plan.reachedWith(casting.die + casting.confidence);
    casting.outcome = total >= plan.needed ? CastingOutcome::Cast : CastingOutcome::Failed;
    casting.fatigue = fatigueOfEffort(plan, total);
}

/// A botch of magnitude 0 is a plain failure.
void botchCasting(const CastingPlan& plan, Casting& casting, int zeros) {
    casting.outcome = zeros > 0 ? CastingOutcome::Botched : CastingOutcome::Failed;
    casting.botch = zeros;
    casting.fatigue = fatigueOfEffort(plan, std::nullopt);
}

void rollRescue(const CastingPlan& plan, Zero& zero, Purpose purpose, int baseEase, Table& table) {
    const int risked = zero.choice.confidence;
    zero.ease = baseEase + easePerZero * zero.zeros;
    zero.rescue = rollStress(
        {.purpose = purpose,
         .by = plan.caster,
         .bonus = plan.finesse.sum() + risked,
         .botchDice = purpose == Purpose::Control ? finesseBotchDice(plan.finesse, risked) : 0,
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

int CastingPlan::reachedWith(int die) const {
    return divideDown(terms.sum() + (dieCounts ? die : 0), divisor) + foreignAegis;
}

int CastingPlan::penetrationWith(int die) const {
    const int full = divideDown(totalWith(die) + talent - levelCost, penetrationDivisor);
    return forceless ? std::min(0, full) : full;
}

int actionPenalty(const Fight& fight, const SpellAction& action) {
    return action.penalty.value_or(penaltyOf(fight[action.by]));
}

int pawnsUsed(const Sheet& caster, const CastingRules& rules, const SpellAction& action) {
    return action.vis + (isRitual(rules, action) ? pawnsForRitual(caster, action.spell.level) : 0);
}

int bonusFor(Voice voice) {
    return std::array{0, 1, -5, -10}[static_cast<size_t>(voice)];
}

int bonusFor(Gestures gestures) {
    return std::array{0, 1, -2, -5}[static_cast<size_t>(gestures)];
}

CastingPlan planCasting(const Fight& fight, const Ruleset& rules, const SpellAction& action) {
    const Combatant& caster = fight[action.by];
    const Sheet& sheet = caster.sheet;
    const Spell& spell = action.spell;
    const int pawns = pawnsUsed(sheet, rules.casting, action);
    const bool formulaic = isFormulaic(action);
    const bool effortless = action.method == Method::Effortless;
    const bool hasty = action.method == Method::Fast;
    const CastingTerms terms = termsOf(fight, action, rules.casting);
    // A printed score has allowed for it.
    const bool deficient = !terms.printed && usesDeficientArt(sheet, spell);
    const int spontaneousDivisor = effortless ? 5 : 2;
    const int mastery = formulaic ? masteryOf(sheet, spell) : 0;
    const bool dieCounts = !effortless || rules.casting.effortlessRollsDie;
    const int risked = 1 + pawns + action.botchDice + sheet.castingBotchDice +
                       auraBotchDice(fight.place.aura, caster) +
                       (hasty ? rules.casting.hasteBotchDice : 0);
    // Only mastery takes the last die away, and then no Flaw gives it back.
    const int botchDice =
        risked <= mastery
            ? 0
            : std::max(std::min(1, risked), risked + terms.effects.botchDice()) - mastery;
    const Modifiers piercing =
        modifiersOf(caster, occasionOf(Total::Penetration, caster, action, rules.casting));
    const int talent = sheet.penetration + piercing.sum() +
                       (spell.isMasteredFor(Mastery::Penetration) ? spell.mastery : 0);
    return {.caster = action.by,
            .method = formulaic ? Method::Formulaic : action.method,
            .level = spell.level,
            .terms = terms,
            .divisor = (formulaic ? 1 : spontaneousDivisor) * (deficient ? 2 : 1) *
                       terms.effects.divisor(),
            .deficient = deficient,
            .foreignAegis = aegisPenalty(fight, rules, caster),
            .pawns = pawns,
            .ritual = isRitual(rules.casting, action),
            .needed = formulaic ? spell.level - 10 : spell.level,
            .rollsDie = dieCounts || hasKnack(sheet, Knack::Unpredictable) ||
                        hasKnack(sheet, Knack::NeverExerts),
            .botchDice = std::max(hasKnack(sheet, Knack::Unpredictable) ? 1 : 0, botchDice),
            .finesse = {sheet.intelligence, sheet.finesse, actionPenalty(fight, action),
                        rules.casting.masteries ? preciseBonus(spell) : 0,
                        modifiersOf(caster, {.traits = {u"int", u"Finesse"}})},
            .talent = talent * action.multiplier,
            .levelCost = rules.casting.levelCostsPenetration ? spell.level : 0,
            .failedAbort = rules.casting.failedAbort,
            .zeroChoice = rules.casting.zeroChoice && !hasty,
            .warps = rules.casting.botchesWarp,
            .twilightFrom = hasKnack(sheet, Knack::TwilightProne) ? 1 : 2,
            .penetrationDivisor = piercing.divisor(),
            .toll = tollFor(sheet, action),
            .declared = action.declared > 0 ? std::max(action.declared, spell.level) : 0,
            .dieCounts = dieCounts,
            .forceless = action.forceless};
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
    casting.called = plan.rollsDie && table.wasCalled();
    if (plan.rollsDie && casting.die == 0 && plan.botchDice > 0 && !casting.called)
        resolveZero(plan, casting, confidence, table);
    else
        totalUp(plan, casting, table);
    if (const Toll& toll = plan.toll; casting.fatigue > 0)
        casting.fatigue = std::max(1, casting.fatigue * toll.factor + toll.more - toll.fewer);
    casting.fatigue += plan.toll.boost + divideUp(casting.shortfall, 5);
    casting.warping = plan.warps ? casting.botch : 0;
    casting.risksTwilight = casting.warping >= plan.twilightFrom;
    casting.longTerm = plan.ritual && casting.outcome != CastingOutcome::Aborted;
    return casting;
}

static void settleZero(Combatant& caster, const Casting& casting) {
    caster.status.warping += casting.warping;
    if (casting.risksTwilight)
        caster.status.twilightDue = std::max(caster.status.twilightDue, casting.warping);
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

Hurt payForCasting(Combatant& caster, const HarmRules& rules, const Casting& casting) {
    const int lost = loseFatigue(caster, casting.fatigue);
    if (casting.zero)
        settleZero(caster, casting);
    if (const int unpaid = casting.fatigue - lost;
        casting.shortfall > 0 && unpaid > 0 && !caster.sheet.tireless)
        return takeBlow(caster, rules,
                        casting.shortfall - 5 * (divideUp(casting.shortfall, 5) - unpaid));
    if (!casting.longTerm)
        return {};
    caster.status.longFatigue += lost;
    const int beyond = caster.sheet.tireless ? 0 : casting.fatigue - lost;
    return beyond == 0 ? Hurt{}
                       : takeWound(caster, rules,
                                   std::min(static_cast<Grade>(beyond - 1), Grade::Incapacitating));
}

} // namespace parma

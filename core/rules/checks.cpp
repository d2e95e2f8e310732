#include "rules/checks.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/abilities.h"
#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/mastery.h"
#include "rules/parma.h"
#include "rules/virtues.h"

namespace parma {
namespace {

void rollCheck(CheckResult& result, Purpose purpose, const Check& check, Table& table) {
    result.rolled = rollStress({.purpose = purpose,
                                .by = check.by,
                                .bonus = result.bonus() + check.modifier,
                                .botchDice = result.terms.botchDice(),
                                .ease = result.ease},
                               table);
}

/// Stamina + Concentration.
AbilityTerms enduranceOf(const Combatant& magus, Total total, int mastery = 0) {
    return {magus.sheet.stamina, magus.sheet.concentration, penaltyOf(magus), mastery,
            modifiersOf(magus, {.total = total, .traits = {u"sta", u"Concentration"}})};
}

CheckResult keepConcentration(Fight& fight, const Check& check, Table& table) {
    Combatant& caster = fight.edit(check.by);
    if (!isConcentrating(fight, check.by))
        throw Refusal{phrase(tr("%1 is concentrating on no spell."), caster.name())};
    const int due = std::exchange(caster.status.concentrationDue, 0);
    CheckResult result{
        .terms = enduranceOf(caster, Total::Concentration, steadinessOf(fight, check.by)),
        .ease = check.ease.value_or(due > 0 ? due : easeWhenDamaged - easierToKeepUp)};
    rollCheck(result, Purpose::Concentration, check, table);
    if (!result.passed())
        result.ended = endConcentration(fight, check.by);
    return result;
}

CheckResult answerInTime(Fight& fight, const Ruleset& rules, const Check& check, Table& table) {
    if (!rules.casting.timesFastCasting)
        throw Refusal{tr("A fast casting rolls for its speed only in the fifth edition.")};
    const Combatant* attacker = fight.find(check.against);
    const auto ease = check.ease || !attacker ? check.ease : attacker->status.initiative;
    Combatant& caster = fight.edit(check.by);
    requireMagus(caster);
    requireAbleToAct(caster);
    if (!ease)
        throw Refusal{tr("A fast casting has to reach the attacker’s initiative total. Roll "
                         "initiative, or give the total.")};
    if (caster.status.tooSlow)
        throw Refusal{phrase(tr("%1 has been too slow once already this round."), caster.name())};
    CheckResult result = planSpeed(caster, check.spell);
    result.ease = *ease;
    ++caster.status.fastCasts;
    rollCheck(result, Purpose::Speed, check, table);
    caster.status.tooSlow = !result.passed();
    return result;
}

CheckResult avoidTwilight(Fight& fight, const Check& check, Table& table) {
    Combatant& magus = fight.edit(check.by);
    const Sheet& sheet = magus.sheet;
    const int gained = std::exchange(magus.status.twilightDue, 0);
    if (gained == 0)
        throw Refusal{phrase(tr("%1 is in no danger of Twilight."), magus.name())};
    CheckResult result{.terms = enduranceOf(magus, Total::Twilight),
                       .extra = divideUp(artsInUse(sheet)[Art::Vi], 5)};
    if (!check.ease)
        result.twilight =
            rollStress({.purpose = Purpose::Twilight,
                        .bonus = warpingScoreOf(magus) + gained +
                                 abilityInUse(sheet, u"Enigmatic Wisdom") + fight.place.aura.level,
                        .botchDice = 0,
                        .against = check.by},
                       table);
    result.ease = result.twilight ? result.twilight->total() : check.ease.value_or(0);
    rollCheck(result, Purpose::Concentration, check, table);
    if (!result.passed()) {
        addEffect(magus, effectOf(Condition::Twilight));
        magus.status.twilightDepth = gained;
    }
    return result;
}

CheckResult steadyToCast(Fight& fight, const Check& check, Table& table) {
    Combatant& caster = fight.edit(check.by);
    requireMagus(caster);
    const int due = std::exchange(caster.status.castingDue, 0);
    if (due == 0 && !check.ease)
        throw Refusal{phrase(tr("Nothing has distracted %1 this round."), caster.name())};
    CheckResult result{.terms = enduranceOf(caster, Total::Concentration),
                       .ease = check.ease.value_or(due)};
    rollCheck(result, Purpose::Concentration, check, table);
    caster.status.unsteady = !result.passed();
    return result;
}

void setTwilightTime(Combatant& magus, TwilightTime time) {
    endCondition(magus, Condition::Twilight);
    Effect effect = effectOf(Condition::Twilight);
    effect.gist = twilightText(time);
    constexpr int roundsInTwoHours = 120 * roundsInMinute;
    constexpr std::array days{1, daysInMoon, daysInYear / 4, daysInYear, 7 * daysInYear};
    const auto step = static_cast<size_t>(time) - static_cast<size_t>(TwilightTime::Day);
    if (time == TwilightTime::Sun) {
        effect.duration = Duration::Sun;
    } else if (time < TwilightTime::Sun) {
        effect.duration = Duration::Rounds;
        effect.rounds = time == TwilightTime::Diameter ? diameterRounds : roundsInTwoHours;
    } else if (step < days.size()) {
        lastForDays(effect, days[step]);
    }
    if (time != TwilightTime::Moment)
        addEffect(magus, effect);
}

CheckResult comprehendTwilight(Fight& fight, const Check& check, Table& table) {
    Combatant& magus = fight.edit(check.by);
    const int depth = std::exchange(magus.status.twilightDepth, 0);
    if (depth == 0 || !hasCondition(magus, Condition::Twilight))
        throw Refusal{phrase(tr("%1 has no Twilight to comprehend."), magus.name())};
    const int score = warpingScoreOf(magus);
    CheckResult result{
        .terms = {magus.sheet.intelligence, abilityInUse(magus.sheet, u"Enigmatic Wisdom")}};
    if (!check.ease)
        result.twilight = rollStress({.purpose = Purpose::Twilight,
                                      .bonus = score,
                                      .botchDice = 1 + depth,
                                      .against = check.by},
                                     table);
    result.ease = result.twilight ? result.twilight->counted() : check.ease.value_or(0);
    result.rolled = rollStress({.purpose = Purpose::Trait,
                                .by = check.by,
                                .bonus = result.terms.sum() + check.modifier,
                                .botchDice = 1 + depth,
                                .ease = result.ease},
                               table);
    const int margin = result.passed()
                           ? std::max(0, result.rolled.total() - result.terms.ability - result.ease)
                           : 0;
    const int last = static_cast<int>(TwilightTime::Final);
    result.time = static_cast<TwilightTime>(
        std::clamp(std::clamp(score, 1, last) + result.rolled.botch - margin, 0, last));
    setTwilightTime(magus, *result.time);
    result.mark =
        rollStress({.purpose = Purpose::Plain, .against = check.by, .simple = true}, table).total();
    magus.status.warping += result.mark;
    return result;
}

} // namespace

QString twilightText(TwilightTime time) {
    const std::array texts{
        tr("It lasts a moment"),       tr("It lasts two minutes"),
        tr("It lasts two hours"),      tr("It lasts until the sun"),
        tr("It lasts a day"),          tr("It lasts a Moon"),
        tr("It lasts a season"),       tr("It lasts a year"),
        tr("It lasts seven years"),    tr("It lasts seven years and a stress die more"),
        tr("It is the Final Twilight")};
    return texts[static_cast<size_t>(time)];
}

CheckResult planSpeed(const Combatant& caster, const QString& spell) {
    constexpr int penaltyForEachEarlier = -6;
    return {.terms = {caster.sheet.quickness, caster.sheet.finesse, penaltyOf(caster),
                      quickBonus(caster.sheet, spell),
                      modifiersOf(caster, {.total = Total::Speed, .traits = {u"qik", u"Finesse"}})},
            .extra = penaltyForEachEarlier * caster.status.fastCasts};
}

CheckResult playCheck(Fight& fight, const Ruleset& rules, const Check& check, Table& table) {
    switch (check.kind) {
    case CheckKind::Concentration: return keepConcentration(fight, check, table);
    case CheckKind::Speed: return answerInTime(fight, rules, check, table);
    case CheckKind::Twilight: return avoidTwilight(fight, check, table);
    case CheckKind::Steadiness: return steadyToCast(fight, check, table);
    case CheckKind::Comprehension: return comprehendTwilight(fight, check, table);
    }
    return {};
}

} // namespace parma

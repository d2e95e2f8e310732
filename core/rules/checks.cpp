#include "rules/checks.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/mastery.h"
#include "rules/parma.h"
#include "rules/traits.h"

namespace parma {
namespace {

void rollCheck(CheckResult& result, Purpose purpose, const Check& check, Table& table) {
    result.rolled = rollStress({.purpose = purpose,
                                .by = check.by,
                                .bonus = result.terms.sum() + result.extra + check.modifier,
                                .ease = result.ease},
                               table);
}

CheckResult keepConcentration(Fight& fight, const Check& check, Table& table) {
    Combatant& caster = fight.edit(check.by);
    if (!isConcentrating(fight, check.by))
        throw Refusal{phrase(tr("%1 is concentrating on no spell."), caster.name())};
    const int due = std::exchange(caster.status.concentrationDue, 0);
    CheckResult result{.terms = {caster.sheet.stamina, caster.sheet.concentration,
                                 penaltyOf(caster), steadinessOf(fight, check.by)},
                       .ease = check.ease.value_or(due > 0 ? due : concentrationWhenWounded)};
    rollCheck(result, Purpose::Concentration, check, table);
    if (!result.passed())
        result.ended = endConcentration(fight, check.by);
    return result;
}

CheckResult answerInTime(Fight& fight, const Ruleset& rules, const Check& check, Table& table) {
    constexpr int penaltyForEachEarlier = -6;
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
    CheckResult result{.terms = {caster.sheet.quickness, caster.sheet.finesse, penaltyOf(caster),
                                 quickBonus(caster.sheet, check.spell)},
                       .extra = penaltyForEachEarlier * caster.status.fastCasts++,
                       .ease = *ease};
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
    CheckResult result{.terms = {sheet.stamina, sheet.concentration, penaltyOf(magus)},
                       .extra = divideUp(sheet.arts[Art::Vi], 5)};
    if (!check.ease)
        result.twilight =
            rollStress({.purpose = Purpose::Twilight,
                        .bonus = warpingScoreOf(magus) + gained +
                                 abilityOf(sheet, u"Enigmatic Wisdom") + fight.place.aura.level,
                        .botchDice = 0,
                        .against = check.by},
                       table);
    result.ease = result.twilight ? result.twilight->total() : check.ease.value_or(0);
    rollCheck(result, Purpose::Concentration, check, table);
    if (!result.passed())
        addEffect(magus, effectOf(Condition::Twilight));
    return result;
}

} // namespace

CheckResult playCheck(Fight& fight, const Ruleset& rules, const Check& check, Table& table) {
    if (check.kind == CheckKind::Concentration)
        return keepConcentration(fight, check, table);
    return check.kind == CheckKind::Speed ? answerInTime(fight, rules, check, table)
                                          : avoidTwilight(fight, check, table);
}

} // namespace parma

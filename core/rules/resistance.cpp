#include "rules/resistance.h"

#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/mastery.h"

namespace parma {

OwnBonus ownBonus(const Combatant& target, Art form, Rounding rounding) {
    if (target.status.ward > 0)
        return {BonusSource::Ward, fifth(target.status.ward, rounding)};
    const int might = hasMight(target) ? target.sheet.might : 0;
    if (target.isMagus() && (might == 0 || target.sheet.arts[form] >= might))
        return {BonusSource::Form, fifth(target.sheet.arts[form], rounding)};
    if (might > 0)
        return {BonusSource::Might, fifth(might, rounding)};
    return {};
}

Defences defencesOf(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const Combatant& target) {
    const int level = action.envelope > 0 ? action.envelope : levelInPlay(fight, action);
    const bool hasTalent = action.by != CombatantId::None && action.delivery != Delivery::Item;
    const Approach approach = approachOf(fight, rules, action, target);
    const bool byBook = rules.resistance.byBook && approach.mayBeResisted;
    Defences defences{
        approach,
        {.levelBonus = fifth(level, rules.resistance.rounding),
         .talent = hasTalent ? fight[action.by].sheet.penetration : 0,
         .own = ownBonus(target, action.spell.arts.form, rules.resistance.rounding),
         .rules = rules.resistance},
        byBook ? magicResistance(fight, target, action.spell.arts.form, !action.finalStrike)
               : std::nullopt,
        isBeyondHarm(target)};
    if (rules.casting.masteries && resistsDoubly(target.sheet, action.spell)) {
        defences.contest.own.value *= 2;
        if (defences.byBook)
            defences.byBook->doubled = true;
    }
    return defences;
}

std::variant<Outcome, Contest> Defences::after(const Passage& passage) const {
    if (passage.stopped())
        return Outcome::Stopped;
    if (approach.breaker)
        return Outcome::Through;
    if (immune)
        return Outcome::Immune;
    if (contest.rules.byBook)
        return byBook && passage.penetration <= byBook->total() ? Outcome::Resisted
                                                                : Outcome::Affected;
    Contest reached = contest;
    reached.shellsPassed = passage.shellsPassed();
    const bool hasRoll = reached.own.source != BonusSource::None || reached.shellsPassed > 0;
    if (!approach.mayBeResisted || !hasRoll)
        return Outcome::Affected;
    return reached;
}

} // namespace parma

#include "rules/resistance.h"

#include "rules/arithmetic.h"

namespace parma {

OwnBonus ownBonus(const Combatant& target, Art form, Rounding rounding) {
    if (target.status.ward > 0)
        return {BonusSource::Ward, fifth(target.status.ward, rounding)};
    if (target.isMagus())
        return {BonusSource::Form, fifth(target.sheet.arts[form], rounding)};
    if (target.sheet.kind == Kind::Creature && target.sheet.might > 0)
        return {BonusSource::Might, fifth(target.sheet.might, rounding)};
    return {};
}

Contest contestOf(const Fight& fight, const Settings& settings, const SpellAction& action,
                  const Combatant& target) {
    const int level = action.envelope > 0 ? action.envelope : levelInPlay(fight, action);
    const bool hasTalent = action.by != CombatantId::None && action.delivery != Delivery::Item;
    return {.levelBonus = fifth(level, settings.rounding),
            .talent = hasTalent ? fight[action.by].sheet.penetration : 0,
            .own = ownBonus(target, action.spell.arts.form, settings.rounding)};
}

std::variant<Outcome, Contest> afterPassage(const Approach& approach, const Passage& passage,
                                            Contest contest) {
    if (passage.stopped())
        return Outcome::Stopped;
    if (approach.breaker)
        return Outcome::Through;
    contest.shellsPassed = passage.shellsPassed();
    const bool hasRoll = contest.own.source != BonusSource::None || contest.shellsPassed > 0;
    if (!approach.mayBeResisted || !hasRoll)
        return Outcome::Affected;
    return contest;
}

} // namespace parma

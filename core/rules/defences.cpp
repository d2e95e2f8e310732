#include "rules/defences.h"

#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/resistance.h"
#include "rules/virtues.h"
#include "rules/wards.h"

namespace parma {

OwnBonus ownBonus(const Combatant& target, Art form, Rounding rounding) {
    if (target.status.ward > 0)
        return {BonusSource::Ward, fifth(target.status.ward, rounding)};
    const int might = hasMight(target) ? target.sheet.might : 0;
    if (target.isMagus() && (might == 0 || resistingForm(target.sheet, form) >= might))
        return {BonusSource::Form, fifth(resistingForm(target.sheet, form), rounding)};
    if (might > 0)
        return {BonusSource::Might, fifth(might, rounding)};
    return {};
}

const MagicResistance* figureIn(const LastDefence& defence) {
    const auto* threshold = std::get_if<Threshold>(&defence);
    return threshold && threshold->resistance ? &*threshold->resistance : nullptr;
}

Defences defencesOf(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const Combatant& target) {
    Defences defences = rules.resistance->defences(fight, rules, action, target);
    defences.immunity = immunityOf(fight, action, target);
    return defences;
}

std::variant<Outcome, Contest> Defences::after(const Passage& passage) const {
    if (passage.stopped())
        return Outcome::Stopped;
    if (approach.breaker)
        return Outcome::Through;
    if (immunity)
        return Outcome::Immune;
    const auto* contest = std::get_if<Contest>(&last);
    if (!contest) {
        const MagicResistance* figure = figureIn(last);
        return figure && passage.penetration <= figure->total() ? Outcome::Resisted
                                                                : Outcome::Affected;
    }
    Contest reached = *contest;
    reached.shellsPassed = passage.shellsPassed();
    const bool hasRoll = reached.own.source != BonusSource::None || reached.shellsPassed > 0;
    if (!approach.mayBeResisted || !hasRoll)
        return Outcome::Affected;
    return reached;
}

} // namespace parma

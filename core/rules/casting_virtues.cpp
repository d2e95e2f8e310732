#include "rules/casting_virtues.h"

#include "rules/condition.h"
#include "rules/mastery.h"
#include "rules/virtues.h"

namespace parma {

bool isFormulaic(const SpellAction& action) {
    return action.method == Method::Formulaic ||
           (action.method == Method::Fast && action.spell.isMasteredFor(Mastery::Fast));
}

bool isRitual(const CastingRules& rules, const SpellAction& action) {
    return rules.rituals && action.spell.ritual && action.method == Method::Formulaic;
}

Gestures gesturesOf(const Combatant& caster, const SpellAction& action) {
    return hasKnack(caster.sheet, Knack::Handless) ? Gestures::None : action.gestures;
}

Voice voiceOf(const Combatant& caster, const SpellAction& action) {
    return hasCondition(caster, Condition::Silenced) || hasKnack(caster.sheet, Knack::Mute)
               ? Voice::None
               : action.voice;
}

void addKnacks(CastingTerms& terms, const Combatant& caster, const SpellAction& action,
               const CastingRules& rules) {
    constexpr int bonusForQuiet = 5;
    constexpr int bonusForMethod = 3;
    const Sheet& sheet = caster.sheet;
    const auto add = [&](Knack knack, int by) {
        if (by > 0 && !sourceOf(sheet, knack).isEmpty())
            terms.effects.list << Modifier{sourceOf(sheet, knack), by};
    };
    const int voice = bonusFor(voiceOf(caster, action));
    const int gestures = bonusFor(gesturesOf(caster, action));
    const bool formulaic = isFormulaic(action);
    add(Knack::Methodical, formulaic && voice == 0 && gestures == 0 ? bonusForMethod : 0);
    add(Knack::Diedne, !formulaic && action.method != Method::Effortless
                           ? std::min(terms.technique, terms.form)
                           : 0);
    if (isRitual(rules, action) || action.ceremonial)
        return;
    const bool mastered = formulaic && rules.masteries;
    const int forVoice = -std::min(0, mastered ? subtletyBonus(action.spell, voice, 0) : voice);
    const int forGestures =
        -std::min(0, mastered ? subtletyBonus(action.spell, 0, gestures) : gestures);
    if (hasKnack(sheet, Knack::Deft, action.spell.arts.form)) {
        add(Knack::Deft, forVoice + forGestures);
        return;
    }
    add(Knack::Quiet, std::min(forVoice, bonusForQuiet * timesTaken(sheet, Knack::Quiet)));
    add(Knack::Subtle, forGestures);
}

QString flawAgainst(const Sheet& caster, const SpellAction& action) {
    if (action.delivery != Delivery::Cast || caster.virtues.isEmpty())
        return {};
    if ((action.vis > 0 || action.spell.ritual) && hasKnack(caster, Knack::Rigid))
        return sourceOf(caster, Knack::Rigid);
    if (action.method == Method::Effortless)
        return sourceOf(caster, Knack::AlwaysExerts);
    const bool exerts =
        action.method == Method::Spontaneous ||
        (action.method == Method::Fast && !action.spell.isMasteredFor(Mastery::Fast));
    return exerts ? sourceOf(caster, Knack::NeverExerts) : QString();
}

} // namespace parma

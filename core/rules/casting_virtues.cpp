#include "rules/casting_virtues.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/arithmetic.h"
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
    constexpr int bonusForLevel = 5;
    const Sheet& sheet = caster.sheet;
    const auto add = [&](Knack knack, int by) {
        if (by > 0 && !sourceOf(sheet, knack).isEmpty())
            terms.effects.list << Modifier{sourceOf(sheet, knack), by};
    };
    const int voice = bonusFor(voiceOf(caster, action));
    const int gestures = bonusFor(gesturesOf(caster, action));
    const bool formulaic = isFormulaic(action);
    add(Knack::Methodical, formulaic && voice == 0 && gestures == 0 ? bonusForMethod : 0);
    add(Knack::LifeBoost, formulaic ? bonusForLevel * action.boost : 0);
    if (hasKnack(sheet, Knack::ShortRanged) && action.spell.range > SpellRange::Touch &&
        action.spell.range != SpellRange::Special)
        terms.effects.list << Modifier{.source = sourceOf(sheet, Knack::ShortRanged),
                                       .halves = true};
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

static QString incompatibilityOf(const Sheet& caster, const Spell& spell) {
    QString flaw;
    forEachBoon(caster, [&](const Boon& boon) {
        if (boon.knack != Knack::Incompatible)
            return;
        const QList<Art> arts =
            spell.requisites +
            QList{spell.arts.technique.value_or(spell.arts.form), spell.arts.form};
        for (const Art technique : arts)
            for (const Art form : arts)
                if (isTechnique(technique) && !isTechnique(form) &&
                    (boon.source.contains(abbreviation(Arts{technique, form})) ||
                     boon.source.contains(fullName(technique) + ' ' + fullName(form))))
                    flaw = boon.source;
    });
    return flaw;
}

QString flawAgainst(const Sheet& caster, const SpellAction& action) {
    if (action.delivery != Delivery::Cast || caster.virtues.isEmpty())
        return {};
    if ((action.vis > 0 || action.spell.ritual) && hasKnack(caster, Knack::Rigid))
        return sourceOf(caster, Knack::Rigid);
    if (const QString flaw = incompatibilityOf(caster, action.spell); !flaw.isEmpty())
        return flaw;
    if (!isFormulaic(action) && !action.ceremonial && hasKnack(caster, Knack::OnlyCeremonial))
        return sourceOf(caster, Knack::OnlyCeremonial);
    if (action.method == Method::Effortless)
        return sourceOf(caster, Knack::AlwaysExerts);
    return isFormulaic(action) ? QString() : sourceOf(caster, Knack::NeverExerts);
}

Toll tollFor(const Sheet& caster, const SpellAction& action) {
    if (caster.virtues.isEmpty())
        return {};
    return {.factor = hasKnack(caster, Knack::Enfeebled) ? 2 : 1,
            .more = timesTaken(caster, Knack::Vulnerable),
            .fewer = timesTaken(caster, Knack::Withstands),
            .boost = isFormulaic(action) ? action.boost : 0,
            .mythic = hasKnack(caster, Knack::Mythic)};
}

void requireVirtuesFor(const Combatant& caster, const SpellAction& action) {
    if (const QString flaw = flawAgainst(caster.sheet, action); !flaw.isEmpty())
        throw Refusal{phrase(tr("%1 has %2, and cannot cast in that way."), caster.name(), flaw)};
    if (action.boost > 0 && !(isFormulaic(action) && hasKnack(caster.sheet, Knack::LifeBoost)))
        throw Refusal{tr("Only Life Boost spends Fatigue on a casting, and only on a formulaic "
                         "spell or a ritual.")};
    if (action.boost > fatigueToSpare(caster) + 1)
        throw Refusal{phrase(tr("%1 has %2 of Fatigue to spend. For more, add a modifier, and deal "
                                "the damage as a hazard."),
                             caster.name(), levelsText(fatigueToSpare(caster) + 1))};
    if (action.declared > 0 &&
        !(action.method == Method::Spontaneous && hasKnack(caster.sheet, Knack::LifeLinked)))
        throw Refusal{tr("Only Life-Linked Spontaneous Magic declares a level, and only for a "
                         "tiring spontaneous spell.")};
}

int pawnsForRitual(const Sheet& caster, int level) {
    const int usual = divideUp(magnitude(level), hasKnack(caster, Knack::Mercurian) ? 2 : 1);
    return hasKnack(caster, Knack::Wasteful) ? divideUp(4 * usual, 3) : usual;
}

int pawnsThatCount(const Sheet& caster, int pawns) {
    return hasKnack(caster, Knack::Wasteful) ? pawns - divideUp(pawns, 4) : pawns;
}

Spell asLasting(const Sheet& caster, Spell spell) {
    using enum SpellDuration;
    if (hasKnack(caster, Knack::ShortLived) && spell.duration)
        spell.duration = spell.duration == Year   ? Moon
                         : spell.duration == Moon ? Sun
                         : spell.duration == Sun  ? Diameter
                                                  : *spell.duration;
    return spell;
}

void sufferForCasting(Combatant& caster) {
    if (hasKnack(caster.sheet, Knack::Painful))
        caster.status.pain =
            std::min(caster.status.pain + 1, caster.sheet.fatigueTrack.length() - 1);
    if (hasKnack(caster.sheet, Knack::Disorientating))
        addEffect(caster, {.name = sourceOf(caster.sheet, Knack::Disorientating),
                           .duration = Duration::Rounds,
                           .rounds = 1,
                           .does = {{part::Impose{Condition::Stunned}}},
                           .late = true});
}

} // namespace parma

#include "rules/printed_score.h"

#include "model/fight.h"
#include "model/limits.h"
#include "rules/arithmetic.h"
#include "rules/casting.h"

#include <algorithm>

namespace parma {
namespace {

std::optional<int> scorePlus(std::optional<int> score, int change) {
    return score ? std::optional(std::clamp(*score + change, -limits::number, limits::number))
                 : std::nullopt;
}

} // namespace

int scoreFromArts(const Sheet& sheet, Spell spell) {
    constexpr CombatantId caster{1};
    Fight alone;
    alone.combatants << Combatant{.id = caster, .sheet = sheet};
    spell.score.reset();
    const CastingPlan plan = planCasting(alone, Settings{}, {.by = caster, .spell = spell});
    const CastingTerms& terms = plan.terms;
    return divideDown(terms.technique + terms.form + terms.characteristic + terms.focus +
                          terms.mastery,
                      plan.divisor);
}

std::optional<int> movedScore(const Sheet& sheet, const Spell& before, const Spell& after) {
    return scorePlus(before.score, scoreFromArts(sheet, after) - scoreFromArts(sheet, before));
}

Sheet withScoresMoved(const Sheet& before, Sheet after) {
    const Sheet edited = after;
    for (Spell& spell : after.spells)
        if (spell.score)
            spell.score =
                scorePlus(spell.score, scoreFromArts(edited, spell) - scoreFromArts(before, spell));
    return after;
}

} // namespace parma

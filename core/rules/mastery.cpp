#include "rules/mastery.h"

#include <algorithm>

namespace parma {
namespace {

/// Spells of one name and the same Arts are similar, whatever their levels.
bool isSimilar(const Spell& one, const Spell& other) {
    return one.arts == other.arts && !one.name.isEmpty() &&
           one.name.compare(other.name, Qt::CaseInsensitive) == 0;
}

} // namespace

SpellAction asMastered(const Fight& fight, const Ruleset& rules, SpellAction action) {
    if (action.delivery != Delivery::Cast || !rules.casting.masteries)
        return action;
    Spell& spell = action.spell;
    for (const Spell& known : fight[action.by].sheet.spells) {
        if (known.mastery <= spell.mastery || !known.isMasteredFor(Mastery::Adaptive) ||
            !isSimilar(known, spell))
            continue;
        if (spell.score)
            *spell.score += known.mastery - spell.mastery;
        spell.mastery = known.mastery;
        spell.masteries = known.masteries;
    }
    return action;
}

int subtletyBonus(const Spell& spell, int forVoice, int forGestures) {
    constexpr int bonusForQuiet = 5;
    if (forVoice < 0)
        forVoice = std::min(0, forVoice + bonusForQuiet * spell.timesMasteredFor(Mastery::Quiet));
    return forVoice + (forGestures < 0 && spell.isMasteredFor(Mastery::Still) ? 0 : forGestures);
}

int imperturbableBonus(const Spell& spell) {
    return spell.isMasteredFor(Mastery::Imperturbable) ? spell.mastery : 0;
}

int preciseBonus(const Spell& spell) {
    return spell.timesMasteredFor(Mastery::Precise);
}

int finesseBotchDice(const AbilityTerms& terms, int extra) {
    const int dice = terms.effects.stressBotchDice(extra);
    return std::max(std::min(1, dice), dice - terms.mastery);
}

int unravellingBonus(const Spell& spell) {
    return spell.isMasteredFor(Mastery::Unravelling) ? 3 * spell.mastery : 0;
}

int quickBonus(const Sheet& caster) {
    int best = 0;
    for (const Spell& spell : caster.spells)
        best = std::max(best, spell.timesMasteredFor(Mastery::Quick));
    return best;
}

int quickBonus(const Sheet& caster, const QString& spell) {
    const auto found = std::ranges::find(caster.spells, spell, label);
    return found != caster.spells.end() && found->isMasteredFor(Mastery::Fast)
               ? found->timesMasteredFor(Mastery::Quick)
               : 0;
}

bool resistsDoubly(const Sheet& target, const Spell& spell) {
    return std::ranges::any_of(target.spells, [&](const Spell& known) {
        return known.isMasteredFor(Mastery::MagicResistance) && isSimilar(known, spell);
    });
}

} // namespace parma

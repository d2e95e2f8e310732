#pragma once

#include "rules/dice.h"
#include "rules/shells.h"

#include <variant>

/// The resistance roll.
namespace parma {

enum class BonusSource { None, Form, Might, Ward };

struct OwnBonus {
    BonusSource source = BonusSource::None;
    int value = 0;
};

OwnBonus ownBonus(const Combatant& target, Art form, Rounding rounding);

/// The bonuses on each side of the roll.
struct Contest {
    int levelBonus = 0;
    int talent = 0;
    OwnBonus own;
    int shellsPassed = 0;

    int spellBonus() const { return levelBonus + talent; }
    int targetBonus() const { return own.value + shellsPassed; }
};

/// The contest between this spell and this target, before any shell is passed.
Contest contestOf(const Fight& fight, const Settings& settings, const SpellAction& action,
                  const Combatant& target);

/// What follows a passage: the outcome, or the contest that will decide it.
std::variant<Outcome, Contest> afterPassage(const Approach& approach, const Passage& passage,
                                            Contest contest);

/// The botch dice behind each of the two dice.
constexpr int resistanceBotchDice = 1;

/// Inline, because the odds call it for every pair of dice.
inline Outcome judgeContest(const Rolled& spell, const Rolled& target, DoubleBotch doubleBotch) {
    bool resisted = target.total() > spell.total();
    if (spell.botch > 0 && target.botch > 0)
        resisted = doubleBotch == DoubleBotch::SpellFails;
    else if (spell.botch > 0 || target.botch > 0)
        resisted = spell.botch > 0;
    return resisted ? Outcome::Resisted : Outcome::Affected;
}

} // namespace parma

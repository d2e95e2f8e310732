#pragma once

#include "rules/book_resistance.h"
#include "rules/dice.h"
#include "rules/ruleset.h"
#include "rules/shells.h"

#include <variant>

/// What a spell meets at its target, and the resistance roll.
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
    ShellRules rules;

    int spellBonus() const { return levelBonus + talent; }
    int targetBonus() const { return own.value + shellsPassed; }
};

/// A figure that the penetration must exceed, with no roll.
struct Threshold {
    std::optional<MagicResistance> resistance; ///< none if the target has none, or waives it
};

/// What decides a spell that is past the Aegis and the shells. A contest is as it stands before any
/// shell is passed.
using LastDefence = std::variant<Contest, Threshold>;

/// Null unless there is a figure to exceed.
const MagicResistance* figureIn(const LastDefence& defence);

/// All that stands between one spell and one target. Play, the odds, the preview and the advisor
/// all ask this.
struct Defences {
    Approach approach;
    LastDefence last;
    std::optional<QString> immunity; ///< why it can do nothing to him

    /// What follows a passage: the outcome, or the contest that will decide it.
    std::variant<Outcome, Contest> after(const Passage& passage) const;
};

Defences defencesOf(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const Combatant& target);

/// The botch dice behind each of the two dice.
constexpr int resistanceBotchDice = 1;

/// Inline, because the odds call it for every pair of dice.
inline Outcome judgeContest(const Rolled& spell, const Rolled& target, const ShellRules& rules) {
    bool resisted = target.total() > spell.total();
    if (spell.botch > 0 && target.botch > 0)
        resisted = rules.doubleBotch == DoubleBotch::SpellFails;
    else if (spell.botch > 0 || target.botch > 0)
        resisted = spell.botch > 0;
    return resisted ? Outcome::Resisted : Outcome::Affected;
}

} // namespace parma

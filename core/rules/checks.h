#pragma once

#include "rules/effects.h"

/// Rolls that a spell calls for, and that are steps of their own.
namespace parma {

enum class CheckKind { Concentration, Speed, Twilight, Steadiness, Comprehension };

struct Check {
    CheckKind kind = CheckKind::Concentration;
    CombatantId by = CombatantId::None;
    CombatantId against = CombatantId::None; ///< whom a fast casting answers
    std::optional<int> ease;                 ///< in place of the one that the rules give
    int modifier = 0;
    QString spell; ///< the one on his sheet that he means to fast-cast
};

/// How long a Twilight lasts, by the steps of the book's table.
enum class TwilightTime {
    Moment,
    Diameter,
    TwoHours,
    Sun,
    Day,
    Moon,
    Season,
    Year,
    SevenYears,
    OverSevenYears,
    Final
};
QString twilightText(TwilightTime time);

struct CheckResult {
    AbilityTerms terms;
    int extra = 0; ///< for earlier fast castings, or the Vim bonus against Twilight
    Rolled rolled;
    std::optional<Rolled> twilight; ///< its own roll, which is the ease
    int ease = 0;
    QList<Expired> ended;
    std::optional<TwilightTime> time;
    int mark = 0; ///< the Warping points that a Twilight leaves

    int bonus() const { return terms.sum() + extra; }
    bool passed() const { return rolled.meets(ease); }
};

/// The roll for the speed of his next fast casting, up to its die and its ease.
CheckResult planSpeed(const Combatant& caster, const QString& spell = {});
/// Throws a Refusal if nothing calls for it.
CheckResult playCheck(Fight& fight, const Ruleset& rules, const Check& check, Table& table);

} // namespace parma

#pragma once

#include "rules/attack.h"

/// The exact odds of a blow.
namespace parma {

struct AttackOdds {
    double missed = 0; ///< botches too
    double unharmed = 0;
    /// By the grade of the first blow or, with Body levels, by the levels that it costs, from 1
    /// to 5.
    std::array<double, allGrades.size()> grades{};
};

/// Throws a Refusal if the rules forbid the attack. A grapple that holds counts as the first grade.
AttackOdds oddsOf(const Fight& fight, const Ruleset& rules, const Attack& attack);
/// Each result that can happen, by name, the mildest first.
QList<std::pair<QString, double>> namedChances(const AttackOdds& odds, const HarmRules& rules,
                                               Manner manner);

} // namespace parma

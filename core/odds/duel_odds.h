#pragma once

#include "rules/certamen_fifth.h"

namespace parma {

/// The exact odds of an attack in fifth-edition Certamen.
struct DuelOdds {
    double hits = 0;
    QList<double>
        fatigue; ///< the chance of each number of levels, from none to all that he has left

    double knocksOut() const { return fatigue.last(); }
    double meanFatigue() const;
};

/// Throws a Refusal if the rules forbid the attack.
DuelOdds oddsOf(const Fight& fight, const Ruleset& rules, const DuelAttack& attack);
/// The chance that the answer which an opening leaves, made with no vis, comes and hits.
double chanceOfAnswer(const Fight& fight, const Ruleset& rules, const DuelAttack& opening);

} // namespace parma

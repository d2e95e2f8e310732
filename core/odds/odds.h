#pragma once

#include "rules/resistance.h"
#include "rules/ruleset.h"

/// Exact odds. They take every path through the same functions that play takes one path through.
namespace parma {

struct Odds {
    double notCast = 0;
    std::array<double, allOutcomes.size()> outcomes{};
    QList<double> falls;  ///< for each of the target's listed shells
    double shakenOff = 0; ///< the part of `Affected` in which the target makes the roll to resist

    double operator[](Outcome outcome) const { return outcomes[static_cast<size_t>(outcome)]; }
    double& operator[](Outcome outcome) { return outcomes[static_cast<size_t>(outcome)]; }
};

/// Throws a Refusal if the rules forbid the action. The choices are those made on a zero.
/// For a multiple casting, the outcome is the best among the copies at that target.
Odds oddsOf(const Fight& fight, const Ruleset& rules, const SpellAction& action, CombatantId target,
            const ZeroChoice& choice = {}, const std::optional<ZeroChoice>& forEnvelope = {});

/// The chance that the spell wins the resistance roll.
double chanceToAffect(const Contest& contest);

struct ZeroOdds {
    double cast = 0;
    double aborted = 0;
    double failed = 0;
    double botched = 0;
};

/// What a choice is likely to bring, once the casting die shows a zero.
ZeroOdds oddsAtZero(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const ZeroQuestion& question, const ZeroChoice& choice);

/// "12.5%". Only what is impossible reads 0%, and only what is certain reads 100%.
QString chanceText(double chance);
/// The same, for one outcome among all the others.
QString chanceText(const Odds& odds, Outcome outcome);
/// "Not cast 3.4% · Stopped 37.6% · ...", without what cannot happen.
QString summary(const Odds& odds);

} // namespace parma

#pragma once

#include "model/fight.h"
#include "rules/dice.h"
#include "rules/ruleset.h"

/// Certamen in the fourth edition: both roll at once, and the winner carries or spends his margin.
namespace parma {

struct Exchange {
    int challengerVis = 0;
    int defenderVis = 0;
};

/// The bonus to one duellist's roll in an exchange.
struct DuelTerms {
    int intelligence = 0;
    int technique = 0;
    int form = 0;
    int certamen = 0;
    int vis = 0;
    int carried = 0;
    int penalty = 0;

    int sum() const { return intelligence + technique + form + certamen + vis + carried + penalty; }
};

DuelTerms duelTerms(const Duel& duel, const Combatant& duellist, int pawns);

struct SpentMargin {
    AbilityTerms attackTerms; ///< besides the margin
    AbilityTerms defenceTerms;
    Rolled attack;
    Rolled defence;
    int fatigue = 0;
};

struct ExchangeResult {
    std::array<DuelTerms, 2> terms; ///< the challenger's, then the defender's
    std::array<Rolled, 2> rolls;
    CombatantId winner = CombatantId::None; ///< None on a tie
    int margin = 0;
    std::optional<SpentMargin> spent;
};

/// Throws a Refusal if the rules forbid it.
void requireLegal(const Fight& fight, const Ruleset& rules, const Exchange& exchange);
ExchangeResult playExchange(Fight& fight, const Ruleset& rules, const Exchange& exchange,
                            Table& table);

} // namespace parma

#pragma once

#include "model/fight.h"
#include "rules/dice.h"
#include "rules/ruleset.h"

namespace parma {

struct Exchange {
    int challengerVis = 0;
    int defenderVis = 0;
};

/// Throws a Refusal unless two magi who can act agree a Technique and a Form.
void beginDuel(Fight& fight, CombatantId challenger, CombatantId defender, const Arts& arts);

/// The duel that is still being fought; throws a Refusal if there is none.
const Duel& runningDuel(const Fight& fight);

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

/// A botched Certamen roll counts as 0.
int duelTotal(const Rolled& rolled);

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

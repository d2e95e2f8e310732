#include "rules/turn_loop.h"

namespace parma {

void passRounds(Fight& fight, const Ruleset& rules, Table& table, Witness& witness, int count,
                bool sun) {
    for (int left = count; left > 0; --left) {
        if (sun && left == 1)
            fight.clock.sunIn = 1;
        const QList<Repetition> repeated = repeatEffects(fight, rules, table);
        witness.repeated(repeated, settleAftermath(fight, rules));
        witness.closed(endRound(fight, rules));
    }
    witness.opened(rollForNewRound(fight, rules, table));
}

bool nextTurn(Fight& fight, const Ruleset& rules, Table& table, Witness& witness,
              std::optional<qsizetype>& bookmark) {
    if (passTurn(fight, bookmark))
        return true;
    passRounds(fight, rules, table, witness);
    return false;
}

} // namespace parma

#pragma once

#include "rules/aftermath.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

namespace parma {

/// What happens between one turn and the next, in play and in a rehearsal alike.

/// Is told of each stage while the fight stands as that stage left it. Play puts it into words, and
/// a rehearsal counts.
class Witness {
public:
    virtual ~Witness() = default;

    virtual void repeated(const QList<Repetition>& /*effects*/, const Aftermath& /*aftermath*/) {}
    virtual void closed(const RoundEnd& /*end*/) {}
    virtual void opened(const QList<InitiativeRoll>& /*rolls*/) {}
};

/// Ends that many rounds, and opens the one after. With `sun`, the last of them ends with the sun.
void passRounds(Fight& fight, const Ruleset& rules, Table& table, Witness& witness, int count = 1,
                bool sun = false);

/// Ends the present turn, and with the last one the round. False if the round has ended. `bookmark`
/// is that of passTurn.
bool nextTurn(Fight& fight, const Ruleset& rules, Table& table, Witness& witness,
              std::optional<qsizetype>& bookmark);

} // namespace parma

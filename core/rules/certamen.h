#pragma once

#include "model/fight.h"
#include "rules/ruleset.h"

/// How a duel begins and ends, in either edition.
namespace parma {

/// Throws a Refusal unless two magi who can act agree a Technique and a Form.
void beginDuel(Fight& fight, CombatantId challenger, CombatantId defender, const Arts& arts);

/// The duel that is still being fought; throws a Refusal if there is none.
const Duel& runningDuel(const Fight& fight);
/// The same, and throws a Refusal if he is not in it.
const Duel& duelOf(const Fight& fight, CombatantId duellist);

/// In the fifth edition he earns a Final Strike only if his opponent is unconscious.
Duel winDuel(Fight& fight, const Ruleset& rules, CombatantId victor);

} // namespace parma

#pragma once

#include "rules/aftermath.h"
#include "rules/attack.h"
#include "rules/certamen_fifth.h"
#include "rules/certamen_fourth.h"
#include "rules/distance.h"
#include "rules/spell.h"

/// The one way in to the rules of a turn. It makes no sentence of the chronicle and no JSON.
namespace parma {

using Action = std::variant<SpellAction, Attack, Disengage, Exchange, DuelAttack, Go>;

/// Every die and every term of what happened.
struct Report {
    std::variant<SpellResult, AttackResult, DisengageResult, ExchangeResult, DuelAttackResult,
                 GoResult>
        deed;
    Aftermath aftermath;
};

/// Throws a Refusal if the rules forbid it, and lets through whatever the table throws.
Report act(Fight& fight, const Ruleset& rules, const Action& action, Table& table);
/// Why the rules forbid it; empty if they do not.
QString whyNot(const Fight& fight, const Ruleset& rules, const Action& action);
/// All on his sheet that he may use on that target now.
QList<Action> legalActions(const Fight& fight, const Ruleset& rules, CombatantId who,
                           CombatantId target);

} // namespace parma

#pragma once

#include "model/fight.h"
#include "rules/effects.h"
#include "rules/ruleset.h"

/// What follows when someone is put out of action, however that came about.
namespace parma {

struct Aftermath {
    std::optional<Duel> duelEnded; ///< with no victor if both are down
    QList<Group> groupsBroken;
    QList<CombatantId> freed; ///< from the grapple of someone who is down
    QList<Expired> lapsed;    ///< what he concentrated on
};

Aftermath settleAftermath(Fight& fight, const Ruleset& rules);

} // namespace parma

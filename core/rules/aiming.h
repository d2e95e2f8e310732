#pragma once

#include "model/spell_action.h"
#include "rules/defence.h"

/// An aimed spell has to hit.
namespace parma {

struct AimPlan {
    CombatantId by = CombatantId::None;
    AbilityTerms terms;
    int spread = 0; ///< for the targets of a multiple casting
    CombatPlan defence;

    int bonus() const { return terms.sum() + spread; }
};

struct Aiming {
    AimPlan plan;
    Rolled aim;
    CombatRoll defence;

    bool hits() const { return aim.botch == 0 && aim.total() > defence.total; }
};

AimPlan planAim(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                CombatantId target);
Aiming rollAim(const AimPlan& plan, Table& table);

} // namespace parma

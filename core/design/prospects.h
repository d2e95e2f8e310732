#pragma once

#include "design/wish.h"
#include "play/history.h"
#include "rules/ruleset.h"

/// What a caster can make of a spell that he does not know.
namespace parma {

/// Who wishes, and at whom.
struct Caster {
    const Fight& fight;
    Ruleset rules;
    CombatantId who = CombatantId::None;
    QList<CombatantId> likelyTargets; ///< the likeliest first
    bool inHaste = false;
};

/// The cheapest way to a fair chance.
struct Remedy {
    QString text;
    SpellAction action;
    double chance = 0;
};

struct Prospect {
    SpellAction action; ///< with no target
    CombatantId target = CombatantId::None;
    double tiring = 0; ///< the chances that it is cast
    double untiring = 0;
    double lands = 0;      ///< that it is cast in the action's own way, and takes effect
    bool resisted = false; ///< something of the target's may stop it
    QString immunity;
    std::optional<Remedy> remedy;
};

/// It is cast without Fatigue where that is no worse.
Prospect prospectOf(const Caster& caster, SpellAction action);
/// For each answer, the strongest that he can count on.
QList<Prospect> prospectsOf(const Caster& caster, const Wish& wish, int most);
/// What he can reach on the likeliest target, the most telling first.
QList<Prospect> whatIsInReach(const Caster& caster, int most);

/// A greater spell that the total of the latest one would have cast.
struct Raising {
    QString text;
    SpellAction action;
};
QList<Raising> raisingsOf(const History& history);

} // namespace parma

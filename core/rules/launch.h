#pragma once

#include "model/saga.h"
#include "rules/casting.h"
#include "rules/ruleset.h"

#include <variant>

/// All that comes before a spell flies, as stages with small results. Play takes one path through
/// them; the odds take every path, and merge equal results between stages.
namespace parma {

/// Throws a Refusal if the rules forbid the action. No die has been rolled by then.
void requireLegal(const Fight& fight, const Ruleset& rules, const SpellAction& action);
/// The part of that which is quick to ask: he has the Might and the uses, has not been too slow,
/// and no Flaw forbids it.
bool hasMeansFor(const Combatant& caster, const SpellAction& action);

/// What the book forbids and tables bend.
QStringList warningsOf(const Fight& fight, const Ruleset& rules, const SpellAction& action);

/// The most copies that one casting may send; 1 if it is not mastered for that.
int mostCopies(const Spell& spell);

/// Of the Concentration roll to cast while rebuilding.
constexpr int rebuildingEase = 12;
/// The bonus to that roll, and to an envelope's.
AbilityTerms concentrationToCast(const Fight& fight, const Ruleset& rules,
                                 const SpellAction& action);

/// A creature's power.
struct PowerPlan {
    CombatantId by = CombatantId::None;
    int might = 0;
    int costPenalty = 0;
    int talent = 0;
    bool rollsDie = true;

    int aura = 0;
    int foreignAegis = 0;

    int bonus() const { return might + costPenalty + talent + aura + foreignAegis; }
};

struct ConcentrationPlan {
    Roll roll;
    AbilityTerms terms;
};

using Stage = std::variant<ConcentrationPlan, CastingPlan, PowerPlan>;
/// A Casting for a CastingPlan, and a Rolled for the others.
using StageResult = std::variant<Rolled, Casting>;

/// How the launch stands between stages.
struct Launch {
    CastingOutcome outcome = CastingOutcome::Cast; ///< anything else ends it
    int penetration = 0;
    int confidence = 0; ///< still at hand

    bool goesOn() const { return outcome == CastingOutcome::Cast; }
    bool operator==(const Launch&) const = default;
};

struct LaunchPlan {
    Launch start;
    QList<Stage> stages;
    int foreignAegis = 0; ///< already taken off an item's penetration
};

LaunchPlan planLaunch(const Fight& fight, const Ruleset& rules, const SpellAction& action);

/// Plays stage `index`, and moves `launch` on. Changes nothing else.
StageResult playStage(const LaunchPlan& plan, qsizetype index, Launch& launch, Table& table);

/// Takes what the stages played have cost: rebuilding, vis, Fatigue, Confidence and Might points.
/// Returns any wound that it cost.
Hurt payForLaunch(Fight& fight, const Ruleset& rules, const SpellAction& action,
                  const LaunchPlan& plan, const QList<StageResult>& results);

/// The penetration of a spell that flies, if the die that decides it counts `die`.
int penetrationWithDie(const LaunchPlan& plan, int die);

} // namespace parma

#pragma once

#include "rules/aiming.h"
#include "rules/harm.h"
#include "rules/launch.h"
#include "rules/parts.h"
#include "rules/resistance.h"
#include "rules/ruleset.h"

/// One spell, from the first Concentration roll to the last wound.
namespace parma {

struct ResistanceRoll {
    Contest contest;
    Rolled spell;
    Rolled target;
};

/// What the spell did at one target.
struct Impact {
    CombatantId target = CombatantId::None;
    Exemption exemption = Exemption::None;
    Shells shellsBefore;
    Passage passage;
    ShellsFall falling = ShellsFall::AtOnce;
    std::optional<ResistanceRoll> roll;
    Outcome outcome = Outcome::Stopped;
    bool overruled = false;
    LastDefence last;
    std::optional<Aiming> aiming;
    std::optional<QString> immunity;
    bool deflected = false;
    Consequences done;
    std::optional<int> stripped; ///< of his Might score
    int mightLeft = 0;
};

struct SpellResult {
    LaunchPlan plan;
    QList<StageResult> stages; ///< those that were played
    Launch launch;
    QList<Impact> impacts; ///< none if the spell did not fly
    Passage atAegis;       ///< of a breaker that has no other target
    bool casterFainted = false;
    QList<Hurt> strain;              ///< the wounds that a ritual cost him
    std::optional<int> warpingScore; ///< his, if it has risen
    /// Of a multiple casting. `stages` then holds only any Concentration roll, `impacts` those of
    /// all the copies, and `launch` is that of the last to fly, or else of the last.
    QList<SpellResult> copies;

    /// The magnitude of a botched casting or power.
    int botch() const;
};

SpellResult playSpell(Fight& fight, const Ruleset& rules, const SpellAction& action, Table& table);

} // namespace parma

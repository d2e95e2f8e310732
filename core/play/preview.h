#pragma once

#include "model/saga.h"
#include "rules/act.h"
#include "rules/launch.h"
#include "rules/repertoire.h"
#include "rules/resistance.h"

/// What can be told of a spell before any die is rolled.
namespace parma {

/// One defence in a spell's way, with the penetrations that decide it.
struct Gate {
    QString name;
    int passedAbove = 0;
    std::optional<int> fallsAbove; ///< absent if no penetration fells it
    bool breaks = false;           ///< a breaker fells it on reaching it
};

struct PathPreview {
    QString refusal; ///< if not empty, the rest means nothing
    int beforeDice = 0;
    bool rollsDie = false;
    int likely = 0;  ///< the penetration with a middling die
    Passage passage; ///< at that penetration
    QList<Gate> gates;
    std::variant<Outcome, Contest> beyond; ///< for a spell that passes every gate
};

/// False for a strike whose penetration has not been called out yet.
inline bool knowsPenetration(const SpellAction& action) {
    return action.delivery != Delivery::Strike || action.penetration;
}

PathPreview previewPath(const Saga& saga, const SpellAction& action, CombatantId target);

/// The figure that a spell list shows: a casting total or a penetration, before the die.
int standingTotal(const Saga& saga, const SpellAction& action);

} // namespace parma

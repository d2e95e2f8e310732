#pragma once

#include "rehearsal/clever.h"
#include "rehearsal/encounter.h"
#include "rehearsal/plan.h"
#include "rehearsal/tactician.h"
#include "rules/ending.h"

#include <atomic>

/// One fight of a rehearsal, from its start to its end.
namespace parma {

/// Each run has dice of its own, so it comes out the same on any thread, and again later.
Dice diceForRun(const RehearsalPlan& plan, int run);

/// Where a run is played: on a bare fight for its figures, or as steps for its chronicle.
class Field {
public:
    virtual ~Field() = default;

    virtual const Fight& fight() const = 0;
    virtual void play(const Action& action) = 0;
    virtual void play(const Check& check) = 0;
    virtual void play(const BreakFree& command) = 0;
    virtual void play(const Guard& command) = 0;
    virtual void play(const SetRebuilding& command) = 0;
    virtual void play(const RollInitiative& command) = 0;
    virtual void play(NextTurn command) = 0;
    /// False only if nobody is keeping a spell up.
    virtual bool mayConcentrate() const { return true; }
};

/// Whoever chooses for the combatants. Each thread has its own.
struct Tacticians {
    Tacticians(const Encounter& encounter, const RehearsalPlan& given);

    RehearsalPlan plan;
    Tactician simple;
    std::optional<CleverTactician> clever; ///< if anyone is
};

struct RunEnd {
    Ending ending = Ending::Undecided;
    int rounds = 0;  ///< begun
    int refused = 0; ///< turns lost to a choice that the rules forbade
};

/// The field must roll `dice` too. If `stop` is set, it breaks off with a result of no meaning.
RunEnd playRun(Field& field, const Encounter& encounter, Tacticians& tacticians, Dice& dice,
               const std::atomic<bool>& stop);

/// That run again, counted from 0, as a saga of its own with every step and its chronicle.
History replayRun(const Encounter& encounter, const RehearsalPlan& plan, int run);

} // namespace parma

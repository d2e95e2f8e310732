#pragma once

#include "rehearsal/run.h"
#include "rehearsal/tally.h"

#include <mutex>
#include <thread>

namespace parma {

/// Plays an encounter many times, on threads of its own, from the moment that it is made.
class Rehearsal {
public:
    /// With no `threads`, there is one for each core.
    Rehearsal(Encounter encounter, const RehearsalPlan& plan, int threads = 0);
    /// Breaks off, which takes no longer than one turn.
    ~Rehearsal();

    const Encounter& encounter() const { return m_encounter; }
    const RehearsalPlan& plan() const { return m_plan; }

    /// The fights played so far. It is complete when they are as many as the plan has.
    Tally tally() const;
    /// Waits until it is complete.
    Tally finish();

private:
    void work();

    const Encounter m_encounter;
    const RehearsalPlan m_plan;
    std::atomic<bool> m_stop = false;
    std::atomic<int> m_nextRun = 0;
    mutable std::mutex m_mutex;
    Tally m_tally;
    std::vector<std::thread> m_threads;
};

} // namespace parma

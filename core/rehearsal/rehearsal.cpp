#include "rehearsal/rehearsal.h"

#include "rehearsal/quick_field.h"

#include <QThread>

#include <chrono>

namespace parma {

Rehearsal::Rehearsal(Encounter encounter, const RehearsalPlan& plan, int threads)
    : m_encounter(std::move(encounter)), m_plan(plan) {
    m_tally.fates.resize(m_encounter.fight.combatants.size());
    const int count = std::min(threads > 0 ? threads : QThread::idealThreadCount(), plan.fights);
    m_threads.reserve(count);
    for (int thread = 0; thread < count; ++thread)
        m_threads.emplace_back(&Rehearsal::work, this);
}

Rehearsal::~Rehearsal() {
    m_stop = true;
    finish();
}

Tally Rehearsal::tally() const {
    const std::scoped_lock lock(m_mutex);
    return m_tally;
}

Tally Rehearsal::finish() {
    for (std::thread& thread : std::exchange(m_threads, {}))
        thread.join();
    return tally();
}

void Rehearsal::work() {
    using Time = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds betweenReports(20);
    QuickField field(m_encounter, m_plan);
    const auto report = [&] {
        const Tally more = field.takeTally();
        const std::scoped_lock lock(m_mutex);
        m_tally.add(more);
    };
    Time::time_point reported = Time::now();
    for (int run = m_nextRun++; run < m_plan.fights; run = m_nextRun++) {
        field.run(run, m_stop);
        if (m_stop)
            return;
        if (const Time::time_point now = Time::now(); now - reported > betweenReports) {
            report();
            reported = now;
        }
    }
    report();
}

} // namespace parma

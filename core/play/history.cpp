#include "play/history.h"

#include "model/refusal.h"
#include "model/text.h"

#include <atomic>

namespace parma {

namespace {

quint64 nextSerial() {
    static std::atomic<quint64> last = 0;
    return ++last;
}

void spliceLine(QList<Step>& line, qsizetype from, qsizetype removed, const QList<Step>& added) {
    const QList<Step> tail = line.mid(from + removed);
    line.resize(from);
    line << added << tail;
}

} // namespace

History::History(Saga opening)
    : m_checkpoints{{0, opening}}, m_saga(std::move(opening)), m_openingSerial(nextSerial()) {}

qsizetype History::enter(Step& step) {
    if (!step.rewrite) {
        m_line << step;
        return m_line.size() - 1;
    }
    auto& [from, to, steps, replaced] = *step.rewrite;
    if (from < 0 || to < from || to > m_line.size())
        throw Refusal{tr("The saga has no such step.")};
    replaced = m_line.mid(from, to - from);
    spliceLine(m_line, from, to - from, steps);
    return from;
}

qsizetype History::withdraw(const Step& step) {
    if (!step.rewrite) {
        m_line.removeLast();
        return m_line.size();
    }
    spliceLine(m_line, step.rewrite->from, step.rewrite->steps.size(), step.rewrite->replaced);
    return step.rewrite->from;
}

/// Applies the step that makes `count` in the line.
void History::advanceTo(qsizetype count) {
    constexpr qsizetype spacing = 32;
    constexpr qsizetype reach = 1024; // about ten fights; anything older replays from the opening
    applyEvents(m_saga, m_line.at(count - 1).events);
    if (count % spacing != 0)
        return;
    m_checkpoints.emplace(count, m_saga);
    // They thin out with age, since each may hold its own copy of a large library.
    std::erase_if(m_checkpoints, [&](const auto& kept) {
        const qsizetype at = kept.first;
        return at > 0 && count - at >= std::min(reach, 2 * (at & -at));
    });
}

void History::replayFrom(qsizetype position) {
    m_checkpoints.erase(m_checkpoints.upper_bound(position), m_checkpoints.end());
    m_saga = m_checkpoints.rbegin()->second;
    for (qsizetype count = m_checkpoints.rbegin()->first + 1; count <= m_line.size(); ++count)
        advanceTo(count);
}

void History::push(Step step) {
    step.serial = nextSerial();
    const qsizetype first = enter(step);
    try {
        if (step.rewrite)
            replayFrom(first);
        else
            advanceTo(m_line.size());
    } catch (const Refusal&) {
        replayFrom(withdraw(step));
        throw;
    }
    m_steps.resize(m_inForce++);
    m_steps << std::move(step);
}

void History::moveTo(int count) {
    if (count == m_inForce)
        return;
    qsizetype first = m_line.size();
    while (m_inForce > count)
        first = std::min(first, withdraw(m_steps.at(--m_inForce)));
    while (m_inForce < count)
        first = std::min(first, enter(m_steps[m_inForce++]));
    replayFrom(first);
}

Saga History::sagaBefore(qsizetype position) const {
    auto [from, saga] = *std::prev(m_checkpoints.upper_bound(position));
    for (qsizetype index = from; index < position; ++index)
        applyEvents(saga, m_line[index].events);
    return saga;
}

History History::rewoundTo(int position) const {
    History rewound;
    rewound.m_checkpoints = m_checkpoints;
    rewound.m_line = m_line.first(position);
    rewound.replayFrom(position);
    return rewound;
}

} // namespace parma

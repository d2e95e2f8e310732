#pragma once

#include "play/step.h"

#include <QCoreApplication>

#include <map>

namespace parma {

/// A saga's opening state and every step since, with unlimited undo. It runs no rule.
class History {
    Q_DECLARE_TR_FUNCTIONS(parma::History)

public:
    explicit History(Saga opening = {});

    const Saga& opening() const { return m_checkpoints.begin()->second; }
    const Saga& saga() const { return m_saga; }

    /// All that was done, corrections too: those in force, then those that can be redone.
    const QList<Step>& steps() const { return m_steps; }
    int inForce() const { return m_inForce; }
    /// Stands for the opening and the first `count` steps: no other history in this run has it.
    quint64 serialAfter(qsizetype count) const {
        return count == 0 ? m_openingSerial : m_steps[count - 1].serial;
    }
    /// Applies a step, and forgets what could be redone.
    void push(Step step);
    /// Undoes or redoes until `count` steps are in force.
    void moveTo(int count);
    const Step* toUndo() const { return m_inForce > 0 ? &m_steps[m_inForce - 1] : nullptr; }
    const Step* toRedo() const {
        return m_inForce < m_steps.size() ? &m_steps[m_inForce] : nullptr;
    }

    /// What has happened, as the corrections in force have left it.
    const QList<Step>& line() const { return m_line; }
    Saga sagaBefore(qsizetype position) const;
    /// The line up to `position`, with nothing to undo.
    History rewoundTo(int position) const;

    /// Actions that wait for their dice, the innermost last.
    const QList<Unfinished>& waiting() const { return m_waiting; }
    void setWaiting(QList<Unfinished> waiting) { m_waiting = std::move(waiting); }

private:
    /// Both change only the line, and return the first position in it that differs.
    qsizetype enter(Step& step);
    qsizetype withdraw(const Step& step);
    void replayFrom(qsizetype position);
    void advanceTo(qsizetype count);

    /// By position in the line. Going back replays from the nearest, so events need no inverse.
    std::map<qsizetype, Saga> m_checkpoints;
    QList<Step> m_steps;
    QList<Step> m_line;
    QList<Unfinished> m_waiting;
    int m_inForce = 0;
    Saga m_saga;
    quint64 m_openingSerial;
};

} // namespace parma

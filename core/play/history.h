#pragma once

#include "play/step.h"

namespace parma {

/// A saga's opening state and every step since, with unlimited undo. It runs no rule.
class History {
public:
    explicit History(Saga opening = {});

    const Saga& opening() const { return m_checkpoints.first(); }
    const Saga& saga() const { return m_saga; }
    /// Those in force, then those that can be redone.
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

    /// The saga as it stood after `count` steps.
    Saga sagaAfter(int count) const;
    /// Whether a later step in force has taken this one's place.
    bool isAmended(int index) const { return index + 1 < m_inForce && m_steps[index + 1].amends; }
    /// The index of the step that this one amends, directly or not; else its own.
    int originalOf(int index) const;

private:
    /// Going back replays from the nearest of these, so events need no inverse.
    static constexpr int checkpointEvery = 128;

    QList<Saga> m_checkpoints;
    QList<Step> m_steps;
    int m_inForce = 0;
    Saga m_saga;
    quint64 m_openingSerial;
};

/// One fight's chronicle as it stands, oldest first.
QList<Entry> chronicleOf(const History& history, int fight);

/// Whether a spell has been sent or a round has ended in the fight on the table.
bool fightHasBegun(const History& history);

struct RoundShells {
    int round = 0;
    Shells shells;
    bool operator==(const RoundShells&) const = default;
};

/// His shells at the end of each of the latest rounds, oldest first.
QList<RoundShells> pastShells(const History& history, CombatantId bearer, int rounds);

} // namespace parma

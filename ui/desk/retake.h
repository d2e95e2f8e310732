#pragma once

#include "desk/desk.h"

namespace parma::ui {

/// A change that she may think better of. While it is the latest step, the next takes its place,
/// so a run of clicks is one undo and one entry in the chronicle.
class Retake {
public:
    explicit Retake(Desk& desk) : m_desk(desk) {}

    /// Whether the latest step is the one that this made.
    bool isLatest() const;
    /// The saga that the next command will apply to.
    Saga start() const;
    /// Returns why the rules refuse it, if they do; nothing has then changed.
    QString perform(const Command& command);
    /// The next command will be a step of its own.
    void keep() { m_serial = 0; }

private:
    Desk& m_desk;
    quint64 m_serial = 0;
};

} // namespace parma::ui

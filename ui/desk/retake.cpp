#include "desk/retake.h"

#include "play/dry_run.h"

namespace parma::ui {

bool Retake::isLatest() const {
    const Step* latest = m_desk.session.history().toUndo();
    return latest && latest->serial == m_serial && !m_desk.session.correction();
}

Saga Retake::start() const {
    const History& history = m_desk.session.history();
    return isLatest() ? history.sagaBefore(history.line().size() - 1) : history.saga();
}

QString Retake::perform(const Command& command) {
    if (QString refusal = dryRun(start(), command).refusal; !refusal.isEmpty())
        return refusal;
    if (isLatest())
        m_desk.session.undo();
    const History& history = m_desk.session.kept();
    const int before = history.inForce();
    m_desk.perform(command);
    const bool stepped = history.inForce() > before && !history.toUndo()->rewrite;
    m_serial = stepped ? history.toUndo()->serial : 0;
    return {};
}

} // namespace parma::ui

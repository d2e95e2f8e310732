#include "desk/session.h"

namespace parma::ui {

void Session::commit(const Resolution& resolution) {
    if (isNoOp(resolution.step))
        return;
    m_history.push(resolution.step);
    emit settling();
    emit mustStore();
    emit changed();
    emit stepped(resolution);
}

void Session::undo() {
    if (m_history.toUndo())
        moveTo(m_history.inForce() - 1);
}

void Session::redo() {
    if (m_history.toRedo())
        moveTo(m_history.inForce() + 1);
}

void Session::moveTo(int count) {
    m_history.moveTo(count);
    emit settling();
    emit mustStore();
    emit changed();
}

void Session::replace(History history) {
    m_history = std::move(history);
    emit settling();
    emit replaced();
    emit changed();
}

} // namespace parma::ui

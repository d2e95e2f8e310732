#include "referee/session.h"

#include <algorithm>

namespace parma {

void Session::follow(SagaParts parts, QObject* panel, const std::function<void()>& redraw) {
    connect(this, &Session::changed, panel, [parts, redraw](SagaParts changes) {
        if (changes & parts)
            redraw();
    });
}

void Session::show() {
    const Saga before = std::exchange(m_shown, saga());
    emit changed(changedParts(before, m_shown));
}

void Session::storeAndShow() {
    m_openedAt = std::min(m_openedAt, static_cast<int>(m_history.line().size()));
    emit settling();
    emit moved();
    emit mustStore();
    show();
}

void Session::commit(const Resolution& resolution) {
    m_history.push(resolution.step);
    storeAndShow();
    emit stepped(resolution);
}

void Session::undo() {
    if (m_correction) {
        endCorrection(false);
    } else if (m_history.toUndo()) {
        m_history.moveTo(m_history.inForce() - 1);
        storeAndShow();
    }
}

void Session::redo() {
    if (!m_correction && m_history.toRedo()) {
        m_history.moveTo(m_history.inForce() + 1);
        storeAndShow();
    }
}

void Session::replace(History history) {
    m_correction.reset();
    m_history = std::move(history);
    m_openedAt = static_cast<int>(m_history.line().size());
    m_shown = saga();
    emit replaced();
    emit settling();
    emit changed(~SagaParts());
}

void Session::forgetPast() {
    m_history = History(m_history.saga());
    m_openedAt = 0;
}

void Session::setWaiting(const QList<Unfinished>& waiting, bool store) {
    if (waiting.isEmpty() && m_history.waiting().isEmpty())
        return;
    m_history.setWaiting(waiting);
    if (store)
        emit mustStore();
}

void Session::beginCorrection(int position, Amendment amendment) {
    m_correction.emplace(m_history, position, amendment);
}

void Session::showDraft() {
    emit settling();
    show();
}

void Session::endCorrection(bool accept) {
    const std::optional<Correction> ended = std::exchange(m_correction, std::nullopt);
    if (accept)
        commit({ended->result()});
    else
        showDraft();
}

} // namespace parma

#pragma once

#include "model/changes.h"
#include "play/correction.h"

#include <QObject>

namespace parma {

/// The open saga and its undo history.
class Session : public QObject {
    Q_OBJECT

public:
    /// What the window shows: during a correction, its draft.
    const History& history() const { return m_correction ? m_correction->draft() : m_history; }
    const Saga& saga() const { return history().saga(); }
    const Fight& fight() const { return saga().fight(); }
    /// What is stored, and what the players are told of.
    const History& kept() const { return m_history; }
    /// The position in the line of the first step taken since the saga was opened.
    int openedAt() const { return m_openedAt; }

    /// Calls `redraw` after any change to these parts, for as long as `panel` lives.
    void follow(SagaParts parts, QObject* panel, const std::function<void()>& redraw);

    void commit(const Resolution& resolution);
    /// During a correction, it gives that up.
    void undo();
    void redo();
    /// Puts another saga on the table.
    void replace(History history);
    /// Keeps only how things now stand, so that a long run of steps takes no more memory.
    void forgetPast();
    /// Stored with the next step, or at once with `store`.
    void setWaiting(const QList<Unfinished>& waiting, bool store);

    Correction* correction() { return m_correction ? &*m_correction : nullptr; }
    void beginCorrection(int position, Amendment amendment);
    void showDraft();
    void endCorrection(bool accept);

signals:
    /// Comes first, for whatever names combatants to forget those who are gone. Nothing is drawn
    /// yet.
    void settling();
    /// Comes before changed(), so that a step is stored before it is shown.
    void mustStore();
    /// A step, an undo or a redo is about to be shown.
    void moved();
    void changed(parma::SagaParts parts);
    /// Comes after changed(), for a new step alone.
    void stepped(const parma::Resolution& resolution);
    /// Comes before settling().
    void replaced();

private:
    void storeAndShow();
    void show();

    History m_history;
    std::optional<Correction> m_correction;
    Saga m_shown;
    int m_openedAt = 0;
};

} // namespace parma

#pragma once

#include "play/history.h"
#include "play/resolve.h"

#include <QObject>

namespace parma::ui {

/// The open saga and its undo history.
class Session : public QObject {
    Q_OBJECT

public:
    const History& history() const { return m_history; }
    const Saga& saga() const { return m_history.saga(); }
    const Fight& fight() const { return saga().fight(); }

    void commit(const Resolution& resolution);
    void undo();
    void redo();
    /// Puts another saga on the table.
    void replace(History history);

signals:
    /// Comes first, for whatever names combatants to forget those who are gone. Nothing is drawn
    /// yet.
    void settling();
    /// Comes before changed(), so that a step is stored before it is shown.
    void mustStore();
    void changed();
    /// Comes after changed(), for a new step alone.
    void stepped(const parma::Resolution& resolution);
    /// Comes before changed().
    void replaced();

private:
    void moveTo(int count);

    History m_history;
};

} // namespace parma::ui

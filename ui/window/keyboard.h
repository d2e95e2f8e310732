#pragma once

#include <QObject>

class QAction;
class QKeyEvent;

namespace parma::ui {

class MainWindow;

/// Sends each key where she means it, wherever the focus is: letters to the search, dice to the
/// question, and a command's key to its command on any layout.
class Keyboard : public QObject {
public:
    Keyboard(MainWindow& window, QList<QAction*> commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool runCommand(const QKeyEvent& event) const;
    bool redirect(const QWidget& focused, const QKeyEvent& event) const;

    MainWindow& m_window;
    QList<QAction*> m_commands;
};

} // namespace parma::ui

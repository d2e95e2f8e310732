#pragma once

#include <QObject>
#include <QPointer>
#include <QScreen>

class QWidget;

namespace parma::ui {

/// Shows the players' window, full screen on another monitor if there is one, and keeps it off
/// the storyguide's board as monitors come and go. It lives as long as that window.
class SecondScreen : public QObject {
    Q_OBJECT

public:
    SecondScreen(QWidget& players, const QWidget& main);

signals:
    /// The window is hidden until it can have a screen of its own again.
    void putAway();

private:
    /// False if hers is the only screen.
    bool fillAnother();
    void keepClear();
    void remember();

    QWidget& m_players;
    const QWidget& m_main;
    QPointer<QScreen> m_home; ///< the players' screen, when last looked at
    bool m_apart = false;     ///< and it was not hers
    bool m_waiting = false;
};

} // namespace parma::ui

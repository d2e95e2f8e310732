#include "players/second_screen.h"

#include <QGuiApplication>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <algorithm>

namespace parma::ui {

SecondScreen::SecondScreen(QWidget& players, const QWidget& main)
    : QObject(&players), m_players(players), m_main(main) {
    if (!fillAnother())
        players.show();
    remember();
    // Later, since each system moves the windows and drops the screen in an order of its own.
    const auto look = [this] { QTimer::singleShot(0, this, &SecondScreen::keepClear); };
    connect(qApp, &QGuiApplication::screenAdded, this, look);
    connect(qApp, &QGuiApplication::screenRemoved, this, look);
    connect(players.windowHandle(), &QWindow::screenChanged, this, look);
    connect(main.windowHandle(), &QWindow::screenChanged, this, look);
}

bool SecondScreen::fillAnother() {
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto other = std::ranges::find_if(
        screens, [this](const QScreen* screen) { return screen != m_main.screen(); });
    if (other == screens.end())
        return false;
    // A window manager moves no window while it is full screen.
    m_players.hide();
    m_players.setWindowState(Qt::WindowNoState);
    m_players.setScreen(*other);
    m_players.setGeometry((*other)->geometry());
    // Not showFullScreen(), which would take the keyboard from her.
    m_players.setAttribute(Qt::WA_ShowWithoutActivating);
    m_players.setWindowState(Qt::WindowFullScreen);
    m_players.show();
    return true;
}

void SecondScreen::keepClear() {
    // She may put it on her own screen herself, by dragging it there or with F11.
    const bool fills = m_players.isFullScreen() || m_players.isMaximized();
    const bool intrudes = m_players.isVisible() && m_apart &&
                          (!m_home || (fills && m_players.screen() == m_main.screen()));
    if (m_waiting) {
        m_waiting = !fillAnother();
    } else if (intrudes && !fillAnother()) {
        m_waiting = true;
        m_players.hide();
        emit putAway();
    }
    remember();
}

void SecondScreen::remember() {
    m_home = m_players.screen();
    m_apart = m_home != m_main.screen();
}

} // namespace parma::ui

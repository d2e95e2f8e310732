#include "window/main_window.h"

#include "players/players_window.h"
#include "window/commands.h"
#include "window/workspace.h"

#include "play/projection.h"
#include "players/second_screen.h"
#include "players/share_page.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "window/termination.h"
#include "window/top_bar.h"
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QThread>
#include <QTimer>
#include <functional>
#include <memory>

namespace parma::ui {
namespace {

constexpr const char* geometryKey = "layout/window";

/// Never as a move, after which the source would delete what was dragged.
bool acceptAsCopy(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->possibleActions().testFlag(Qt::CopyAction) &&
                       (event->mimeData()->hasUrls() || event->mimeData()->hasText()));
    return event->isAccepted();
}

} // namespace

MainWindow::MainWindow(const QString& path) {
    // On Windows only a QThread frees its fonts on its own thread, as it must.
    const std::unique_ptr<QThread> fonts(QThread::create(findFonts, bodyFont()));
    fonts->start();
    setAcceptDrops(true);
    setAccessibleName(tr("Parma")); // which waits for the desktop to say whether a reader listens
    applyTheme(m_desk.preferences.scheme, m_desk.preferences.textPercent);
    {
        // The saga comes first, so that the panels are filled once. What it says waits for them.
        QObject listener;
        QList<std::function<void()>> said;
        for (const auto signal : {&Desk::complaint, &Desk::notice})
            connect(&m_desk, signal, &listener, [this, signal, &said](const QString& text) {
                said << [this, signal, text] { emit(m_desk.*signal)(text); };
            });
        m_startedAsAsked = m_autosave.start(path);
        buildWorkspace();
        for (const auto& say : std::exchange(said, {}))
            say();
    }
    new Commands(*this, m_desk, m_autosave, m_files);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize wanted(1500, 900);
        const QSize room = screen()->availableSize();
        resize(wanted.boundedTo(room));
        if (size() == room)
            setWindowState(Qt::WindowMaximized);
    }
    connect(&m_autosave, &Autosave::changed, this, &MainWindow::showSagaFile);
    watchSharing();
    showSagaFile();
    fonts->wait();
}

MainWindow::~MainWindow() {
    // The panels use the desk, which would otherwise go before them.
    m_desk.blockSignals(true);
    delete takeCentralWidget();
}

void MainWindow::buildWorkspace() {
    if (m_workspace) {
        m_workspace->saveLayout();
        const QSignalBlocker quiet(m_desk);
        delete takeCentralWidget();
        applyTheme(m_desk.preferences.scheme, m_desk.preferences.textPercent);
    }
    const QSignalBlocker quiet(m_desk); // the panels ask for the workspace that is being made
    m_workspace = new Workspace(m_desk, m_autosave);
    setCentralWidget(m_workspace);
    m_workspace->topBar().showSharing(m_share.isOn());
    connect(&m_workspace->topBar(), &TopBar::sharingClicked, this,
            [this] { emit m_desk.pageOpened(sharePage(m_share)); });
    menuBar()->setFixedHeight(px(23)); // or it grows once painted, and all is painted again
}

void MainWindow::watchSharing() {
    connect(&m_share, &ShareSwitch::changed, this, [this] {
        m_workspace->topBar().showSharing(m_share.isOn());
        showSagaFile();
    });
    // Another saga may be another troupe's, or next week's. This comes before any of it is shown.
    connect(&m_desk.session, &Session::replaced, this, [this] {
        if (!m_share.isOn() || m_autosave.identity() == m_sagaIdentity)
            return;
        m_share.turnOff();
        QTimer::singleShot(0, this, [this] {
            emit m_desk.notice(tr("Sharing with players has stopped, since this is another saga."));
        });
    });
}

void MainWindow::applyPreferences() {
    m_desk.preferences.save();
    // Later, since one of the widgets about to go may be what asked for this.
    QTimer::singleShot(0, this, [this] {
        if (const Form* page = m_workspace->page(); page && page->isDraft()) {
            connect(page, &QObject::destroyed, this, &MainWindow::applyPreferences,
                    Qt::UniqueConnection);
            emit m_desk.notice(tr("The view will change when you close this page."));
            return;
        }
        m_desk.selection.endAim();
        buildWorkspace();
        if (m_players)
            m_players->setView(playersView(m_desk.session.kept()));
    });
}

void MainWindow::showSagaFile() {
    m_sagaIdentity = m_autosave.identity();
    m_share.keepUnder(m_sagaIdentity);
    setWindowTitle(
        phrase(m_share.isOn() ? tr("%1 (shared with players) – Parma") : tr("%1 – Parma"),
               m_autosave.isNamed()
                   ? QFileInfo(m_autosave.path()).completeBaseName().replace("[*]", "[*][*]")
                   : tr("Unnamed saga")));
}

void MainWindow::togglePlayersWindow() {
    if (m_players && m_players->isVisible()) {
        // Later, since the key may have been pressed in that very window.
        PlayersWindow* closing = m_players.release();
        disconnect(&m_desk.session, nullptr, closing, nullptr);
        closing->close();
        closing->deleteLater();
        return;
    }
    m_players = std::make_unique<PlayersWindow>();
    m_players->addActions(m_playersCommands);
    const auto follow = [this] { m_players->setView(playersView(m_desk.session.kept())); };
    connect(&m_desk.session, &Session::changed, m_players.get(), follow);
    connect(&m_desk.session, &Session::stepped, m_players.get(),
            [this](const Resolution& resolution) {
                if (const auto strike = playersStrike(m_desk.fight(), resolution);
                    strike && m_desk.preferences.animate)
                    m_players->showStrike(*strike);
            });
    follow();
    auto* screens = new SecondScreen(*m_players, *this);
    connect(screens, &SecondScreen::putAway, this, [this] {
        emit m_desk.notice(tr("The players’ window has no screen of its own, and is put away. It "
                              "comes back when one is plugged in."));
    });
}

void MainWindow::endOnTermination() {
    onTermination(this, [this] {
        if (!close())
            close(); // the first was refused with a warning that nobody is there to read
        QCoreApplication::exit();
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_autosave.putAway());
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspace->saveLayout();
    m_players.reset();
    if (m_share.isOn())
        m_share.turnOff();
}

void MainWindow::changeEvent(QEvent* event) {
    // She may have been away tidying her files, or playing on another computer.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_autosave.check();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptAsCopy(event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
    acceptAsCopy(event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString file = event->mimeData()->urls().value(0).toLocalFile();
    const QString text = event->mimeData()->text();
    if (!acceptAsCopy(event))
        return;
    // Later, because a drop is delivered inside the drag's own event loop.
    QTimer::singleShot(0, this, [this, file, text] {
        if (file.isEmpty())
            m_files.importText(text, tr("dropped text"));
        else
            m_files.take(file);
    });
}

} // namespace parma::ui

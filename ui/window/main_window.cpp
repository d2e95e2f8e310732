#include "window/main_window.h"

#include "players/players_window.h"
#include "window/commands.h"
#include "window/workspace.h"

#include "model/text.h"
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace parma::ui {
namespace {

constexpr const char* geometryKey = "layout/window";

} // namespace

MainWindow::MainWindow(const QString& path) {
    setAcceptDrops(true);
    setAccessibleName(tr("Parma"));
    buildWorkspace();
    new Commands(*this, m_desk, m_keeper, m_files);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize wanted(1500, 900);
        const QSize room = screen()->availableSize();
        resize(wanted.boundedTo(room));
        if (size() == room)
            setWindowState(Qt::WindowMaximized);
    }
    connect(&m_keeper, &Keeper::changed, this, &MainWindow::showSagaFile);
    m_keeper.start(path);
    showSagaFile();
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
    }
    applyTheme(m_desk.preferences.scheme, m_desk.preferences.textPercent);
    const QSignalBlocker quiet(m_desk); // the panels ask for the workspace that is being made
    m_workspace = new Workspace(m_desk);
    setCentralWidget(m_workspace);
    m_workspace->showWarning(m_keeper.warning());
}

void MainWindow::applyPreferences() {
    m_desk.preferences.save();
    // Later, since one of the widgets about to go may be what asked for this.
    QTimer::singleShot(0, this, [this] {
        m_desk.selection.endAim();
        buildWorkspace();
        if (m_players)
            m_players->setView(playersView(m_desk.session.history()));
    });
}

void MainWindow::showSagaFile() {
    setWindowTitle(phrase(
        tr("%1 – Parma"),
        m_keeper.isNamed() ? QFileInfo(m_keeper.path()).completeBaseName().replace("[*]", "[*][*]")
                           : tr("Unnamed saga")));
    m_workspace->showWarning(m_keeper.warning());
}

void MainWindow::togglePlayersWindow() {
    if (m_players && m_players->isVisible()) {
        m_players.reset();
        return;
    }
    m_players = std::make_unique<PlayersWindow>();
    const auto follow = [this] { m_players->setView(playersView(m_desk.session.history())); };
    connect(&m_desk.session, &Session::changed, m_players.get(), follow);
    connect(&m_desk.session, &Session::stepped, m_players.get(),
            [this](const Resolution& resolution) {
                if (const auto strike = playersStrike(m_desk.fight(), resolution);
                    strike && m_desk.preferences.animate)
                    m_players->showStrike(*strike);
            });
    follow();
    m_players->showBeside(*this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_keeper.secure());
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspace->saveLayout();
    m_players.reset();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString file = event->mimeData()->urls().value(0).toLocalFile();
    const QString text = event->mimeData()->text();
    event->acceptProposedAction();
    // Later, because a drop is delivered inside the drag's own event loop.
    QTimer::singleShot(0, this, [this, file, text] {
        if (file.isEmpty())
            m_files.importText(text, tr("dropped text"));
        else
            m_files.take(file);
    });
}

} // namespace parma::ui

#pragma once

#include "players/share_switch.h"
#include "window/files.h"

#include <QMainWindow>

namespace parma::ui {

class PlayersWindow;
class Workspace;

/// The storyguide's window.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// With no `path` it reopens the last saga or, the first time, the example.
    explicit MainWindow(const QString& path = {});
    ~MainWindow() override;

    Desk& desk() { return m_desk; }
    Autosave& autosave() { return m_autosave; }
    ShareSwitch& share() { return m_share; }
    Workspace& workspace() const { return *m_workspace; }
    /// False if the file that it was started with could not be used, so another is on the table.
    bool startedAsAsked() const { return m_startedAsAsked; }

    /// Stores the desk's preferences, and shows the window by them.
    void applyPreferences();
    void togglePlayersWindow();
    /// The keys of these commands work while the players' window has the focus too.
    void alsoInPlayersWindow(const QList<QAction*>& commands) { m_playersCommands << commands; }
    /// Closes as Quit does when the system ends the program.
    void endOnTermination();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildWorkspace();
    void watchSharing();
    void showSagaFile();

    Desk m_desk;
    Autosave m_autosave{m_desk};
    Files m_files{m_desk, m_autosave, this};
    ShareSwitch m_share{m_desk};
    QString m_sagaIdentity;
    bool m_startedAsAsked = false;
    Workspace* m_workspace = nullptr;
    std::unique_ptr<PlayersWindow> m_players;
    QList<QAction*> m_playersCommands;
};

} // namespace parma::ui

#pragma once

#include "rules/resistance.h"
#include "window/files.h"

class QAction;
class QMenu;

namespace parma::ui {

class MainWindow;

/// Everything in the menus. The palette and the page of keys are made from the same list.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(MainWindow& window, Desk& desk, Autosave& autosave, Files& files);

private:
    using Act = std::function<void()>;
    using ActOn = std::function<void(const Combatant&)>;

    // commands.cpp
    QAction* add(QMenu* menu, const QString& text, const QKeySequence& key, const Act& act);
    /// Enabled only while a combatant is chosen, and `applies` to him.
    QAction* addForChosen(QMenu* menu, const QString& text, const QKeySequence& key,
                          const ActOn& act,
                          const std::function<bool(const Combatant&)>& applies = {});
    /// The command that a panel's request stands for.
    void answers(Request request, QAction* action) { m_requests[request] = action; }
    /// A submenu that is filled as it opens.
    QAction* addLiveMenu(QMenu* menu, const QString& text, const std::function<void(QMenu*)>& fill);
    /// Keeps a command out of sight in a saga that lacks this.
    QAction* onlyWith(Feature feature, QAction* action);
    /// Runs `update` now, and after every change to the fight or the selection.
    void keepUpdated(const Act& update);
    void addPreference(QMenu* menu, const QString& text, bool on,
                       const std::function<void(bool)>& set);
    void fillSagaMenu(QMenu* menu);
    void fillExportMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void fillHelpMenu(QMenu* menu);

    // play_commands.cpp
    void fillEditMenu(QMenu* menu);
    void fillFightMenu(QMenu* menu);
    void fillCombatantMenu(QMenu* menu);
    void addConditionCommands(QMenu* menu);
    void addShellCommands(QMenu* menu);
    void addParmaCommands(QMenu* menu);

    // players_commands.cpp
    void addBeginCommands(QMenu* menu);
    void addSecrecyCommands(QMenu* menu);
    void addChatCommands(QMenu* menu);

    // melee_commands.cpp
    /// Pops up a menu of choices for the chosen combatant.
    void addChoice(QMenu* menu, const QString& text, const QKeySequence& key,
                   const std::function<void(QMenu*)>& fill,
                   const std::function<bool(const Combatant&)>& applies);
    /// The marked cards, or else the chosen one.
    QList<CombatantId> subjects() const;
    bool woundsGoBySize() const;
    void fillWoundMenu(QMenu* menu);
    void addBodyCommands(QMenu* menu);
    void addRecovery(QMenu* menu);
    void fillMeleeMenu(QMenu* menu);
    void attackAgain(const Combatant& attacker);
    void fillGroupMenu(QMenu* menu);
    void fillTurnMenu(QMenu* menu);

    // ground_commands.cpp
    void fillFieldMenu(QMenu* menu);
    void fillGroundMenu(QMenu* menu);

    MainWindow& m_window;
    Desk& m_desk;
    Autosave& m_autosave;
    Files& m_files;
    QList<QAction*> m_all;
    std::map<Request, QAction*> m_requests;
};

} // namespace parma::ui

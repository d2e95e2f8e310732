#include "window/commands.h"

#include "editors/editors.h"
#include "help/help.h"
#include "players/share_page.h"
#include "theme/words.h"
#include "widgets/keys.h"
#include "window/keyboard.h"
#include "window/main_window.h"
#include "window/recent.h"
#include "window/recovery_page.h"
#include "window/workspace.h"

#include <QDir>
#include <QMenuBar>

namespace parma::ui {

Commands::Commands(MainWindow& window, Desk& desk, Autosave& autosave, Files& files)
    : QObject(&window), m_window(window), m_desk(desk), m_autosave(autosave), m_files(files) {
    QMenuBar* bar = window.menuBar();
    bar->setAccessibleName(tr("Menus"));
    fillSagaMenu(bar->addMenu(tr("&Saga")));
    fillEditMenu(bar->addMenu(tr("&Edit")));
    fillFightMenu(bar->addMenu(tr("&Fight")));
    fillCombatantMenu(bar->addMenu(tr("&Combatant")));
    fillViewMenu(bar->addMenu(tr("&View")));
    fillHelpMenu(bar->addMenu(tr("&Help")));
    bindKeys(m_all);
    new Keyboard(window, m_all);
    connect(&desk, &Desk::requested, this, [this](Request request) {
        if (request == Request::FocusBoard)
            m_window.workspace().focusBoard();
        else if (QAction* action = m_requests[request]; action && action->isEnabled())
            action->trigger();
    });
    connect(&desk, &Desk::spellEditRequested, this, [this](const SpellAction& action) {
        emit m_desk.pageOpened(spellPage(m_desk, action));
    });
    connect(&desk, &Desk::weaponEditRequested, this, [this](const QString& weapon) {
        if (const Combatant* wielder = m_desk.selection.chosen())
            emit m_desk.pageOpened(weaponsPage(m_desk, *wielder, weapon));
    });
    connect(&desk, &Desk::additionRequested, this, [this](const QString& name) {
        emit m_desk.pageOpened(addCombatantPage(m_desk, name));
    });
    connect(&desk, &Desk::ruleRequested, this,
            [this](Topic topic) { emit m_desk.pageOpened(manualPage(topic)); });
}

QAction* Commands::add(QMenu* menu, const QString& text, const QKeySequence& key, const Act& act) {
    QAction* action = menu->addAction(text, this, act);
    action->setShortcut(onThisSystem(key));
    action->setShortcutVisibleInContextMenu(true);
    m_all << action;
    return action;
}

QAction* Commands::addForChosen(QMenu* menu, const QString& text, const QKeySequence& key,
                                const ActOn& act,
                                const std::function<bool(const Combatant&)>& applies) {
    QAction* action = add(menu, text, key, [this, act] {
        if (const Combatant* chosen = m_desk.selection.chosen())
            act(Combatant(*chosen)); // a copy, since the command may change the fight under it
    });
    keepUpdated([this, action, applies] {
        const Combatant* chosen = m_desk.selection.chosen();
        action->setEnabled(chosen && (!applies || applies(*chosen)));
    });
    return action;
}

QAction* Commands::addLiveMenu(QMenu* menu, const QString& text,
                               const std::function<void(QMenu*)>& fill) {
    QMenu* live = menu->addMenu(text);
    connect(live, &QMenu::aboutToShow, this, [live, fill] {
        live->clear();
        fill(live);
        if (live->isEmpty())
            live->addAction(tr("None"))->setEnabled(false);
    });
    return live->menuAction();
}

QAction* Commands::onlyWith(Feature feature, QAction* action) {
    keepUpdated([this, feature, action] { action->setVisible(m_desk.resistance().has(feature)); });
    return action;
}

void Commands::keepUpdated(const Act& update) {
    connect(&m_desk.selection, &Selection::changed, this, update);
    update();
}

void Commands::fillSagaMenu(QMenu* menu) {
    add(menu, tr("&New saga…"), QKeySequence::New, [this] {
        emit m_desk.pageOpened(
            newSagaPage([this](const Saga& saga) { m_autosave.begin(History(saga)); }));
    });
    add(menu, tr("&Open…"), QKeySequence::Open, [this] { m_files.askToOpen(); });
    addLiveMenu(menu, tr("Open &recent"), [this](QMenu* recent) {
        for (const QString& path : recentSagas()) {
            const QFileInfo file(path);
            const QString name = file.exists()
                                     ? file.completeBaseName()
                                     : phrase(tr("%1 (not found)"), file.completeBaseName());
            if (path != m_autosave.path())
                recent->addAction(literal(name), this, [this, path] { m_autosave.open(path); });
        }
    });
    answers(Request::Example,
            add(menu, tr("Open the e&xample"), {}, [this] { m_autosave.openExample(); }));
    menu->addSeparator();
    add(menu, tr("&Save"), QKeySequence::Save, [this] {
        m_autosave.check();
        if (m_autosave.isNamed() && m_autosave.isInOwnFile())
            emit m_desk.notice(phrase(tr("Every step is already stored, in %1"),
                                      QDir::toNativeSeparators(m_autosave.path())));
        else
            m_files.askToSave();
    });
    answers(Request::SaveAs,
            add(menu, tr("Save &as…"), tr("Ctrl+Shift+S"), [this] { m_files.askToSave(); }));
    add(menu, tr("Restore a &backup…"), {},
        [this] { emit m_desk.pageOpened(backupsPage(m_autosave)); });
    menu->addSeparator();
    answers(Request::Import,
            add(menu, tr("&Import a file…"), tr("Ctrl+I"), [this] { m_files.askToImport(); }));
    fillExportMenu(menu->addMenu(tr("&Export")));
    menu->addSeparator();
    add(menu, tr("&House rules and settings…"), tr("Ctrl+,"),
        [this] { emit m_desk.pageOpened(settingsPage(m_desk)); });
    add(menu, tr("&Quit"), tr("Ctrl+Q"), [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Commands::fillExportMenu(QMenu* menu) {
    const auto chronicle = [this, menu](const QString& text, Audience audience,
                                        Files::Format format) {
        add(menu, text, {}, [=, this] { m_files.exportChronicle(audience, format); });
    };
    chronicle(tr("Export the chronicle as &Markdown…"), Audience::Storyguide,
              Files::Format::Markdown);
    chronicle(tr("Export the chronicle as &PDF…"), Audience::Storyguide, Files::Format::Pdf);
    chronicle(tr("Export the players’ chronicle as Mar&kdown…"), Audience::Players,
              Files::Format::Markdown);
    chronicle(tr("Export the players’ chronicle as P&DF…"), Audience::Players, Files::Format::Pdf);
    menu->addSeparator();
    add(menu, tr("Export the &fight as a scenario…"), {}, [this] { m_files.exportFight(); });
    add(menu, tr("Export the &saga’s spells as CSV…"), {},
        [this] { m_files.exportSpells(tr("Spells"), m_desk.saga().library.spells); });
    addForChosen(menu, tr("Export the chosen &character…"), {},
                 [this](const Combatant& who) { m_files.exportCharacter(who); });
    addForChosen(menu, tr("Export the chosen character’s spe&lls as CSV…"), {},
                 [this](const Combatant& who) {
                     m_files.exportSpells(who.name(),
                                          who.sheet.spells + who.sheet.powers + who.sheet.items);
                 });
}

void Commands::addPreference(QMenu* menu, const QString& text, bool on,
                             const std::function<void(bool)>& set) {
    QAction* action = add(menu, text, {}, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::triggered, this, [this, set](bool checked) {
        set(checked);
        m_window.applyPreferences();
    });
}

void Commands::fillViewMenu(QMenu* menu) {
    answers(Request::PlayersWindow, add(menu, tr("&Players’ window"), Qt::Key_F5,
                                        [this] { m_window.togglePlayersWindow(); }));
    m_window.alsoInPlayersWindow({m_requests[Request::PlayersWindow]});
    add(menu, tr("S&hare with players…"), {},
        [this] { emit m_desk.pageOpened(sharePage(m_window.share())); });
    add(menu, tr("&Next panel"), Qt::Key_F6, [this] { m_window.workspace().focusNextPanel(); });
    menu->addSeparator();
    const QStringList names = tabNames();
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = add(menu, names[index], phrase(tr("Ctrl+%1"), index + 1), [this, index] {
            m_window.workspace().closePage();
            m_window.workspace().drawer().showTab(static_cast<Tab>(index), true);
        });
        if (isForShells(static_cast<Tab>(index)))
            onlyWith(Feature::Shells, action);
        if (static_cast<Tab>(index) == Tab::Advisor)
            answers(Request::Advise, action);
    }
    menu->addSeparator();
    Preferences& preferences = m_desk.preferences;
    addPreference(
        menu, tr("&Light theme"), preferences.scheme == Scheme::Light,
        [&preferences](bool on) { preferences.scheme = on ? Scheme::Light : Scheme::Dark; });
    addPreference(menu, tr("&Animation"), preferences.animate,
                  [&preferences](bool on) { preferences.animate = on; });
    addPreference(menu, tr("Show &odds"), preferences.showOdds,
                  [&preferences](bool on) { preferences.showOdds = on; });
    const auto resizeText = [this, &preferences](int change) {
        preferences.textPercent = std::clamp(preferences.textPercent + change,
                                             Preferences::smallestText, Preferences::largestText);
        m_window.applyPreferences();
    };
    add(menu, tr("Lar&ger text"), {}, [resizeText] {
        resizeText(10);
    })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    add(menu, tr("&Smaller text"), QKeySequence::ZoomOut, [resizeText] { resizeText(-10); });
}

void Commands::fillHelpMenu(QMenu* menu) {
    add(menu, tr("&Manual"), Qt::Key_F1, [this] { emit m_desk.pageOpened(manualPage()); });
    add(menu, tr("&Keys"), tr("Ctrl+/"), [this] {
        emit m_desk.pageOpened(keysPage(m_all, [this] { m_window.applyPreferences(); }));
    });
    add(menu, tr("&About Parma"), {}, [this] {
        emit m_desk.pageOpened(aboutPage());
    })->setMenuRole(QAction::AboutRole);
}

} // namespace parma::ui

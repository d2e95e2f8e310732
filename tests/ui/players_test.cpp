#include "play/roster.h"
#include "players/players_scene.h"
#include "players/players_window.h"
#include "players/seats_panel.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"
#include "widgets/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

using namespace parma;

/// What the players are told: in their window, and in a chat.
class PlayersTest : public QObject {
    Q_OBJECT

    static ui::PlayersWindow& players() {
        for (QWidget* each : QApplication::topLevelWidgets())
            if (auto* found = qobject_cast<ui::PlayersWindow*>(each))
                return *found;
        throw test::NotOnScreen("the players' window");
    }

    static void activate(QWidget& window) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw test::NotOnScreen(window.accessibleName());
    }

    static void openPlayers(test::Driver& user) {
        user.press("F5");
        activate(user.window());
    }

    static QString copied() { return QApplication::clipboard()->text(); }

private slots:
    void init() {
        test::Sandbox::wipe();
        QApplication::clipboard()->setText("untouched");
    }

    void aNewFightShowsOnlyOnceItBegins() {
        test::Driver user;
        openPlayers(user);
        QVERIFY(!user.shown("Begin (F7)"));
        const PlayersView tonight = players().view();
        user.type("{Ctrl+Shift+N}The ford\n");
        user.desk().perform(copiesOf(user.desk().saga(), {{.name = "Troll", .side = Side::Foe}}));
        QVERIFY(user.labels().contains("Prepared"));
        user.press("F9");
        QVERIFY(user.labels().contains("This fight has not begun."));
        QVERIFY(players().view() == tonight);

        user.click("Begin (F7)");
        QVERIFY(players().view().foes.contains("Troll"));
        QVERIFY(!user.shown("Begin (F7)"));
        user.command("Hide the fight");
        QVERIFY(!players().accessibleDescription().contains("Troll"));
        user.press("F7");
        QVERIFY(players().accessibleDescription().contains("Troll"));
    }

    void anOldFightSaysThatPlayStaysThere() {
        test::Driver user;
        user.type("{Ctrl+Shift+N}The ford\n{F7}");
        QVERIFY(!user.labels().contains("old fight"));
        user.desk().perform(SwitchFight{1});
        user.settle();
        QVERIFY(user.labels().contains("This is an old fight."));
    }

    void aScenarioCannotBeginItself() {
        test::Driver user;
        openPlayers(user);
        QTemporaryDir folder;
        user.press("Ctrl+O");
        user.chooseFile(
            test::written(folder.filePath("next.json"), R"({"combatants": [{"name": "Hugh"},
{"name": "Troll", "side": "foe"}], "steps": [{"do": "roll_initiative"}, {"do": "begin"}]})"));
        QVERIFY(user.fight().find(QString("Troll")));
        QVERIFY(!players().view().begun);
    }

    void aMagusPastedInMidFightIsAHiddenFoe() {
        test::Driver user;
        user.press("F9");
        openPlayers(user);
        const PlayersView before = players().view();
        QApplication::clipboard()->setText(
            test::contentsOf(test::dataPath("data/import/magus-4e.md")));
        user.press("Ctrl+V");
        user.click("Import");
        QVERIFY(user.who("Odo the Grey").sheet.side == Side::Foe);
        QVERIFY(players().view() == before);
    }

    void aNewSagaAndAScenarioOpenPrepared() {
        test::Driver user;
        openPlayers(user);
        user.type("{Ctrl+N} ");
        QVERIFY(user.shown("Begin (F7)"));
        user.press("Ctrl+O");
        user.chooseFile(test::dataPath("data/crowded.json"));
        QCOMPARE(user.fight().place.title, "A crowded gate");
        QCOMPARE(players().accessibleDescription(), "There is nothing to show");
        user.start();
        QVERIFY(user.shown("Begin (F7)"));
        user.press("F9");
        user.press("Ctrl+Shift+I");
        QVERIFY(user.shown("Begin (F7)"));
    }

    void aHiddenFoeIsRevealedUnderHisAlias() {
        test::Driver user;
        openPlayers(user);
        user.type("{Ctrl+B}{Ctrl+Shift+B}a <b>hooded</b> man\t \n");
        QCOMPARE(players().view().foes, QStringList({"A <b>hooded</b> man", "The Wyrm"}));
        QVERIFY(user.find("Radu, shells")
                    ->accessibleDescription()
                    .contains("as “a <b>hooded</b> man”"));
        user.type("{Ctrl+Shift+B}{Backspace}\n");
        QCOMPARE(players().view().foes, QStringList({"Radu", "The Wyrm"}));
        user.click(user.card("Hugh"));
        user.press("Ctrl+Shift+B");
        QVERIFY(!user.shown("Alias"));
    }

    void herKeysWorkInThePlayersWindow() {
        ui::rebindKey("F9", QKeySequence("F10"));
        test::Driver user;
        user.press("F5");
        activate(players());
        const auto roundAfter = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::sendKeyEvent(QTest::Click, players().windowHandle(), key, QString(), modifiers);
            user.settle();
            return players().view().round;
        };
        QCOMPARE(roundAfter(Qt::Key_F9), 1);
        QCOMPARE(roundAfter(Qt::Key_F10), 2);
        QCOMPARE(roundAfter(Qt::Key_Z, Qt::ControlModifier), 1);
        QCOMPARE(roundAfter(Qt::Key_Y, Qt::ControlModifier), 2);
        QCOMPARE(roundAfter(static_cast<Qt::Key>(u'Я'), Qt::ControlModifier), 1);
    }

    void aLongOrderStaysReadable() {
        for (const int count : {1, 10, 11, 24, 25, 60, 500}) {
            PlayersView view;
            for (int place = 1; place <= count; ++place)
                view.order << QString("Bandit %1").arg(place);
            view.turn = view.order.last();
            const ui::PlayersScene scene(view, {1366, 768});
            QStringList listed;
            for (const auto& line : scene.order()) {
                QVERIFY(line.box.height() >= 26 && QRectF(0, 0, 1366, 768).contains(line.box));
                listed << line.text;
            }
            if (count <= 25) {
                QCOMPARE(listed, view.order);
            } else {
                QCOMPARE(listed.mid(0, 2), QStringList({view.turn, "Bandit 1"}));
                QCOMPARE(listed.last(), QString("and %1 more").arg(count - listed.size() + 1));
            }
        }
    }

    void theChatGetsThePlayersVersion() {
        test::Driver user;
        user.type("{Ctrl+Shift+B}a hooded man\n");
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n2 9\n{Ctrl+Shift+C}");
        const QString line = user.lastEntry().players;
        QCOMPARE(copied(), line);
        QVERIFY2(line.contains("hooded man") && !line.contains(QRegularExpression("Radu|Pilum|65")),
                 qPrintable(line));
        QVERIFY(!QApplication::clipboard()->mimeData()->hasHtml());
        QVERIFY(user.labels().contains("Copied for the chat: “" + line));

        user.type("{Alt+N}The gate is rotten\n{Ctrl+Shift+C}");
        QVERIFY(user.labels().contains("Nothing was copied"));
        QCOMPARE(copied(), line);
        user.press("Ctrl+Shift+K");
        QCOMPARE(copied(), "Round 1\n" + line);

        user.type("{Alt+U}0\n{F9}{Ctrl+Shift+Y}");
        QVERIFY2(copied().contains(
                     QRegularExpression("^The party in round 2\nYsolde: .* 0 of .*Whole in \\d")),
                 qPrintable(copied()));
        QVERIFY(copied().contains("\nHugh: unhurt · shells 10 (lent)\n"));
        user.click(user.row("Chronicle", "Pilum of Fire"));
        user.press("Ctrl+Shift+C");
        QCOMPARE(copied(), line);
    }

    void theChroniclesMenuNamesHerOwnCopy() {
        test::Driver user;
        user.type("{Alt+N}The gate is rotten\n");
        const QPoint line = user.row("Chronicle", "rotten");
        QTest::mouseClick(user.window().windowHandle(), Qt::RightButton, {}, line);
        user.settle();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Up);
        QVERIFY(menu->activeAction()->text().startsWith("Copy for yourself"));
        QTest::keyClick(menu, Qt::Key_Return);
        user.settle();
        QCOMPARE(copied(), "The gate is rotten");
        QVERIFY(user.labels().contains("Copied your own version"));
    }

    void theEveningCountsFromTheOpeningOrFromAFight() {
        test::Driver user;
        user.click(user.card("Hugh"));
        user.type("{Alt+W}19\n");
        user.start();
        user.click(user.card("Osric"));
        user.type("{Alt+T}{Ctrl+Shift+N}The ford\n{Ctrl+Shift+M}");
        user.click("Copy as text");
        QVERIFY2(copied().contains("Hugh\nWounds: 2 levels of Body lost\n\n"
                                   "Osric\nWounds: 1 level of Fatigue lost (before: unhurt)"),
                 qPrintable(copied()));
        QVERIFY(!copied().contains("Radu"));
        QCOMPARE(user.labels().count("before: unhurt"), 1);
        user.find("The evening counts")->setFocus();
        user.press("Down");
        QCOMPARE(user.labels().count("before: unhurt"), 0);
        user.press("Down");
        QCOMPARE(user.labels().count("before: unhurt"), 2);
    }

    void theSeatsFollowWhoIsInTheFight() {
        test::Driver user;
        const CombatantId radu = user.who("Radu").id;
        user.desk().seating.restore({{.key = "key", .player = "Anna", .people = {radu}}}, true);
        const std::unique_ptr<QWidget> seats(ui::seatsPanel(user.desk()));
        const auto says = [&](const QString& text) {
            return std::ranges::any_of(seats->findChildren<QLabel*>(),
                                       [&](const QLabel* label) { return label->text() == text; });
        };
        QVERIFY(says("Anna plays Radu."));
        QVERIFY(user.desk().perform(Leave{{radu}}));
        QVERIFY(says("Anna plays nobody in this fight."));
    }

    /// Screens are fixed as a program starts, so this test runs itself again with two.
    void thePlayersWindowKeepsOffHerScreen() {
        if (qEnvironmentVariableIsEmpty("PARMA_TWO_SCREENS")) {
            const QTemporaryDir folder;
            test::written(folder.filePath("screens.json"), R"({"screens": [
 {"name": "laptop", "x": 0, "y": 0, "width": 1400, "height": 800},
 {"name": "wall", "x": 1400, "y": 0, "width": 1920, "height": 1080}]})");
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("PARMA_TWO_SCREENS", "1");
            environment.insert("QT_QPA_PLATFORM", "offscreen:configfile=screens.json");
            QProcess again;
            again.setProcessEnvironment(environment);
            again.setWorkingDirectory(folder.path());
            again.start(QCoreApplication::applicationFilePath(),
                        {"players_test", QTest::currentTestFunction()});
            QVERIFY(again.waitForFinished(120'000));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0,
                     again.readAll());
            return;
        }
        test::Driver user;
        user.press("F5");
        QVERIFY(players().isFullScreen());
        QCOMPARE(players().screen()->name(), "wall");
        QScreen* wall = players().screen();
        user.window().move(wall->geometry().topLeft() + QPoint(50, 50));
        user.window().windowHandle()->setScreen(wall);
        QTRY_COMPARE(players().screen()->name(), "laptop");
        QCOMPARE(user.window().screen(), wall);
        QVERIFY(players().isFullScreen() &&
                !players().geometry().intersects(user.window().geometry()));
    }
};

PARMA_SUITE(PlayersTest)
#include "players_test.moc"

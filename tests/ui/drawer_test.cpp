#include "board/card.h"
#include "play/roster.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QListView>
#include <QMenu>
#include <QScreen>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>

using namespace parma;

/// The panels under the board, and the chronicle beside it.
class DrawerTest : public QObject {
    Q_OBJECT

    /// What the window's notification holds, which a screen reader speaks wherever the focus is.
    static QString spoken(const test::Driver& user) {
        const QAccessibleInterface* window = QAccessible::queryAccessibleInterface(&user.window());
        for (int index = 0; index < window->childCount(); ++index)
            if (const auto* child = window->child(index);
                child->role() == QAccessible::Notification && !child->state().invisible)
                return child->text(QAccessible::Name);
        return {};
    }

    static void fell(test::Driver& user, const QString& bearer, int shell = 1) {
        QVERIFY(user.desk().perform(SetShell{{user.who(bearer).id, shell}, 0}));
        test::Driver::settle();
    }

    static void clickTab(test::Driver& user, int index) {
        const auto* tabs = user.find<QTabBar>("Panels");
        user.click(tabs->mapTo(&user.window(), tabs->tabRect(index).center()));
    }

    static int drawerHeight(const test::Driver& user) {
        return user.find("Panels")->parentWidget()->height();
    }

    /// What a screen reader finds along one line of the chart.
    static QStringList chartLine(const test::Driver& user, int line) {
        return user.cells("Parma levels", line);
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void theChartOpensWhenAShellFallsAndFoldsWhenAllAreWhole() {
        test::Driver user;
        const int folded = drawerHeight(user);
        QVERIFY(folded < 2 * user.find("Panels")->height());
        fell(user, "Ysolde");
        QCOMPARE(user.find<QTableWidget>("Parma levels")->rowCount(), 1);
        const int oneLine = drawerHeight(user);
        QVERIFY(oneLine > folded);
        for (const char* magus : {"Anselm", "Marin", "Radu"})
            fell(user, magus, 2);
        const auto* table = user.find<QTableWidget>("Parma levels");
        QCOMPARE(table->rowCount(), 4);
        for (const ui::Card* card : user.window().findChildren<ui::Card*>())
            QCOMPARE(card->visibleRegion().boundingRect(), card->rect());
        for (int step = 0; step < 4; ++step)
            user.press("Ctrl+Z");
        QVERIFY(drawerHeight(user) < 2 * user.find("Panels")->height());
    }

    void theBoardStaysStillUnderADrag() {
        test::Driver user;
        const int folded = drawerHeight(user);
        user.hold(user.row("Spells", "Pilum of Fire"), user.card("Ysolde"));
        fell(user, "Anselm");
        QTest::qWait(120);
        QCOMPARE(drawerHeight(user), folded);
        user.release();
        QTRY_VERIFY(user.shown("Parma levels"));
    }

    void aLineHasThePastTheForecastAndTheSun() {
        test::Driver user;
        user.desk().perform(SetCountdown{3, SunEvent::Sunset});
        fell(user, "Ysolde", 3);
        user.click("Next round");
        QCOMPARE(chartLine(user, 0).mid(1, 5),
                 QStringList({"Ysolde, round 1: 30 of 40 levels stand",
                              "Ysolde, now: 34 of 40 levels stand",
                              "Ysolde, round 3, forecast: 38 of 40 levels stand",
                              "After round 3, sunset: every Parma dissolves",
                              "Ysolde, round 4, forecast: 0 of 40 levels stand"}));
        user.click("Sunset now");
        QVERIFY(chartLine(user, 0).contains("After round 2, sunset: every Parma dissolves"));
    }

    void theChartFitsASmallScreen() {
        test::Driver user;
        fell(user, "Ysolde");
        for (int round = 0; round < 3; ++round)
            user.click("Next round");
        user.window().setFixedSize(960, 540);
        const auto* table = user.find<QTableWidget>("Parma levels");
        QTRY_VERIFY(table->columnCount() < 8);
        QTRY_VERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
        for (int column = 0; column < table->columnCount(); ++column) {
            const QTableWidgetItem* heading = table->horizontalHeaderItem(column);
            const QFontMetrics metrics(heading->font().resolve(table->horizontalHeader()->font()));
            QVERIFY2(metrics.horizontalAdvance(heading->text()) < table->columnWidth(column),
                     qPrintable(heading->text()));
        }
    }

    void aLentShellIsOnItsLendersLine() {
        test::Driver user;
        fell(user, "Hugh");
        QCOMPARE(user.find<QTableWidget>("Parma levels")->rowCount(), 1);
        QCOMPARE(chartLine(user, 0)[1], "Anselm, now: 40 of 50 levels stand");
        user.press("Ctrl+Z");
        fell(user, "Anselm");
        QCOMPARE(chartLine(user, 0)[1], "Anselm, now: 30 of 50 levels stand, 10 of them lent");
    }

    void everyTabFoldsAndTheTabsNeverMove() {
        test::Driver user;
        const int folded = drawerHeight(user);
        const auto* tabs = user.find<QTabBar>("Panels");
        for (int index = tabs->count() - 1; index > 0; --index) {
            QVERIFY(!tabs->isTabVisible(index)); // until it is used
            user.press(QString("Ctrl+%1").arg(index + 1));
        }
        user.press("Ctrl+7");
        user.press("Ctrl+1");
        clickTab(user, 0);
        QCOMPARE(drawerHeight(user), folded);
        const QPoint place = user.centreOf(user.find("Panels"));
        for (int index = 0; index < tabs->count(); ++index) {
            if (!tabs->isTabVisible(index)) // all advice has one tab
                continue;
            clickTab(user, index);
            QVERIFY(drawerHeight(user) > folded);
            QCOMPARE(user.centreOf(user.find("Panels")), place);
            clickTab(user, index);
            QCOMPARE(drawerHeight(user), folded);
            QCOMPARE(user.centreOf(user.find("Panels")), place);
        }
        user.find("Panels")->setFocus();
        user.press("Return");
        QVERIFY(user.shown("Rehearsal of this fight"));
        fell(user, "Ysolde");
        QVERIFY(user.shown("Rehearsal of this fight"));
    }

    void aLongListOfFightsStaysOnTheScreen() {
        test::Driver user;
        for (int fight = 0; fight < 120; ++fight)
            user.desk().perform(NewFight{"A skirmish at the ford below the mill", true});
        test::Driver::settle();
        const QSize screen = user.window().screen()->size();
        user.click("Whose chronicle to read");
        QWidget* list = user.find<QComboBox>("Whose chronicle to read")->view()->window();
        QVERIFY(list->isVisible());
        QVERIFY(list->height() < screen.height());
        list->close();
        const QList<QMenu*> menus = user.window().findChildren<QMenu*>();
        const auto fights = std::ranges::find_if(
            menus, [](const QMenu* menu) { return menu->title().remove('&') == "Switch to"; });
        QVERIFY(fights != menus.end());
        (*fights)->popup({});
        QCOMPARE((*fights)->actions().size(), 121);
        QCOMPARE((*fights)->size().boundedTo(screen), (*fights)->size());
        QCOMPARE((*fights)->actionGeometry((*fights)->actions().last()).left(),
                 (*fights)->actionGeometry((*fights)->actions().first()).left());
        (*fights)->close();
    }

    void theLabelOfSomeoneWhoLeftIsNotGivenAgain() {
        test::Driver user;
        Character grog = characterOf(user.who("Hugh"));
        grog.sheet.name = "Grog";
        user.desk().perform(copiesOf(user.desk().saga(), grog, 3));
        user.desk().perform(Leave{{user.who("Grog 2").id}});
        user.desk().perform(copiesOf(user.desk().saga(), grog, 2));
        QCOMPARE(user.fight().combatants.last().name(), "Grog 5");
        user.desk().perform(NewFight{"Elsewhere", true});
        QCOMPARE(copiesOf(user.desk().saga(), grog, 2).combatants.last().name(), "Grog 2");
        const Join pair = copiesOf(user.desk().saga(), grog, 2);
        user.desk().perform(Join{pair.combatants,
                                 {Group{"Watch", {pair.combatants[0].id, pair.combatants[1].id}}}});
        QCOMPARE(copiesOf(user.desk().saga(), {{.name = "Watch"}}).combatants.first().name(),
                 "Watch 2");
    }

    void entriesCloseUpWhenTheChronicleWidens() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n4 7\n");
        user.click("Sunset now");
        auto* view = user.find<QListView>("Chronicle");
        const auto box = [view](int row) { return view->visualRect(view->model()->index(row, 0)); };
        QTest::qWait(200); // for any layout that Qt has put off
        const int narrow = box(0).height();
        view->resize(900, view->height());
        QVERIFY(box(0).height() < narrow);
        QCOMPARE(box(1).top(), box(0).bottom() + 1);
    }

    void eachEntryIsAnItemAndSeveralAreCopied() {
        test::Driver user;
        fell(user, "Ysolde");
        const QString first = user.lastEntry().headline;
        user.click("Sunset now");
        const QString second = user.lastEntry().headline;
        auto* view = user.find<QListView>("Chronicle");
        const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(view);
        QCOMPARE(list->childCount(), view->model()->rowCount());
        const QAccessibleInterface* last = list->child(list->childCount() - 1);
        QCOMPARE(last->role(), QAccessible::ListItem);
        QVERIFY(last->text(QAccessible::Name).startsWith(second));
        user.click(user.row("Chronicle", first));
        user.press("Shift+End");
        user.command("Copy the line for yourself");
        QVERIFY(QApplication::clipboard()->text().startsWith(first));
        QVERIFY(QApplication::clipboard()->text().contains(second));
    }

    void entriesRefusalsAndQuestionsAreSpoken() {
        test::Driver user;
        user.click("Sunset now");
        QVERIFY(spoken(user).contains("The sun sets, and every Parma dissolves."));
        user.desk().perform(Leave{});
        QTRY_COMPARE(spoken(user), "There is nobody to remove.");
        user.dragSpell("Pilum of Fire", "Ysolde");
        QVERIFY2(spoken(user).contains("Pilum of Fire → Ysolde\nPenetration"),
                 qPrintable(spoken(user)));
        user.type("65\n");
        QVERIFY(user.desk().referee.waiting());
        QVERIFY(spoken(user).split('\n').contains(test::Driver::focus()));
    }
};

PARMA_SUITE(DrawerTest)

#include "drawer_test.moc"

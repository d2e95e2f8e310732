#include "play/projection.h"
#include "rehearsal/findings.h"
#include "rehearsal/rehearsal_panel.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// The Rehearsal tab. Its fights are over in a blow or two, to keep the tests quick.
class RehearsalTabTest : public QObject {
    Q_OBJECT

    static QString fighter(const QString& name, const QString& side = "foe") {
        return phrase(R"({"name": "%1", "side": "%2", "weapons":
            [{"name": "Axe", "attack": 14, "defence": 8, "damage": 40}]})",
                      name, side);
    }
    QString fightOf(const QStringList& combatants) const {
        return test::written(
            m_folder.filePath("fight.json"),
            phrase(R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [%1]})",
                   combatants.join(','))
                .toUtf8());
    }
    QString ambush() const {
        return fightOf({fighter("Hugh", "party"), fighter("Bandit 1"), fighter("Bandit 2"),
                        fighter("Bandit 3")});
    }
    QString magusAtBay() const {
        return fightOf({R"({"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [20, 10, 10],
            "spells": [{"name": "Eyes of the Cat", "arts": "MuCo", "level": 5}]})",
                        fighter("Bandit")});
    }

    static const ui::RehearsalPanel& panel(const test::Driver& user) {
        return *user.window().findChild<ui::RehearsalPanel*>();
    }
    static bool isIdle(const test::Driver& user) { return !panel(user).isRehearsing(); }
    static void awaitAll(const test::Driver& user) {
        test::Driver::settle();
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(user), 120'000);
    }
    /// Until there are enough to compare with.
    static void awaitSome(const test::Driver& user) {
        test::Driver::settle();
        QTRY_VERIFY_WITH_TIMEOUT(
            user.labels().contains(QRegularExpression(R"(\d{3} fights( so far)?\.)")), 60'000);
    }
    static void choose(test::Driver& user, const QString& box, int index) {
        user.find(box)->setFocus();
        for (int press = 0; press < 6 && user.find<QComboBox>(box)->currentIndex() != index;
             ++press)
            user.press(user.find<QComboBox>(box)->currentIndex() < index ? "Down" : "Up");
    }
    static void remove(test::Driver& user, const QString& name) {
        user.click(user.card(name));
        user.press("Delete");
        QVERIFY(!user.fight().find(name));
    }
    static QStringList tableRow(const test::Driver& user, int row) {
        return user.cells("Rehearsal chart: the figures", row);
    }
    static void openFight(test::Driver& user, const QString& item) {
        user.click("Open a fight…");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions())
            if (action->text() == item)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        test::Driver::settle();
    }

    QTemporaryDir m_folder;

    static QStringList wordsOnChart(const test::Driver& user) {
        QStringList drawn;
        for (const QGraphicsItem* item : user.find<QGraphicsView>("Rehearsal chart")->items())
            if (const auto* text = dynamic_cast<const QGraphicsTextItem*>(item))
                drawn << text->toPlainText();
        return drawn;
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void theFiguresAreThoseOfTheCore() {
        test::Driver user(fightOf({fighter("Hugh", "party"), fighter("Bandit")}));
        user.press("Ctrl+7");
        awaitAll(user);
        const Encounter encounter = encounterIn(user.desk().session.history());
        const Tally tally = Rehearsal(encounter, {}).finish();
        const Findings findings = findingsOf(encounter, tally);
        QVERIFY(user.labels().contains(sentences({findings.outcome, findings.cost})));
        QCOMPARE(tableRow(user, 0),
                 QStringList({"The party wins", estimateText(tally.shareOf(Ending::PartyWins))}));
        choose(user, "Chart", 1);
        QCOMPARE(tableRow(user, 0).last(), estimateText(tally.shareOf(tally.fightsLasting(1))));
        choose(user, "Chart", 2);
        QCOMPARE(tableRow(user, 1),
                 QStringList({"Bandit", estimateText(tally.shareOf(tally.fates[1].out)),
                              estimateText(tally.shareOf(tally.fates[1].dead))}));

        user.click(user.card("Bandit"));
        user.press("Ctrl+2");
        user.press("Ctrl+7");
        QVERIFY(isIdle(user)); // nothing has changed
    }

    void removalsInARowAreComparedWithTheBoardBeforeThem() {
        test::Driver user(ambush());
        user.press("Ctrl+7");
        choose(user, "Chart", 2);
        awaitSome(user);
        remove(user, "Bandit 1");
        awaitSome(user);
        QVERIFY(user.labels().contains("Earlier, with Bandit 1."));
        const QString fellEarlier = tableRow(user, 0)[2];
        remove(user, "Bandit 2");
        awaitSome(user);
        QVERIFY(user.labels().contains("Earlier, with Bandit 1 and Bandit 2."));
        QCOMPARE(tableRow(user, 0)[2], fellEarlier);
        const auto percent = [](const QString& cell) { // "over 99% ±0.1" too
            return cell.section('%', 0, 0).section(' ', -1).toInt();
        };
        QVERIFY(percent(tableRow(user, 0)[1]) < percent(fellEarlier));
        const QStringList bandit = tableRow(user, 1);
        QCOMPARE(bandit[0], "Bandit 3");

        user.click("Pin to compare");
        QCOMPARE(tableRow(user, 0).size(), 3);
        user.press("Ctrl+Z");
        awaitSome(user);
        user.click(user.card("Hugh"));
        user.press("Alt+1");
        awaitSome(user);
        QVERIFY(user.labels().contains("Pinned, without Bandit 2, before the changes to Hugh."));
    }

    void whatIfsLeaveTheSagaAlone() {
        test::Driver user(magusAtBay());
        const Saga before = user.desk().saga();
        const PlayersView seen = playersView(user.desk().session.kept());
        const int steps = user.desk().session.kept().inForce();
        user.press("Ctrl+7");
        choose(user, "Chart", 3);
        awaitSome(user);
        QCOMPARE(tableRow(user, 0)[2], "3.0");
        choose(user, "The party’s layouts", 2);
        awaitSome(user);
        QVERIFY(user.labels().contains("Earlier, with the shells as they stand."));
        QVERIFY(tableRow(user, 0)[2].toDouble() > 3);
        QCOMPARE(tableRow(user, 1)[2], "3.0");
        choose(user, "Resistance to try", 1);
        awaitSome(user);
        QVERIFY(user.labels().contains("By the book, there are no shells."));
        QVERIFY(user.labels().contains("Earlier, with the shells as they stand."));
        QVERIFY(!user.find("The party’s layouts")->isEnabled());
        QVERIFY(user.desk().saga() == before);
        QVERIFY(playersView(user.desk().session.kept()) == seen);
        QCOMPARE(user.desk().session.kept().inForce(), steps);
    }

    void itSaysWhatIsLeftOut() {
        test::Driver user(magusAtBay());
        user.press("Ctrl+7");
        user.click("Left out…");
        const QStringList notes = leftOutOf(encounterIn(user.desk().session.history()), {});
        QVERIFY(!notes.isEmpty());
        QCOMPARE(user.find<QPlainTextEdit>("What a rehearsal leaves out")->toPlainText(),
                 notes.join('\n'));
    }

    void nothingRunsOutOfSight() {
        QStringList armoured; // so that the rehearsal is never finished first
        for (int index = 0; index < 24; ++index)
            armoured << fighter(phrase("Bandit %1", index), index % 2 == 0 ? "party" : "foe")
                            .insert(1, R"("soak": 55, )");
        test::Driver user(fightOf(armoured));
        user.press("Ctrl+7");
        QVERIFY(!isIdle(user));
        user.press("Ctrl+2");
        QVERIFY(isIdle(user));
        user.press("F9");
        QCOMPARE(user.fight().clock.round, 2);
        QVERIFY(isIdle(user));
        user.press("Ctrl+7");
        QVERIFY(!isIdle(user));
        user.window().hide();
        QVERIFY(isIdle(user));
        user.window().show();
        QVERIFY(!isIdle(user));
        test::Driver::settle();
        const auto* tabs = user.find<QTabBar>("Panels");
        user.click(tabs->mapTo(&user.window(), tabs->tabRect(tabs->currentIndex()).center()));
        QVERIFY(!panel(user).isVisible());
        QVERIFY(isIdle(user));
    }

    void whatDecidesIsFoundAfterALookAway() {
        test::Driver user(fightOf(
            {R"({"name": "Ada", "kind": "magus", "spells": [{"name": "Nap",
            "arts": "ReMe", "level": 5, "score": 20, "duration": "sun", "does": [{"condition": "asleep"}]}]})",
             R"({"name": "Troll", "side": "foe", "weapons": [{"name": "Club", "attack": 3}]})"}));
        user.press("Ctrl+7");
        while (!isIdle(user)) // QTRY would wait long enough for the search to end too
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        user.press("Ctrl+2");
        user.press("Ctrl+7");
        QTRY_VERIFY_WITH_TIMEOUT(user.labels().contains("Without Ada’s Nap"), 60'000);
    }

    void aFightOpensAsTheFiguresHadIt() {
        test::Driver user(fightOf({fighter("Hugh", "party"), fighter("Bandit")}));
        user.press("Ctrl+7");
        awaitSome(user);
        const auto viewerSays = [&](const QString& title) {
            QStringList texts;
            for (const QWidget* window : QApplication::topLevelWidgets())
                if (window->isVisible() && window->windowTitle().contains(title))
                    for (const QLabel* label : window->findChildren<QLabel*>())
                        texts << label->text();
            return texts.join('\n');
        };
        openFight(user, "A typical defeat");
        QTRY_VERIFY(viewerSays("A typical defeat").contains(endingName(Ending::FoesWin)));
        user.window().activateWindow();
        test::Driver::settle();
        openFight(user, "By its number…");
        user.window().activateWindow();
        test::Driver::settle();
        user.type("12\n");
        QTRY_VERIFY(!viewerSays("Fight 12").isEmpty());
    }

    void withNoFoeThereIsNothingToRehearse() {
        test::Driver user(fightOf({fighter("Hugh", "party"), fighter("Bandit")}));
        user.press("Ctrl+7");
        remove(user, "Bandit");
        QVERIFY(user.labels().contains("nothing to rehearse"));
        QVERIFY(isIdle(user));
        QVERIFY(!user.find("Open a fight…")->isEnabled());
    }

#ifdef PARMA_CHARTS
    void aNarrowChartKeepsItsLegendWhole() {
        test::Driver user(fightOf({fighter("Hugh", "party"), fighter("Bandit")}));
        user.press("Ctrl+7");
        awaitSome(user);
        user.find("Rehearsal chart")->setFixedWidth(300);
        test::Driver::settle();
        const QStringList drawn = wordsOnChart(user);
        QVERIFY2(drawn.contains("The party wins"), qPrintable(drawn.join('|')));
    }
#endif

    void namesStayText() {
        const QString name = "<b>A</b> &lt;";
        test::Driver user(fightOf({fighter(name, "party"), fighter("Bandit")}));
        user.press("Ctrl+7");
        awaitSome(user);
        QVERIFY(user.labels().contains("most often " + name));
        choose(user, "Chart", 2);
        QCOMPARE(tableRow(user, 0)[0], name);
#ifdef PARMA_CHARTS
        const QStringList drawn = wordsOnChart(user);
        QVERIFY2(drawn.contains(name), qPrintable(drawn.join('|')));
#endif
    }
};

PARMA_SUITE(RehearsalTabTest)
#include "rehearsal_test.moc"

#include "board/card.h"
#include "rules/parma.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QMenu>
#include <QSpinBox>
#include <QTest>

using namespace parma;

/// Lending a shell, and the Parma page.
class ParmaTest : public QObject {
    Q_OBJECT

    using Levels = QList<int>;

    static QPoint ringsOf(const test::Driver& user, const QString& name) {
        for (const ui::Card* card : user.window().findChildren<ui::Card*>())
            if (card->isVisible() && card->id() == user.who(name).id)
                return card->mapTo(&user.window(), card->ringLayout().centre.toPoint());
        throw test::NotOnScreen(name);
    }

    static int steps(const test::Driver& user) { return user.desk().session.history().inForce(); }

    static void openPage(test::Driver& user, const QString& name) {
        user.desk().selection.choose(user.who(name).id);
        emit user.desk().requested(ui::Request::EditParma);
        test::Driver::settle();
    }

    static Levels order(const test::Driver& user, const QString& name) {
        return plannedLevels(user.fight(), user.who(name).id);
    }

private slots:
    void aDragLendsWithAllThatItTakes() {
        test::Driver user;
        user.desk().perform(EndRound{});
        const int before = steps(user);
        user.hold(ringsOf(user, "Radu"), user.card("Osric"));
        QVERIFY(
            user.shown("Lend Osric a shell of 10. Touch Osric and take 10 from the inner shell"));
        user.release();
        QCOMPARE(user.shellsOf("Radu"), Levels({15, 5}));
        QCOMPARE(user.shellsOf("Osric"), Levels{0});
        QCOMPARE(user.lastEntry().headline, "Radu lends Osric a shell of 10.");
        QCOMPARE(steps(user), before + 1);

        user.click("Lend 5"); // the inner shell never lost the other five
        QCOMPARE(user.shellsOf("Radu"), Levels({15, 10}));
        user.fill("Level of the lent shell", "16\n");
        QVERIFY(user.labels().contains("a shell of level 16; Parma 3 allows 15"));
        QCOMPARE(user.lastEntry().headline, "Radu lends Osric a shell of 5.");
        QCOMPARE(steps(user), before + 1);
        user.click("End the loan");
        QCOMPARE(user.shellsOf("Radu"), Levels({15, 15}));
        QVERIFY(user.who("Radu").status.touching.isEmpty());
        QCOMPARE(steps(user), before);
    }

    void beforeTheFightALoanIsWholeAndASecondDragEndsIt() {
        test::Driver user;
        user.drag(ringsOf(user, "Ysolde"), user.card("Osric"));
        QCOMPARE(user.shellsOf("Osric"), Levels{10});
        QCOMPARE(user.shellsOf("Ysolde"), Levels({20, 10}));
        user.press("Return");
        QVERIFY(!user.shown("End the loan"));
        user.hold(ringsOf(user, "Ysolde"), user.card("Osric"));
        QVERIFY(user.shown("Change or end the loan of 10 to Osric"));
        user.release();
        user.click("End the loan");
        QCOMPARE(user.shellsOf("Osric"), Levels());
        QCOMPARE(user.shellsOf("Ysolde"), Levels({20, 20}));
    }

    void theKeyboardLends() {
        test::Driver user;
        const auto menus = user.window().findChildren<QMenu*>();
        const auto found = std::ranges::find(menus, QString("Lend a shell to"), &QMenu::title);
        QVERIFY(found != menus.end());
        QMenu* menu = *found;
        menu->popup({});
        for (qsizetype left = menu->actions().size();
             left > 0 &&
             !(menu->activeAction() && menu->activeAction()->text().startsWith("Osric"));
             --left)
            user.press("Down");
        user.press("Return");
        user.type("7\n");
        QCOMPARE(user.shellsOf("Osric"), Levels{7});
        QCOMPARE(user.shellsOf("Radu"), Levels({15, 8}));
        QCOMPARE(steps(user), 1);
    }

    void rowsAreMovedIntoOrder() {
        test::Driver user;
        openPage(user, "Ysolde");
        user.drag(user.row("Order of rebuilding", "Then: Outer"),
                  user.row("Order of rebuilding", "First: Inner"));
        QCOMPARE(order(user, "Ysolde"), Levels({20, 10, 10}));
        user.press("Shift+Up");
        QCOMPARE(steps(user), 1);
        user.press("Shift+Down");
        QCOMPARE(order(user, "Ysolde"), Levels({10, 20, 10}));
    }

    void aRunOfClicksIsOneStep() {
        test::Driver user;
        user.desk().perform(EndRound{});
        openPage(user, "Ysolde");
        const auto* box = user.find<QSpinBox>("Planned level of shell 1");
        const QPoint down = box->mapTo(&user.window(), QPoint(box->width() - 6, box->height() - 6));
        for (int click = 0; click < 4; ++click)
            user.click(down);
        user.press("Up");
        QCOMPARE(user.shellsOf("Ysolde"), Levels({17, 10, 10}));
        QCOMPARE(steps(user), 2);
        user.fill("Planned level of shell 2", "9\n");
        QCOMPARE(steps(user), 3);
    }

    void addShellCountsWhatIsTyped() {
        test::Driver user;
        openPage(user, "Ysolde");
        user.fill("Planned level of shell 1", "15");
        user.click("Add shell");
        QCOMPARE(user.shellsOf("Ysolde"), Levels({5, 15, 10, 10}));
        user.fill("Layout", "20 15");
        user.click("Add shell");
        QCOMPARE(user.shellsOf("Ysolde"), Levels({5, 20, 15}));
    }

    void aLayoutIsPreviewed() {
        test::Driver user;
        user.desk().perform(EndRound{});
        openPage(user, "Ysolde");
        user.click("Many thin");
        QVERIFY(user.shown("Keeps 10, 10. Drops 20. Builds 10, 10 from nothing. That leaves 20 "
                           "levels standing, of the 40 that stand now."));
        QCOMPARE(user.shellsOf("Ysolde"), Levels({20, 10, 10}));
        user.click("Adopt this layout");
        QCOMPARE(user.shellsOf("Ysolde"), Levels({0, 0, 10, 10}));
    }

    void aRefusalStandsByItsCauseWithTheWayOut() {
        test::Driver user;
        user.desk().perform(EndRound{});
        user.desk().perform(Touch{user.who("Anselm").id, {}});
        openPage(user, "Anselm");
        const auto isJustBelow = [&](const QString& remark, const QString& cause) {
            const int gap =
                user.centreOf(user.find(remark)).y() - user.centreOf(user.find(cause)).y();
            return gap > 0 && gap < 80;
        };
        user.fill("Planned level of shell 4", "14\n");
        QVERIFY(isJustBelow("Anselm would have 54 levels", "Planned level of shell 4"));
        user.click("Touch Hugh and take 4 from the inner shell");
        QCOMPARE(user.shellsOf("Anselm"), Levels({20, 10, 6}));
        user.click("Add shell");
        QVERIFY(isJustBelow("Anselm would have 55 levels", "Add shell"));
        user.click("Take 5 from the inner shell");
        QCOMPARE(user.shellsOf("Anselm"), Levels({0, 20, 10, 1}));
    }

    void lettersChangeNothing() {
        test::Driver user;
        openPage(user, "Anselm");
        user.click("Paused");
        for (const char* name :
             {"Setting up", "Layout", "Planned level of shell 1", "Present level of shell 2",
              "New shell’s level", "Order of rebuilding"}) {
            user.click(name);
            user.type("ball of Shield abcdefghijklmnopqrstuvwxyz\n");
        }
        QCOMPARE(steps(user), 1);
        QVERIFY(user.shown("Anselm’s Parma"));
    }
};

PARMA_SUITE(ParmaTest)

#include "parma_test.moc"

#include "rules/condition.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QTest>

using namespace parma;

/// Turns, casting, Certamen and vis, through the mouse and the keyboard.
class CastingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::Sandbox::wipe(); }

    void aZeroIsControlledAndAnsweredWithAFastSpell() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n4 7\n{F9}");
        user.click("Roll initiative");
        user.type("9 2 2 2 2 2\n");
        user.drag(user.row("Turn order", "Ysolde"),
                  user.row("Turn order", "Ysolde") - QPoint(0, 90));
        QCOMPARE(user.desk().selection.chosen()->name(), "Ysolde");

        user.dragSpell("Incantation", "Radu");
        user.fill("Vis", "2\n");
        QCOMPARE(user.focus(), "Ysolde’s Concentration die");
        user.type("5\n0\n");
        QVERIFY(user.shown("Ignore") && user.shown("Abort") && user.shown("Control"));
        QVERIFY(user.labels().contains("Die +6 against 16, +3 a zero"));
        user.type("2{Alt+C}3 4 5\n8\n");
        QCOMPARE(user.focus(), "Ysolde’s spell die");

        user.type("{Alt+F}crig 5\n\n\n3\n");
        QVERIFY2(user.lastEntry().lines.first().text.startsWith("Fast-cast"),
                 qPrintable(user.lastEntry().headline));
        QCOMPARE(user.focus(), "Resume");
        user.type("\n9 2\n3\n");
        QCOMPARE(user.lastEntry().headline,
                 "Ysolde’s Incantation of Lightning takes effect on Radu. A shell shatters. "
                 "Radu loses 5 levels of Body, and is down.");
        QCOMPARE(confidenceAtHand(user.who("Ysolde")), 1);
        user.command("End the scene");
        QCOMPARE(confidenceAtHand(user.who("Ysolde")), 3);
    }

    void certamenAndTheFinalStrike() {
        test::Driver user;
        user.press("Ctrl+4");
        user.click("Begin Certamen");
        user.click("Exchange 1");
        user.type("5 5\n{Alt+C}");
        QCOMPARE(user.lastEntry().headline, "Radu wins the exchange by 27, and carries it.");
        user.click("Exchange 2");
        user.type("5 5\n{Alt+S}5 5\n");
        QCOMPARE(user.fight().duel->victor, user.who("Radu").id);
        user.click("Choose the Final Strike");
        user.type("\n\n\n5\n9 2\n2\n");
        QCOMPARE(user.shellsOf("Ysolde"), QList<int>({20, 10, 10}));
        QVERIFY(user.lastEntry().lines.first().text.contains("+ Certamen 4"));
        QCOMPARE(user.who("Ysolde").status.body, 2);
        QVERIFY(!user.fight().duel);
    }

    void aNewFightAndASeasonOfExtraction() {
        test::Driver user;
        user.click(user.card("Hugh"));
        user.type("{Alt+W}19\n{Alt+X}Blind\n");
        user.press("Ctrl+Shift+N");
        user.type("The ford\n");
        QCOMPARE(user.fight().combatants.size(), 5);
        QCOMPARE(user.who("Hugh").status.body, 2);

        user.press("Ctrl+6");
        QVERIFY(user.labels().contains(
            "Intelligence 3 + Magic Theory 6 + Creo 12 + Vim 10 + tripled aura 9 = 40, / 5 = 8"));
        user.click("Record");
        QVERIFY(user.labels().contains("Vim 20"));
        QVERIFY(user.labels().contains("A season holds one extraction"));
        user.click("Undo");
        QVERIFY(user.labels().contains("Vim 12"));
    }

    void rollForMeIsOneDragAndEnter() {
        test::Driver user;
        user.type("{Alt+D}");
        user.click(user.card("The Wyrm"));
        user.dragSpell("Dread Gaze", "Radu");
        user.press("Return");
        QVERIFY(!user.desk().referee.waiting());
        QCOMPARE(mightPoints(user.who("The Wyrm")), 43);
    }
};
PARMA_SUITE(CastingTest)

#include "casting_test.moc"

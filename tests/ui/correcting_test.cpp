#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// Corrections and waiting spells, through the mouse and the keyboard.
class CorrectingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fourRounds() {
        return test::written(m_folder.filePath("fight.json"), R"({"combatants": [
 {"name": "Ysolde", "kind": "magus", "parma": 4, "int": 9, "arts": {"Cr": 20}, "shells": [20, 10, 10]},
 {"name": "Radu", "kind": "magus", "side": "foe", "spells": [{"name": "Pilum", "arts": "CrIg", "level": 20}]},
 {"name": "Hugh"}], "steps": [{"do": "end_round"},
 {"do": "strike", "by": "Radu", "at": "Ysolde", "penetration": 35, "spell": {"name": "Pilum", "arts": "CrIg", "level": 20, "damage": 5}},
 {"do": "end_round"},
 {"do": "cast", "by": "Ysolde", "at": "Hugh", "spell": {"name": "Spark", "arts": "CrIg", "level": 10, "damage": 5}, "dice": [7, 5]},
 {"do": "end_round"}]})");
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void aPenetrationIsCorrectedTwoRoundsLater() {
        test::Driver user(fourRounds());
        const Saga before = user.desk().saga();
        user.click(user.row("Chronicle", "Pilum is stopped"));
        user.click("Correct");
        QCOMPARE(user.fight().clock.round, 2);
        user.type("45\n9 2 3\n");
        QCOMPARE(user.focus(), "Ysolde’s Concentration die");
        user.type("8\n");
        QVERIFY2(
            user.labels().contains("Ysolde has now lost 1 level of Body, in place of 0 levels."),
            qPrintable(user.labels()));
        QVERIFY(user.desk().session.kept().saga() == before);
        user.press("Return");
        QCOMPARE(user.shellsOf("Ysolde"), QList<int>({0, 4, 10}));
        QCOMPARE(user.who("Hugh").status.body, 2);
        user.start();
        QCOMPARE(user.who("Ysolde").status.body, 1);
        user.press("Ctrl+Z");
        QVERIFY(user.desk().saga() == before);
    }

    void aForgottenBlowMakesALaterSpellImpossible() {
        test::Driver user(fourRounds());
        user.click(user.row("Chronicle", "Spark"));
        user.click("Put in before");
        user.click(user.card("Ysolde"));
        user.command("Wound");
        user.type("30\n");
        QVERIFY2(user.labels().contains("“Spark at Hugh”, in round 3, has become impossible"),
                 qPrintable(user.labels()));
        user.click("Drop it");
        user.click("Accept");
        QCOMPARE(user.who("Hugh").status.body, 0);
        QVERIFY(user.row("Chronicle", "Struck out: Spark at Hugh.") != QPoint());
    }

    void aCorrectionIsGivenUpWithEscapeOrUndo() {
        test::Driver user(fourRounds());
        const Saga before = user.desk().saga();
        for (const char* key : {"Esc", "Ctrl+Z"}) {
            user.press("Ctrl+E");
            user.click("Strike out");
            QCOMPARE(user.fight().clock.round, 3);
            user.press(key);
            QVERIFY(user.desk().saga() == before);
        }
    }

    void theUndoButtonGivesUpACorrection() {
        test::Driver user(fourRounds());
        const Saga before = user.desk().saga();
        user.click(user.row("Chronicle", "Spark"));
        user.click("Correct");
        QVERIFY(user.find("Undo")->toolTip().contains("this correction"));
        user.click("Undo");
        QVERIFY(user.desk().saga() == before);
    }

    void aDieIsCorrected() {
        test::Driver user(fourRounds());
        user.click(user.row("Chronicle", "Spark"));
        user.click("Correct");
        user.click("Other dice");
        user.type("7 2\n\n");
        QCOMPARE(user.who("Hugh").status.body, 1);
    }

    void aWaitingSpellSurvivesACrash() {
        test::Driver user(fourRounds());
        user.click(user.card("Radu"));
        user.dragSpell("Pilum", "Ysolde");
        user.type("65\n4\n");
        user.start();
        QCOMPARE(user.focus(), "Ysolde’s resistance die");
        user.type("7\n");
        QVERIFY(user.lastEntry().headline.contains("who resists it"));
        user.start();
        QVERIFY(!user.desk().referee.waiting());
    }

    void anExchangeGoesWithItsDuel() {
        test::Driver user(fourRounds());
        user.command("Certamen");
        user.click("Begin Certamen");
        user.click("Exchange 1");
        QVERIFY(user.desk().referee.waiting());
        user.press("Ctrl+Z");
        QVERIFY(!user.desk().referee.waiting());
    }

    void theChronicleIsSearchedAndCopied() {
        test::Driver user(fourRounds());
        user.fill("Search the chronicle", "spark");
        QCOMPARE(user.find<QListView>("Chronicle")->model()->rowCount(), 1);
        user.click(user.row("Chronicle", "Spark"));
        user.press("Ctrl+C");
        QVERIFY(QApplication::clipboard()->text().startsWith("Ysolde’s Spark strikes Hugh,"));
        user.command("Copy the line for yourself");
        QVERIFY(
            QApplication::clipboard()->text().startsWith("Ysolde’s Spark takes effect on Hugh."));
    }
};

PARMA_SUITE(CorrectingTest)
#include "correcting_test.moc"

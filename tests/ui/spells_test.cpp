#include "rules/condition.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QTest>

using namespace parma;

/// Mastery, lasting spells and Confidence, through the mouse and the keyboard.
class SpellsTest : public QObject {
    Q_OBJECT

    static QString fight() { return test::dataPath("data/spells.json"); }

private slots:
    void init() { test::Sandbox::wipe(); }

    void threeDropsAreThreeCopiesThatFellAShellTogether() {
        test::Driver user(fight());
        user.dragSpell("Pilum", "Ysolde");
        user.dragSpell("Pilum", "Ysolde");
        user.hold(user.row("Spells", "Pilum"), user.card("Ysolde"));
        QVERIFY(user.find("Pilum of Fire → Ysolde. ")
                    ->accessibleName()
                    .contains("The best of 3 copies"));
        user.release();
        user.dragSpell("Pilum", "Ysolde");
        QVERIFY(user.labels().contains("4 copies; mastery 2 allows 3."));
        user.click("Go");
        user.type("9 9 9\n");
        QCOMPARE(user.shellsOf("Ysolde"), QList<int>({0, 10}));
        QCOMPARE(user.lastEntry().headline, "The copies tell on Ysolde. A shell shatters.");
    }

    void anArrowCallsForConcentrationAndConfidenceSavesIt() {
        test::Driver user(fight());
        user.dragSpell("Wings", "Radu");
        user.type("\n5\n");
        user.click(user.card("Archer"));
        user.dragSpell("Bow", "Radu");
        user.type("2 5\n");
        user.click("Concentrate");
        user.type("7\n");
        QVERIFY(user.who("Radu").status.effects.isEmpty());
        user.click("Confidence +3");
        QCOMPARE(user.who("Radu").status.effects.size(), 1);
        QCOMPARE(confidenceAtHand(user.who("Radu")), 2);
        QVERIFY(!user.shown("Confidence +3"));
        user.press("Ctrl+Z");
        QCOMPARE(confidenceAtHand(user.who("Radu")), 3);
    }

    void aSpellThatHeDoesNotKnowIsSpontaneousUntilHeDoes() {
        test::Driver user(fight());
        user.type("/crau 10\n");
        user.click(user.card("Archer"));
        user.type("\n9\n");
        QCOMPARE(user.who("Radu").status.fatigue, 1);
        QVERIFY(user.lastEntry().lines.first().text.endsWith("/ 2 = 15, for level 10"));
        user.type("/crau 10\n");
        user.click(user.card("Archer"));
        user.type("{Alt+K}\n9\n");
        QCOMPARE(user.who("Radu").status.fatigue, 1);
        QCOMPARE(label(user.who("Radu").sheet.spells.last()), "CrAu 10");
    }

    void aSpontaneousSpellTiresEvenWhenItsPenetrationIsCalled() {
        test::Driver user(fight());
        user.type("/crau 10\n");
        user.click(user.card("Archer"));
        user.type("5");
        QVERIFY(user.labels().contains("for a Fatigue level"));
        user.type("\n");
        QCOMPARE(user.who("Radu").status.fatigue, 1);
    }

    void anAllyIsWillingToBeShielded() {
        test::Driver user(fight());
        user.dragSpell("Warding shell", "Hugh");
        user.type("30\n");
        QCOMPARE(user.shellsOf("Hugh"), QList<int>({10, 5}));
    }

    void theRarerOptionsWaitBehindMore() {
        test::Driver user(fight());
        user.dragSpell("Demon", "Archer");
        QVERIFY(!user.shown("Penetration multiplier"));
        user.type("{Alt+M}");
        user.fill("Botch +", "-1");
        user.fill("Penetration multiplier", "3\n");
        user.type("0\n");
        QCOMPARE(user.desk().session.history().line().last().penetration, 21 - 10 + 2 * 3);
    }

    void aDoubleBotchWarpsAndRemindsHerOfTwilight() {
        test::Driver user(fight());
        user.dragSpell("Demon", "Imp");
        user.fill("Botch +", "1\n");
        user.type("0\n{Alt+I}0 0\n");
        QCOMPARE(user.who("Radu").status.warping, 2);
        user.click("Resist it");
        user.type("9 2\n");
        QCOMPARE(user.who("Radu").status.effects.first().name, "In Twilight");
    }

    void aFastAnswerThatIsTooSlowEndsHisCasting() {
        test::Driver user(fight());
        user.click(user.card("Archer"));
        user.dragSpell("Bow", "Radu");
        user.type("{Alt+F}");
        user.fill("The attacker’s initiative", "9");
        user.click("Roll for speed");
        user.type("4\n");
        user.dragSpell("Pilum", "Archer");
        user.type("\n5\n");
        user.desk().referee.rollAll();
        QVERIFY(user.who("Radu").status.tooSlow); // it was cast, too late
        user.dragSpell("Pilum", "Archer");
        QVERIFY(user.labels().contains("casts no more this round"));
    }
};

PARMA_SUITE(SpellsTest)
#include "spells_test.moc"

#include "support/suite.h"
#include "support/window/driver.h"

#include <QTest>

using namespace parma;

/// Blows, on the example fight.
class WeaponsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::Sandbox::wipe(); }

    void theGuardTakesABlowAimedAtHisMaga() {
        test::Driver user{QString()};
        user.click(user.card("Bandit 1"));
        user.hold(user.row("Spells", "Axe"), user.card("Ysolde"));
        QVERIFY(user.shown("Axe → Ysolde. The turb will take it."));
        user.release();
        user.type("=-20\n");
        QVERIFY(user.desk().session.history().toUndo()->entries.first().headline.startsWith(
            "The turb shields Ysolde."));
        QVERIFY(!user.who("Hugh").status.wounds.isEmpty());
        QVERIFY(user.who("Ysolde").status.wounds.isEmpty());
    }

    void exertionAndRangeAreOneKeyEach() {
        test::Driver user{QString()};
        user.click(user.card("Edith"));
        user.dragSpell("Long bow", "The Wyrm");
        user.type("err7\n");
        QCOMPARE(user.lastEntry().lines.first().text,
                 "Long bow: die 7 + attack 10 + exertion 5 − modifier 6 = 16");
        QCOMPARE(user.who("Edith").status.fatigue, 1);
    }

    void betweenThoseRolledForABlowIsADragAndEnter() {
        test::Driver user{QString()};
        user.click(user.card("The Wyrm"));
        user.dragSpell("Claws", "Bandit 2");
        user.press("Return");
        QCOMPARE(user.desk().session.history().toUndo()->name, "The Wyrm attacks Bandits");
    }

    void aTypedWeaponIsAimedByKeyboardAndItsTotalCorrected() {
        test::Driver user{QString()};
        user.click(user.card("Radu"));
        user.type("/+9 +7\n");
        user.click(user.card("Edith"));
        user.type("6 3\n");
        QCOMPARE(user.who("Edith").status.wounds, QList<Injury>{{Grade::Heavy}});
        user.click(user.row("Chronicle", "Radu hits"));
        user.click("Correct");
        user.type("6 14\n\n");
        QCOMPARE(user.who("Edith").status.wounds, QList<Injury>{{Grade::Light}});
    }

    void theSunBringsARollForTheIncapacitated() {
        test::Driver user{QString()};
        user.desk().perform(Wound{.who = user.who("Edith").id, .grade = Grade::Incapacitating});
        user.command("Sunset or sunrise");
        QVERIFY(user.labels().contains("The incapacitated roll to recover: Edith."));
        user.click("Roll");
        user.type("9\n");
        QCOMPARE(user.who("Edith").status.wounds, QList<Injury>{{Grade::Heavy}});
    }
};

PARMA_SUITE(WeaponsTest)
#include "weapons_test.moc"

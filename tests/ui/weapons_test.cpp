#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QTest>

using namespace parma;

/// Blows, on the example fight.
class WeaponsTest : public QObject {
    Q_OBJECT

    /// The two rolls of the latest blow.
    static QStringList rollsIn(const test::Driver& user) {
        const QList<Line> lines = user.desk().session.history().line().last().entries.first().lines;
        return {lines.value(0).text, lines.value(1).text};
    }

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
        user.type("{Alt+E}{Alt+R}{Alt+R}7\n");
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
        user.type("6 =14\n\n");
        QCOMPARE(user.who("Edith").status.wounds, QList<Injury>{{Grade::Light}});
    }

    void nothingTypedForADieIsDroppedInSilence() {
        test::Driver user{QString()};
        const auto steps = [&] { return user.desk().session.history().line().size(); };
        const auto before = steps();
        user.click(user.card("The Wyrm"));
        user.dragSpell("Claws", "Bandit 2");
        user.type("47\n");
        QCOMPARE(steps(), before);
        QVERIFY(user.labels().contains("a total of 47 is far from die"));
        user.type("{Ctrl+A}1 =12\n");
        QVERIFY(user.labels().contains("Not used: =12. The die that was begun"));
        user.dragSpell("Claws", "Bandit 2");
        user.type("2 9 5 6\n");
        QCOMPARE(steps(), before + 2);
        QVERIFY(user.labels().contains("Not used: 5 6. No more dice were wanted."));
    }

    void theSoakShownIsTheSoakTakenOff() {
        const QTemporaryDir folder;
        test::Driver user(test::written(folder.filePath("warded.json"),
                                        "{\"combatants\": [{\"name\": \"Hugh\", \"soak\": 8, "
                                        "\"effects\": [{\"name\": \"Oak\", \"soak\": 3}]}]}"));
        user.click(user.card("Hugh"));
        user.press("Alt+W");
        QVERIFY(user.shown("Damage, Soak 11"));
    }

    void aTypedBladeParriesNoArrow() {
        test::Driver user{QString()};
        user.click(user.card("Radu"));
        user.command("Add a weapon");
        user.type("Great sword");
        user.fill("Defence", "12\n");
        QCOMPARE(user.who("Radu").sheet.weapons.last().missileDefence, 10);
    }

    void typedDiceCountEvenBetweenThoseRolledFor() {
        test::Driver user{QString()};
        user.click(user.card("The Wyrm"));
        user.dragSpell("Claws", "Bandit 2");
        user.type("2 9\n");
        QVERIFY2(rollsIn(user)[0].contains("die 2 ") && rollsIn(user)[1].contains("die 9 "),
                 qPrintable(rollsIn(user).join('\n')));
    }

    void correctingTheAttackDieKeepsTheDefence_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("typed");
        QTest::newRow("rolled for him") << "The Wyrm"
                                        << "3\n";
        QTest::newRow("his own die") << "Hugh"
                                     << "3 8\n";
        QTest::newRow("his own total") << "Hugh"
                                       << "3 =25\n";
    }
    void correctingTheAttackDieKeepsTheDefence() {
        QFETCH(QString, target);
        QFETCH(QString, typed);
        test::Driver user{QString()};
        user.desk().referee.seedDice(2);
        user.click(user.card("Edith"));
        user.dragSpell("Long bow", target);
        user.type(typed);
        const QString defence = rollsIn(user)[1];
        for (const QString die : {"4", "5", "6"}) {
            user.click(user.row("Chronicle", "Edith "));
            user.click("Correct");
            user.type(die + "\n");
            user.click("Accept");
            QVERIFY2(rollsIn(user)[0].contains("die " + die), qPrintable(rollsIn(user)[0]));
            QCOMPARE(rollsIn(user)[1], defence);
        }
    }

    void aLineIsWorkedOutFromCharacteristicsAndAbility() {
        test::Driver user;
        user.press("Ctrl+N");
        user.press("Space");
        QCOMPARE(user.desk().saga().settings.wounds, WoundRule::BySize);
        user.press("Return");
        user.type("Wat\n");
        user.command("Add a weapon");
        user.type("Axe and heater");
        user.click("Work the totals out");
        for (const auto& [field, value] : {std::pair{"Ability", "5"},
                                           {"Strength", "2"},
                                           {"Dexterity", "1"},
                                           {"Quickness", "1"},
                                           {"Encumbrance", "2"},
                                           {"Shield’s Dfn", "3"},
                                           {"Weapon’s Init", "1"},
                                           {"Weapon’s Atk", "4"},
                                           {"Weapon’s Dfn", "1"},
                                           {"Weapon’s Dam", "6"}})
            user.fill(field, value);
        user.press("Return");
        const Weapon axe{"Axe and heater", 0, 10, 10, 8, 5, false, 9, Art::Te};
        QCOMPARE(user.who("Wat").sheet.weapons, QList{axe});

        user.click(user.row("Spells", "Axe"));
        user.press("F2");
        user.fill("Damage", "+9\n");
        QCOMPARE(user.who("Wat").sheet.weapons.first().damage, 9);
        QCOMPARE(user.who("Wat").sheet.weapons.first().attack, 10);
    }

    void aGroupThatStopsGuardingIsStoredAndOpensAgain() {
        test::Driver user{QString()};
        Group turb = user.fight().groups.first();
        QVERIFY(turb.guarding != CombatantId::None);
        turb.guarding = turb.members.first(); // as its slip says "nobody"
        QVERIFY(user.desk().perform(FormGroup{turb}));
        user.start();
        QCOMPARE(user.desk().session.history().line().size(), 1);
        QCOMPARE(user.fight().findGroup(turb.name)->guarding, CombatantId::None);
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

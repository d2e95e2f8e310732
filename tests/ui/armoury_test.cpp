#include "rules/armoury.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTest>

using namespace parma;

/// Arming a grog from the book's tables, and rolling from his sheet.
class ArmouryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString turb() const {
        return test::written(m_folder.filePath("turb.json"),
                             R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
 {"name": "Hugh", "str": 1, "dex": 2, "qik": 1, "sta": 2, "per": 2, "soak": 2,
  "abilities": {"Single Weapon": 5, "Bows": 3, "Awareness": 3}},
 {"name": "Wat", "sta": 1, "soak": 7, "encumbrance": 4,
  "weapons": [{"name": "Mace", "init": -3, "attack": 9, "defence": 8, "damage": 8, "ability": 3}]}]})");
    }
    /// Tabs to a list, and walks it with the arrows.
    static void pick(test::Driver& user, const QString& list, const QString& item) {
        const auto* box = user.find<QComboBox>(list);
        for (int tries = 0; tries < 60 && !box->hasFocus(); ++tries)
            user.press("Tab");
        user.press("Home");
        for (int tries = 0; tries < box->count() && box->currentText() != item; ++tries)
            user.press("Down");
        QCOMPARE(box->currentText(), item);
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void aGrogIsArmedFromTheLists() {
        test::Driver user(turb());
        user.click(user.card("Hugh"));
        user.command("Add a weapon");
        pick(user, "From the book", "Long sword");
        pick(user, "Shield", "Heater shield");
        pick(user, "Armour", "Chain mail, full");
        QVERIFY(user.labels().contains("Load 9 gives Encumbrance 2."));
        user.click("Another");
        pick(user, "From the book", "Long bow");
        QVERIFY(!user.find("Shield")->isEnabled());
        QVERIFY(user.labels().contains("This needs Strength +2. Load 11 gives Encumbrance 3."));
        user.fill("Strength", "2\n");
        const QList<Weapon> lines{
            {"Long sword and heater shield", 1, 11, 10, 8, 5, false, 9, Art::Te},
            {"Long bow", -3, 9, 4, 10, 3, true, std::nullopt, Art::Te}};
        QCOMPARE(user.who("Hugh").sheet.weapons, lines);
        QCOMPARE(user.who("Hugh").sheet.soak, 11);
        QCOMPARE(user.who("Hugh").sheet.encumbrance, 2);

        user.command("Add a weapon");
        QCOMPARE(user.find<QComboBox>("Armour")->currentText(), "Chain mail, full");
        pick(user, "Armour", "Quilted or fur");
        user.click("Save");
        const Sheet& sheet = user.who("Hugh").sheet;
        QCOMPARE(sheet.soak, 3);
        QCOMPARE(sheet.armour, 1);
        QCOMPARE(sheet.encumbrance, 1);
        QCOMPARE(sheet.weapons.size(), 2);
        QCOMPARE(sheet.weapons.first().initiative, 2);
    }

    void figuresThatTheTablesDoNotExplainStayUntilAskedFor() {
        test::Driver user(turb());
        user.click(user.card("Wat"));
        user.command("Add a weapon");
        pick(user, "Armour", "Leather scale, partial");
        QVERIFY(user.labels().contains("Load 5 would give Encumbrance 2, not 4."));
        QCOMPARE(user.find<QSpinBox>("Soak")->value(), 4); // the old armour has come off
        user.click("Encumbrance by Load");
        user.click("Save");
        QCOMPARE(user.who("Wat").sheet.soak, 4);
        QCOMPARE(user.who("Wat").sheet.encumbrance, 2);
        QCOMPARE(user.who("Wat").sheet.weapons.first().initiative, -1);
    }

    void loadIsReadFromPrintedNames() {
        QCOMPARE(loadOf({{"Longsword & Round Shield"}, {"Sword, long"}, {"Dodge"}}), 3);
        QVERIFY(!loadOf({{"Axe"}, {"Claws"}}));
        for (int index = 0; index < bookWeapons().size(); ++index)
            QCOMPARE(armsCalled(bookWeapons()[index].name).value_or(Arms{-1, {}}).weapon, index);
        QCOMPARE(encumbranceFor(9, -2), 3);
        QCOMPARE(encumbranceFor(10, 1), 3);
        QCOMPARE(encumbranceFor(3, 3), 0);
    }

    void aRollTakesItsScoresFromTheSheet_data() {
        QTest::addColumn<QString>("typed");
        QTest::newRow("in full") << "Perception + Awareness against 9";
        QTest::newRow("completed") << "pe+aw\t\t9";
        QTest::newRow("shortened") << "per + aw against 9";
    }
    void aRollTakesItsScoresFromTheSheet() {
        QFETCH(QString, typed);
        test::Driver user(turb());
        user.click(user.card("Hugh"));
        user.press("Ctrl+L");
        user.type(typed);
        QVERIFY2(user.labels().contains("Perception + Awareness comes to +5"),
                 qPrintable(user.labels()));
        user.type("\n2\n");
        QCOMPARE(user.lastEntry().headline, "Hugh fails at Perception + Awareness, by 2.");
    }

    void anAbilityThatTheSheetLacksIsPointedOut() {
        test::Driver user(turb());
        user.click(user.card("Hugh"));
        user.press("Ctrl+L");
        user.type("dex + Swim - str");
        QVERIFY2(user.labels().contains("comes to +1 in all. Not on the sheet, so 0: Swim."),
                 qPrintable(user.labels()));
    }
};

PARMA_SUITE(ArmouryTest)
#include "armoury_test.moc"

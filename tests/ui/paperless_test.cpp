#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// What a storyguide would otherwise have to keep on paper, or hunt for.
class PaperlessTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString covenant() const {
        return test::written(m_folder.filePath("covenant.json"),
                             R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
 {"name": "Ysolde of the Western Marches", "kind": "magus", "parma": 4, "int": 3, "shells": [20],
  "spells": [{"name": "pilum of fire", "arts": "CrIg", "level": 20}]},
 {"name": "Hugh"}, {"name": "Osric"}]})");
    }
    static void paste(test::Driver& user, const QString& text) {
        QApplication::clipboard()->setText(text);
        user.press("Ctrl+V");
        user.click("Import");
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void aBreathComesWithEachOfItsDamages() {
        test::Driver user(covenant());
        paste(user,
              "Drake\nMagic Might: 20 (Ignem)\nCharacteristics: Int +1, Sta +3\nSoak: +7\nPowers:\n"
              "Breath, 1 point, Init +1, Ignem: The engulfed take +30 damage, and the singed +10 "
              "damage.\n"
              "Fury, 1 point, Init +1, Animal: A bonus of +3 damage, or +6 damage at night.\n");
        const QList<Spell> powers = user.who("Drake").sheet.powers;
        QCOMPARE(powers.size(), 2);
        user.click(user.card("Drake"));
        user.dragSpell("Breath", "Hugh");
        const auto* damage = user.find<QComboBox>("Damage");
        QCOMPARE(damage->itemText(0) + ", " + damage->itemText(1), "Damage +30, Damage +10");
        user.press("Esc");
        user.dragSpell("Fury", "Hugh");
        QVERIFY(!user.shown("Damage")); // a bonus is no damage of its own
    }

    void aBeastArrivesAsAFoe() {
        test::Driver user(covenant());
        paste(user, "Boar\nCharacteristics: Cun +2, Sta +3\nSoak: +7\n");
        paste(user, "Wat\nCharacteristics: Int +2, Sta +3\nSoak: +7\n");
        QVERIFY(user.who("Boar").sheet.side == Side::Foe);
        QVERIFY(user.who("Wat").sheet.side == Side::Party);
    }

    void thoseAtHomeRecoverWithTheParty() {
        test::Driver user(covenant());
        user.click(user.card("Hugh"));
        user.press("Alt+2");
        user.type("{Ctrl+T}");
        user.click("Hugh");
        user.press("Return");
        QVERIFY(!user.fight().find("Hugh"));
        user.press("Ctrl+Shift+H");
        user.click("Ask for the players");
        user.fill("Healer", "30\n");
        QVERIFY(user.lastEntry().lines.value(0).text.startsWith("Medium: "));
        const Combatant hugh = user.desk().saga().absent.value(0).combatant;
        QCOMPARE(hugh.name(), "Hugh");
        // Only a botch could leave it as it was, or worse.
        QCOMPARE(hugh.status.wounds.value(0).grade == Grade::Light,
                 user.lastEntry().lines[0].text.endsWith("improves"));
    }

    void thePaletteLendsAShell() {
        test::Driver user(covenant());
        user.click(user.card("Osric"));
        user.type("{Ctrl+K}xyzzy");
        QVERIFY(user.labels().contains("Nothing of that name"));
        user.type("{Esc}{Ctrl+K}lend hugh");
        QVERIFY(!user.labels().contains("Nothing of that name"));
        user.press("Return");
        QTRY_COMPARE(user.shellsOf("Hugh").size(), 1);
    }

    void notesAreStoredAtAPause() {
        test::Driver user(covenant());
        user.click(user.card("Hugh"));
        user.type("{F3}\tOwes ");
        QTRY_COMPARE_WITH_TIMEOUT(user.who("Hugh").sheet.notes, "Owes ", 30000);
        user.type("a mark.{F3}");
        QCOMPARE(user.who("Hugh").sheet.notes, "Owes a mark.");
    }

    void aKnownSpellIsNotOfferedAgainFromTheLibrary() {
        test::Driver user(covenant());
        user.click(user.card("Ysolde of the Western Marches"));
        user.type("pilum");
        QCOMPARE(user.find<QListWidget>("Spells")->findItems("pilum", Qt::MatchContains).size(), 1);
    }

    void theCastersNameIsShortenedAndNeverCut() {
        test::Driver user(covenant());
        user.click(user.card("Ysolde of the Western Marches"));
        for (int larger = 0; larger < 2; ++larger) {
            const QLabel* title = nullptr;
            for (const QWidget* widget : user.visibleWidgets())
                if (const auto* label = qobject_cast<const QLabel*>(widget);
                    label && label->text().startsWith("Ysolde") && label->text().endsWith(u'…'))
                    title = label;
            QVERIFY(title);
            QVERIFY(title->fontMetrics().horizontalAdvance(title->text()) <= title->width());
            QVERIFY(title->toolTip().contains("Marches"));
            user.type("{Ctrl+=}{Ctrl+=}{Ctrl+=}");
        }
    }
};

PARMA_SUITE(PaperlessTest)
#include "paperless_test.moc"

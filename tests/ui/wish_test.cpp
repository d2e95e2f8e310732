#include "rules/condition.h"
#include "rules/repertoire.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"
#include "widgets/row_list.h"

#include <QApplication>
#include <QMenu>
#include <QTest>

using namespace parma;

/// From a wish in the search to a cast spell.
class WishTest : public QObject {
    Q_OBJECT

    QString fight(int edition = 5) const {
        return test::written(
            m_folder.filePath("wish.json"),
            QString(R"({"rules": {"edition": %1, "resistance": "book"}, "combatants": [
            {"name": "Ada", "kind": "magus", "arts": {"Re": 8, "Me": 7, "Pe": 9, "Te": 9}},
            {"name": "Guard", "side": "foe", "nature": "human"}]})")
                .arg(edition)
                .toUtf8());
    }

    static QString topRow(const test::Driver& user) {
        return user.find<ui::RowList>("Spells")->item(0)->text();
    }

    static void clickChip(test::Driver& user, int chip) {
        const auto* list = user.find<ui::RowList>("Spells");
        user.click(list->viewport()->mapTo(&user.window(), list->chipsOf(0).value(chip).center()));
    }

    static void choose(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions())
            if (action->text().startsWith(text))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        test::Driver::settle();
    }

    QTemporaryDir m_folder;

private slots:
    void init() { test::Sandbox::wipe(); }

    void aPhraseADragAndTheDie() {
        test::Driver user(fight());
        user.type("put the guard to sleep");
        QCOMPARE(topRow(user),
                 "Put a person to sleep, ReMe 10, Voice, Mom, Ind, 59% tiring · 0% untiring");
        QVERIFY(!user.labels().contains("fifth edition"));
        user.dragSpell("Put a person to sleep", "Guard");
        user.type("7\n");
        QVERIFY(hasCondition(user.who("Guard"), Condition::Asleep));
        QCOMPARE(user.lastEntry().lines.first().text, "ReMe 10: Base 4, +2 Voice");

        user.press("Alt+K");
        QVERIFY(user.who("Ada").sheet.spells.value(0).spontaneous);
        QCOMPARE(actionsOf(user.who("Ada")).first().method, Method::Spontaneous);
    }

    void oneWhoWasTooSlowIsToldSoInPlaceOfTheChances() {
        test::Driver user(fight());
        user.desk().referee.performRolled(
            Check{.kind = CheckKind::Speed, .by = user.who("Ada").id, .ease = 99});
        user.type("put the guard to sleep");
        QVERIFY2(topRow(user).endsWith("Too slow to cast again this round"),
                 qPrintable(topRow(user)));
    }

    void theChoosersChangeTheLevelAndTheWayOutIsOneClick() {
        test::Driver user(fight());
        user.type("sleep");
        clickChip(user, 1);
        choose("Sight\t15");
        QVERIFY2(topRow(user).contains("ReMe 15, Sight") &&
                     topRow(user).endsWith("At Voice range: 59%"),
                 qPrintable(topRow(user)));
        clickChip(user, 4);
        QVERIFY(topRow(user).contains("ReMe 10, Voice"));
    }

    void aHighRollIsRaisedWithTheSameDice() {
        test::Driver user(fight());
        user.type("sleep\n\n1 8\n");
        user.click("Raise it");
        choose("Duration Diameter");
        QCOMPARE(user.lastEntry().lines.first().text, "ReMe 15: Base 4, +2 Voice, +1 Diameter");
        QCOMPARE(user.who("Ada").status.fatigue, 1);
    }

    void aSpellDroppedOnTheQuestionsGoesAtAThing() {
        test::Driver user(fight());
        user.type("rust the lock");
        user.drag(user.row("Spells", "Rust"), user.centreOf(user.find("Questions")));
        user.type("9\n");
        QVERIFY2(user.lastEntry().headline.endsWith("is cast on the lock."),
                 qPrintable(user.lastEntry().headline));
    }

    void whatCanBeManagedIsListedAndTheFourthEditionIsWarned() {
        test::Driver user(fight(4));
        user.press("Ctrl+F");
        user.click("What can be managed?");
        QVERIFY(user.labels().contains("In reach on Guard"));
        QVERIFY(user.labels().contains("These guidelines are the fifth edition’s."));
        QVERIFY(user.find<ui::RowList>("Spells")->count() > 3);
    }
};
PARMA_SUITE(WishTest)

#include "wish_test.moc"

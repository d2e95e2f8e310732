#include "model/text.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QComboBox>

#include <QTest>

using namespace parma;

/// The slip that says how each fights in a rehearsal.
class TacticsTest : public QObject {
    Q_OBJECT

    static void pick(test::Driver& user, const QString& name, const QString& item) {
        auto* box = user.find<QComboBox>(name);
        const int wanted = box->findText(item, Qt::MatchStartsWith);
        QVERIFY2(wanted >= 0, qPrintable(item));
        user.click(name);
        user.press("Home");
        for (int index = 0; index < wanted; ++index)
            user.press("Down");
        user.press("Return");
    }

    static void open(test::Driver& user, const QString& name) {
        user.desk().selection.choose(user.who(name).id);
        user.command("Tactics in a rehearsal");
    }

    static int steps(const test::Driver& user) { return user.desk().session.history().inForce(); }
    static Tactics of(const test::Driver& user, const QString& name) {
        return user.who(name).status.tactics;
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void eachChangeIsANamedStepThatTellsNobody() {
        test::Driver user(":/resources/example.json");
        const int before = steps(user);
        open(user, "Radu");
        QVERIFY(user.labels().contains("Everyone fights by the default."));
        QVERIFY(user.shown("Panels"));
        pick(user, "Favourite action", "Pilum of Fire");
        pick(user, "Favourite target", "Hugh");
        pick(user, "Flees", "At penalty " + signedText(-3));
        user.click("May exert");
        user.fill("Pawns of vis a spell", "12\t");
        QCOMPARE(of(user, "Radu"), (Tactics{"Pilum of Fire", user.who("Hugh").id, true, 12, 3}));
        QCOMPARE(steps(user), before + 5);
        QCOMPARE(user.desk().session.history().toUndo()->name, "Tactics for Radu");
        QVERIFY(user.desk().session.history().toUndo()->entries.isEmpty());
        QVERIFY(user.labels().contains("With tactics: Radu."));

        user.click("Use the default");
        QCOMPARE(of(user, "Radu"), Tactics{});
        user.find("Whose tactics")->setFocus();
        user.press("Ctrl+Z");
        QCOMPARE(user.find<QComboBox>("Favourite target")->currentText(), "Hugh");
        user.press("Esc");
        QVERIFY(!user.shown("Whose tactics"));
    }

    void itFollowsTheCardsAndOffersOnlyWhatFits() {
        test::Driver user(":/resources/example.json");
        open(user, "Radu");
        user.click(user.card("Edith"));
        QCOMPARE(user.find<QComboBox>("Whose tactics")->currentText(), "Edith");
        QVERIFY(!user.shown("Pawns of vis"));
        QVERIFY(user.find<QComboBox>("Favourite action")->findText("Long bow") > 0);
        QCOMPARE(user.find<QComboBox>("Favourite action")->findText("Pilum of Fire"), -1);
        QVERIFY(user.find<QComboBox>("Favourite target")->findText("Radu") > 0);
        QCOMPARE(user.find<QComboBox>("Favourite target")->findText("Hugh"), -1);
    }

    void aVanguardStandsForHisGroup() {
        test::Driver user(":/resources/example.json");
        open(user, "Bandit 1");
        const int before = steps(user);
        pick(user, "Favourite target", "Edith");
        QCOMPARE(steps(user), before + 1);
        for (const char* name : {"Bandit 1", "Bandit 2", "Bandit 3"})
            QCOMPARE(of(user, name).target, user.who("Edith").id);

        pick(user, "Whose tactics", "All the foes");
        QVERIFY(user.labels().contains("Their tactics differ."));
        user.click("May exert");
        QCOMPARE(of(user, "Radu"), Tactics{.exerts = true});
        QCOMPARE(of(user, "Bandit 2"), Tactics{.exerts = true});
        QCOMPARE(of(user, "Hugh"), Tactics{});
    }

    void lettersChangeNothing() {
        test::Driver user(":/resources/example.json");
        open(user, "Radu");
        const int before = steps(user);
        user.type("\tx\tp\th\ta");
        QCOMPARE(test::Driver::focus(), "Flees");
        QCOMPARE(steps(user), before);
    }

    void withNobodyChosenItOpensOnTheFirst() {
        test::Driver user(":/resources/example.json");
        user.desk().selection.choose(CombatantId::None);
        emit user.desk().requested(ui::Request::EditTactics);
        test::Driver::settle();
        QCOMPARE(user.find<QComboBox>("Whose tactics")->currentText(), "Ysolde");
    }
};

PARMA_SUITE(TacticsTest)

#include "tactics_test.moc"

#include "rules/groups.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// Wounds, groups and turns, through the menus, the keys and the slips.
class MeleeTest : public QObject {
    Q_OBJECT

    QString ambush() const {
        return test::written(m_folder.filePath("ambush.json"),
                             R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
 {"name": "Ysolde", "kind": "magus", "arts": {"Ig": 10}},
 {"name": "Hugh", "soak": 8, "weapons": [{"name": "Sword", "attack": 11, "defence": 10, "damage": 7, "ability": 5},
   {"name": "Knife", "attack": 6, "defence": 5, "damage": 3}]},
 {"name": "Osric", "leadership": 4, "weapons": [{"name": "Spear", "attack": 10, "defence": 9, "damage": 6, "ability": 4}]},
 {"name": "Wat", "weapons": [{"name": "Mace", "attack": 9, "defence": 8, "damage": 8, "ability": 3}]},
 {"name": "Bandit 1", "side": "foe", "weapons": [{"name": "Axe", "attack": 9, "defence": 6, "damage": 8}]},
 {"name": "Bandit 2", "side": "foe", "weapons": [{"name": "Axe", "attack": 9, "defence": 6, "damage": 8}]}]})");
    }
    static void mark(test::Driver& user, const QStringList& names) {
        for (const QString& name : names)
            user.click(user.card(name), Qt::ControlModifier);
    }
    static void pick(test::Driver& user, const QString& item) {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
            for (QAction* action : menu->actions())
                if (action->text() == item) {
                    QTest::mouseClick(menu, Qt::LeftButton, {},
                                      menu->actionGeometry(action).center());
                    user.settle();
                    user.window().activateWindow();
                    user.settle();
                    return;
                }
        throw test::NotOnScreen(item);
    }
    static QStringList order(const test::Driver& user) {
        QStringList rows;
        const auto* list = user.find<QListWidget>("Turn order");
        for (int row = 0; row < list->count(); ++row)
            rows << list->item(row)->text();
        return rows;
    }
    static QString woundsOf(const test::Driver& user, const QString& name) {
        QStringList words;
        for (const Injury& wound : user.who(name).status.wounds)
            words << gradeWords[static_cast<size_t>(wound.grade)];
        return words.join(' ');
    }

    QTemporaryDir m_folder;

private slots:
    void init() { test::Sandbox::wipe(); }

    void oneKeyAddsOrHealsAWound() {
        test::Driver user(ambush());
        user.click(user.card("Hugh"));
        for (const char* key : {"Alt+3", "Alt+1", "Alt+2", "Alt+1"})
            user.press(key);
        QCOMPARE(woundsOf(user, "Hugh"), "heavy light medium light");
        user.press("Alt+0");
        user.press("Ctrl+Alt+3");
        user.press("Ctrl+Alt+3"); // he has no other, and no lesser one goes in its place
        QCOMPARE(woundsOf(user, "Hugh"), "medium light");
        user.press("Alt+W");
        user.click("Heal a medium wound");
        user.type("{Alt+W}20\n");
        user.press("Alt+W");
        user.click("Light");
        QCOMPARE(woundsOf(user, "Hugh"), "light heavy light");
    }

    void bodyLevelsKeepTheirKeys() {
        test::Driver user;
        user.press("Alt+2");
        user.type("{Alt+1}{Alt+1}");
        user.press("Alt+0");
        QCOMPARE(user.who("Radu").status.body, 1);
    }

    void aFireBurnsTheMarkedAndAMonthHeals() {
        test::Driver user(ambush());
        mark(user, {"Ysolde", "Wat"});
        user.press("Ctrl+H");
        user.type("7\tIg\n");
        user.type("2 2 2 2\n");
        QCOMPARE(woundsOf(user, "Ysolde"), "light"); // her Ignem soaks 2
        QCOMPARE(woundsOf(user, "Wat"), "medium");
        user.click(user.card("Hugh"));
        user.press("Ctrl+Shift+H");
        QVERIFY(user.shown("Recovery for the party"));
        user.type("30\n");
        QCOMPARE(user.desk().session.history().toUndo()->name, "A month’s recovery");
        QCOMPARE(woundsOf(user, "Ysolde"), "");
        QCOMPARE(woundsOf(user, "Wat"), "light");
    }

    void anyoneMakesAPlainRoll() {
        test::Driver user(ambush());
        user.click(user.card("Wat"));
        user.press("Alt+2");
        user.click("Make a roll");
        user.type("4\t9\t\tClimbing\n6\n");
        QCOMPARE(user.lastEntry().headline, "Wat fails at Climbing, by 2.");
    }

    void theCardClickedFirstJoinsHisFellows_data() {
        QTest::addColumn<QString>("clicked");
        QTest::addColumn<QString>("vanguard");
        QTest::newRow("a grog") << "Hugh"
                                << "Hugh";
        QTest::newRow("their maga") << "Ysolde"
                                    << "Osric";
        QTest::newRow("a foe") << "Bandit 1"
                               << "Osric";
    }
    void theCardClickedFirstJoinsHisFellows() {
        QFETCH(QString, clicked);
        QFETCH(QString, vanguard);
        test::Driver user(ambush());
        user.click(user.card(clicked));
        mark(user, {"Osric", "Wat"});
        user.press("Ctrl+G");
        const QList<CombatantId> members = user.fight().groups.value(0).members;
        QCOMPARE(members.value(0), user.who(vanguard).id);
        QCOMPARE(members.size(), clicked == vanguard ? 3 : 2);
    }

    void markedCardsFormAGroupThatGuards() {
        test::Driver user(ambush());
        mark(user, {"Hugh", "Osric"});
        user.press("Ctrl+G");
        mark(user, {"Wat", "Osric"});
        user.press("Ctrl+G");
        user.click("Guard");
        pick(user, "Ysolde");
        const auto id = [&](const char* name) { return user.who(name).id; };
        QVERIFY(user.fight().groups == QList({Group{"The turb",
                                                    {id("Hugh"), id("Osric"), id("Wat")},
                                                    id("Osric"),
                                                    Stance::Attack,
                                                    id("Ysolde")}}));
        mark(user, {"Bandit 1", "Bandit 2"});
        user.press("Ctrl+G");
        QCOMPARE(order(user), QStringList({"Ysolde, –", "The turb, –", "Bandits, –"}));

        user.click(user.card("Wat"));
        user.press("Ctrl+G");
        user.fill("The group’s name", "Bandits\n");
        QVERIFY(user.labels().contains("Another group is called Bandits."));
        user.fill("The group’s name", "The turb\t\tW\t\tD\tN\n");
        QVERIFY(
            user.fight().groups.last() ==
            Group(
                {"The turb", {id("Wat"), id("Hugh"), id("Osric")}, id("Osric"), Stance::Defence}));
        user.command("Leave the group");
        QCOMPARE(user.fight().groups.last().members, QList({id("Hugh"), id("Osric")}));
        user.click(user.card("Hugh"));
        user.press("Ctrl+G");
        user.click("Break up");
        QCOMPARE(user.fight().groups.size(), 1);
    }

    void noTurnPassesWhileInitiativeIsBeingRolled() {
        test::Driver user(ambush());
        user.type("{Alt+I}");
        user.press("F8");
        QCOMPARE(user.fight().turns.current, CombatantId::None);
        QVERIFY(user.labels().contains("until initiative is rolled"));
    }

    void oneWhoDelaysStepsInAndTheAbsentAreNotListed() {
        test::Driver user(ambush());
        user.click(user.card("Osric"));
        user.command("Has not arrived");
        user.type("{Alt+I}");
        user.type("9 2 2 7 6 5\n");
        QCOMPARE(order(user).size(), 5);
        user.click("Delay");
        QCOMPARE(order(user).first(2), QStringList({"Ysolde, delays", "▸ Wat, 7"}));
        user.click(user.row("Turn order", "Ysolde"));
        user.click("Step in");
        QCOMPARE(order(user).first(2), QStringList({"▸ Ysolde, 9", "Wat, 7"}));
        user.drag(user.row("Turn order", "Bandit 1"), user.row("Turn order", "Hugh"));
        QCOMPARE(order(user).last(), "Bandit 1, 6");
        user.click(user.card("Osric"));
        user.command("Arrives");
        QCOMPARE(order(user).size(), 6);
    }

    void aDragInTheOrderCountsThoseLeftOut() {
        test::Driver user(ambush());
        mark(user, {"Hugh", "Osric", "Wat"});
        user.press("Ctrl+G");
        user.drag(user.row("Turn order", "Ysolde"), user.row("Turn order", "Bandit 1"));
        QCOMPARE(order(user),
                 QStringList({"▸ The turb, –", "Bandit 1, –", "Ysolde, –", "Bandit 2, –"}));
    }

    void minionsShareAnInitiative() {
        test::Driver user(ambush());
        mark(user, {"Bandit 1", "Bandit 2"});
        user.press("Ctrl+Shift+I");
        user.type("8\n");
        QCOMPARE(order(user).first(2), QStringList({"▸ Bandit 1, 8", "Bandit 2, 8"}));
    }

    void oneKeyAttacksAgainAndTheVictimFlees() {
        test::Driver user(ambush());
        user.click(user.card("Hugh"));
        user.press("Ctrl+R");
        QVERIFY(user.labels().contains("Hugh has made no attack"));
        user.press("Ctrl+Shift+W");
        pick(user, "Knife");
        QCOMPARE(user.who("Hugh").status.wielding, "Knife");

        user.dragSpell("Knife", "Bandit 1");

        user.type("3\n2\n");
        QCOMPARE(woundsOf(user, "Bandit 1"), "light");

        user.press("Ctrl+R");

        QCOMPARE(user.focus(), "Hugh’s attack die");
        user.type("3\n2\n");
        QCOMPARE(woundsOf(user, "Bandit 1"), "light light");
        user.press("Ctrl+Shift+E");
        QVERIFY(user.who("Hugh").status.exerting);

        user.click(user.card("Bandit 1"));
        user.click("Disengage");
        pick(user, "Disengage and flee");
        user.type("9 2\n");
        QCOMPARE(user.who("Bandit 1").status.whereabouts, Whereabouts::Fled);
        user.click(user.card("Hugh"));
        user.press("Ctrl+R");
        QVERIFY(user.shown("Aim Knife"));
    }
};

PARMA_SUITE(MeleeTest)
#include "melee_test.moc"

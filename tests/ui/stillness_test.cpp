#include "board/board.h"
#include "board/card.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"
#include "widgets/row_list.h"

#include <QScrollBar>
#include <QTest>

using namespace parma;

/// A board on which nothing moves unless she moves it, and what the players call out.
class StillnessTest : public QObject {
    Q_OBJECT

    static std::map<CombatantId, QRect> places(const test::Driver& user) {
        const auto* board = user.find<ui::Board>("Board");
        board->verticalScrollBar()->setValue(0);
        std::map<CombatantId, QRect> boxes;
        for (const ui::Card* card : board->cards())
            boxes[card->id()] = card->geometry();
        return boxes;
    }

    /// What she does to the board herself.
    static bool rearranges(const Command& command) {
        const QStringList verbs{"join",     "leave",     "rejoin",       "muster", "import",
                                "edit",     "move",      "seat",         "group",  "place",
                                "settings", "new_fight", "switch_fight", "deploy", "put"};
        return verbs.contains(traitsOf(command).verbs[0]) ||
               std::holds_alternative<SetPlace>(command) ||
               std::holds_alternative<SwitchFight>(command);
    }

    QString fight() const {
        return test::written(
            m_folder.filePath("table.json"),
            R"({"rules": {"edition": 5, "wounds": "by_size", "resistance": "book"}, "combatants": [
            {"name": "Ada", "kind": "magus", "qik": 2, "finesse": 3, "arts": {"Cr": 15, "Ig": 15, "Re": 20, "Aq": 25},
             "spells": [{"name": "Pilum of Fire", "arts": "CrIg", "level": 20, "damage": 15}]},
            {"name": "Hugh", "confidence": 2, "weapons": [{"name": "Axe and shield", "attack": 11, "defence": 9, "damage": 7}]},
            {"name": "Radu", "kind": "magus", "side": "foe", "roll_for_me": true, "arts": {"Cr": 15, "Ig": 15},
             "spells": [{"name": "Dart", "arts": "CrIg", "level": 15, "damage": 10}]},
            {"name": "Wolf 1", "side": "foe", "soak": 4, "roll_for_me": true}, {"name": "Wolf 2", "side": "foe", "soak": 4}]})");
    }

    QTemporaryDir m_folder;

private slots:
    void init() { test::Sandbox::wipe(); }

    void noCardMovesInRandomPlay() {
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 4); ++seed) {
            test::Sandbox::wipe();
            test::Driver user{QString()};
            user.desk().preferences.animate = false;
            test::RandomFight random(seed);
            auto before = places(user);
            for (int step = 0; step < 90; ++step) {
                const auto done =
                    random.tryCommand(user.desk().saga(), random.command(user.desk().saga()));
                if (!done || (rearranges(done->step.command) && !random.oneIn(4)))
                    continue;
                user.desk().session.commit(*done);
                if (random.oneIn(25))
                    user.press(random.oneIn(2) ? "Ctrl+2" : "Ctrl+6");
                user.settle();
                const auto now = places(user);
                QVERIFY2(std::exchange(before, now) == now || rearranges(done->step.command),
                         qPrintable(QString("seed %1: %2").arg(seed).arg(done->step.name)));
            }
        }
    }

    void sheDragsCardsIntoHerOwnOrder() {
        test::Driver user(fight());
        const auto before = places(user);
        const QPoint first = user.card("Wolf 1");
        user.drag(user.card("Wolf 2"), first);
        QCOMPARE(user.card("Wolf 2"), first);
        user.press("Ctrl+Z");
        QVERIFY(places(user) == before);
    }

    void theOddsHideNoCard() {
        test::Driver user;
        user.hold(user.row("Spells", "Pilum of Fire"), user.card("Ysolde"));
        const QWidget* odds = user.find("Pilum of Fire → Ysolde");
        const QWidget* board = user.find("Board");
        QVERIFY(odds->mapToGlobal(QPoint()).x() >=
                board->mapToGlobal(board->rect().topRight()).x());
        user.release();
    }

    void totalsAreUnderstoodBeforeEnterAndLeaveConfidenceOpen() {
        test::Driver user(fight());
        user.click(user.card("Hugh"));
        user.dragSpell("Axe", "Wolf 1");
        user.type("7");
        QVERIFY(user.labels().contains("Hugh’s attack die shows 7."));
        user.type("{Ctrl+A}17");
        QVERIFY(user.labels().contains("Hugh’s attack die: a total of 17."));
        user.type("\n");
        QVERIFY(user.lastEntry().lines.first().text.endsWith("= 17"));
        user.click("Confidence +3");
        QCOMPARE(user.who("Hugh").sheet.confidence, 1);
    }

    void initiativeIsOneGestureForEachNumberAndOneMore() {
        test::Driver user(fight());
        user.type("{Alt+I}12\n=7\n3\n");
        QCOMPARE(user.who("Ada").status.initiative, 12);
        QCOMPARE(user.who("Hugh").status.initiative, 7);
        QVERIFY(!user.desk().referee.waiting());
    }

    void aKnownSpellIsADragAndTwoNumbers() {
        test::Driver user(fight());
        user.dragSpell("Pilum", "Wolf 1");
        user.type("36\n22\n");
        QVERIFY(!user.desk().referee.waiting());
        QCOMPARE(user.desk().session.history().line().last().penetration, 16);
    }

    void aFastCastAnswerIsSixGestures() {
        test::Driver user(fight());
        user.desk().perform(SetInitiative{user.who("Radu").id, 8});
        user.click(user.card("Radu"));
        user.dragSpell("Dart", "Ada");
        user.type("{Alt+F}"
                  "9\n"
                  "reaq10\n"
                  "\n"
                  "7\n");
        QCOMPARE(user.who("Ada").status.deflection, 10);
        user.type("\n");
        QVERIFY(user.desk().referee.spellUnderWay());
        user.type("5\n");
        QCOMPARE(user.lastEntry().headline, "Radu’s Dart misses Ada.");
    }

    void theMagusWhomSheClicksRollsForSpeed() {
        test::Driver user(fight());
        user.type("{Alt+A}flambeau\n");
        user.desk().perform(SetInitiative{user.who("Radu").id, 8});
        user.click(user.card("Radu"));
        user.dragSpell("Dart", "Ada");
        user.press("Alt+F");
        QCOMPARE(user.desk().referee.dieAsked()->roll.by, user.who("Ada").id);
        user.click(user.card("Flambeau magus"));
        QCOMPARE(user.desk().referee.dieAsked()->roll.by, user.who("Flambeau magus").id);
        user.desk().type("9", false);
        QVERIFY(user.lastEntry().headline.startsWith("Flambeau magus succeeds"));
        QCOMPARE(user.desk().referee.waiting()->phase, Referee::Phase::Held);
    }

    void aTotalBelowItsBonusIsDoubted() {
        test::Driver user(fight());
        user.desk().perform(AddEffect{user.who("Wolf 1").id, effectOf(Condition::Blind)});
        user.type("hugh axe wolf 1 18");
        const QString shown = user.find<ui::RowList>("Spells")->item(0)->text();
        QVERIFY2(shown.contains("a total of 18 is far from die +20"), qPrintable(shown));
    }

    void oneLineIsAWholeAction() {
        test::Driver user(fight());
        user.type("hugh axe wolf 2 17 9");
        const QString shown = user.find<ui::RowList>("Spells")->item(0)->text();
        QVERIFY2(shown.startsWith("Hugh: Axe and shield → Wolf 2") &&
                     shown.contains("Wolf 2’s defence die: a total of 9."),
                 qPrintable(shown));
        user.type("\n");
        QCOMPARE(user.who("Wolf 2").status.wounds, QList<Injury>{{Grade::Heavy}});

        user.press("Alt+O");
        user.type("{Down}\n");
        QCOMPARE(user.lastEntry().headline, "Hugh misses Wolf 2.");
        QVERIFY(user.who("Wolf 2").status.wounds.isEmpty());
    }

    void undoInAnEmptySearchTakesBackTheStep() {
        test::Driver user(fight());
        user.type("hugh axe wolf 2 17 9\n");
        QCOMPARE(user.who("Wolf 2").status.wounds.size(), 1);
        user.click("Find a spell");
        user.press("Ctrl+Z");
        QVERIFY(user.who("Wolf 2").status.wounds.isEmpty());
    }

    void aCommandIsFoundByItsSubmenu() {
        test::Driver user(fight());
        user.type("{Ctrl+K}time pass");
        QVERIFY(user.find<QListWidget>("Found")->item(0)->text().contains("Two minutes later"));
    }

    void addingFindsWhatIsBeingTyped() {
        test::Driver user(fight());
        user.type("{Alt+A}3 magical wo\n");
        QVERIFY(user.who("Magical Wolf 3").sheet.might > 0);
        user.type("{Alt+A}6 grogs");
        QVERIFY(!user.find<QListWidget>("Start from")
                     ->findItems("Standard Soldier", Qt::MatchContains)
                     .isEmpty());
        user.type("{Esc}{Alt+A}knight\n");
        QCOMPARE(user.fight().combatants.last().sheet.side, Side::Party);
        user.type("{Alt+A}4 archers foe group\n");
        QCOMPARE(user.fight().groups.value(0).members.size(), 4);
        QCOMPARE(user.who("Archer 4").sheet.side, Side::Foe);
        user.desk().perform(Adjust{.who = user.who("Hugh").id, .fatigue = 1});
        user.command("rest");
        QCOMPARE(user.who("Hugh").status.fatigue, 0);
    }

    void aBreakerIsDroppedOnAnEmptyAegis() {
        test::Driver user(test::written(
            m_folder.filePath("empty.json"),
            R"({"aegis": 20, "combatants": [{"name": "Radu", "kind": "magus", "side": "foe",
            "spells": [{"name": "Breach", "arts": "PeVi", "level": 25, "breaker": true, "boundary": true}]}]})"));
        const QPoint card = user.card("Radu");
        const auto* board = user.find<ui::Board>("Board");
        QPoint inside = board->mapTo(&user.window(), board->rect().center());
        while (!board->isInsideAegis(user.window().mapToGlobal(inside)) && inside.x() > 0)
            inside.rx() -= 10;
        user.drag(user.row("Spells", "Breach"), inside);
        user.type("30\n");
        QCOMPARE(user.fight().place.aegis, 0);
        QCOMPARE(user.card("Radu"), card);
    }
};
PARMA_SUITE(StillnessTest)

#include "stillness_test.moc"

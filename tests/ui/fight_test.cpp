#include "board/card.h"
#include "rules/parma.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QTableWidget>
#include <QTest>

using namespace parma;

/// Spells, shells, rounds and the sun, through the mouse and the keyboard.
class FightTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::Sandbox::wipe(); }

    void dragASpellAndWatchTheShells() {
        test::Driver user;
        QCOMPARE(user.fight().combatants.size(), 7);
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n4 7\n");
        QCOMPARE(user.lastEntry().headline,
                 "Radu’s Pilum of Fire reaches Ysolde, who resists it. 2 shells shatter.");
        QCOMPARE(user.lastEntry().lines.last().text, "Ysolde: die 7 + Ignem 2 + shells 4 = 13");
        QVERIFY(user.shown("Ysolde, shells 0, 0, 10"));

        user.click("Next round");
        user.type("{F9}{F9}");
        QVERIFY(user.shown("Ysolde, shells 0, 8, 10"));
        QCOMPARE(user.find<QTableWidget>("Parma levels")->item(0, 0)->text(),
                 "Ysolde, whole after round 18");

        user.click("Sunset now");
        for (const Combatant& each : user.fight().combatants)
            QCOMPARE(planSize(levelsOf(each.shells)).levels, 0);
        user.press("Ctrl+Z");
        QVERIFY(user.shown("Ysolde, shells 0, 8, 10"));
        QVERIFY(user.shown("Marin, shells 10, 10, 10"));
    }

    void setUpAFightFromAnEmptyBoard() {
        test::Driver user;
        user.press("Ctrl+N");
        user.click("Fourth edition with shells");
        QVERIFY(user.labels().contains("An empty field"));
        user.press("Return");
        user.press("Down");
        user.type("Aldith\n");
        QCOMPARE(user.shellsOf("Aldith"), QList<int>({15, 15}));
        user.type("{Alt+A}");
        user.fill("How many", "4\n");
        QCOMPARE(user.fight().combatants.last().name(), "Grog 4");

        user.click(user.card("Aldith"));
        user.type("{Alt+P}15 15 1\n");
        QVERIFY(user.labels().contains("31 levels; Parma 3 allows 30"));
        user.click("Many thin");
        user.press("Return");
        QVERIFY(user.shown("Shells: 3 of 3, Thickest: 10 of 15, Levels in all: 30 of 30"));
        user.click("Close");

        user.type("{Alt+G}15\n");
        QVERIFY(user.who("Aldith").status.inside);
        user.drag(user.card("Grog 4"), QPoint(1030, 500));
        QVERIFY(!user.who("Grog 4").status.inside);
        user.press("Ctrl+Shift+O");
        user.type("crig 20");
        user.dragSpell("CrIg 20", "Aldith");
        user.type("15\n");
        QCOMPARE(user.lastEntry().headline, "CrIg 20 is stopped by the Aegis, short of Aldith.");
    }

    void lendAShellAndOrderTheRebuilding() {
        test::Driver user;
        user.type("{F9}");
        user.click(user.card("Anselm"));
        user.type("{Alt+P}");
        user.click("Drop shell 4");
        QCOMPARE(user.shellsOf("Hugh"), QList<int>());
        user.fill("New shell’s level", "7\tHu");
        user.click("Add shell");
        user.fill("Planned level of shell 1", "21\n");
        user.drag(user.row("Order of rebuilding", "Then: Lent"),
                  user.row("Order of rebuilding", "First"));
        user.click("Next round");
        QCOMPARE(user.shellsOf("Hugh"), QList<int>{5});
        QCOMPARE(user.shellsOf("Anselm"), QList<int>({20, 10, 10}));
    }

    void wardsBreakersAndEnvelopes() {
        test::Driver user;
        user.click(user.card("Marin"));
        user.dragSpell("Mantle of Calm", "Osric");
        user.click("Willing");
        user.fill("Penetration", "1\n");
        QCOMPARE(user.who("Osric").status.ward, 25);

        user.click(user.card("Anselm"));
        user.dragSpell("Borrowed Might", "Radu");
        user.dragSpell("Unmake the Shell", "Radu");
        user.type("16\n5\n");
        QVERIFY(user.lastEntry().lines.first().text.startsWith("Concentration for the envelope"));
        QCOMPARE(user.shellsOf("Radu"), QList<int>({0, 0}));

        user.click(user.card("Radu"));
        user.dragSpell("Unmake the Hearth", "Osric");
        user.type("5\n");
        QCOMPARE(user.fight().place.aegis, 0);
    }

    void aTypedLineGoesInTheReadiedEnvelope() {
        test::Driver user;
        user.click(user.card("Anselm"));
        user.dragSpell("Borrowed Might", "Radu");
        user.fill("Find a spell", "crystal radu\n");
        const SpellAction* waiting = user.desk().referee.spellUnderWay();
        QVERIFY(waiting);
        QCOMPARE(waiting->envelope, 30);
    }

    void aSpellAtSeveralCards() {
        test::Driver user;
        user.click(user.card("Hugh"), Qt::ControlModifier);
        user.click(user.card("Osric"), Qt::ControlModifier);
        user.dragSpell("Arc of Fiery", "Osric");
        user.type("30\n9 2\n5\n");
        QCOMPARE(user.desk().session.history().toUndo()->entries.size(), 2);
        QCOMPARE(user.who("Hugh").status.body, 0);
        QCOMPARE(user.who("Osric").status.body, 1);
    }

    void theKeyboardDoesItAll() {
        test::Driver user;
        user.type("/pil\n");
        user.press("Right");
        user.type("\n65\n4\n");
        QCOMPARE(user.focus(), "Anselm’s resistance die");
        user.press("Backspace");
        QCOMPARE(user.focus(), "Radu’s spell die");
        user.press("Esc");
        QCOMPARE(user.desk().session.history().inForce(), 0);
        user.type("/pil\n\n65\n{Alt+A}");
        QCOMPARE(user.shellsOf("Anselm"), QList<int>({0, 0, 10}));
    }

    void theStoryguideOverrules() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n4 7\n");
        user.click("Retarget");
        user.click(user.card("Anselm"));
        user.type("6\n");
        QCOMPARE(user.who("Anselm").status.body, 4);
        QCOMPARE(user.shellsOf("Ysolde"), QList<int>({20, 10, 10}));
        QCOMPARE(user.lastEntry().lines.first().text,
                 "The storyguide retargets it, with the same dice");

        user.type("{Alt+O}");
        user.press("Up");
        user.press("Return");
        QCOMPARE(user.who("Anselm").status.body, 0);
        QCOMPARE(user.lastEntry().lines.last().text, "The storyguide rules: Resisted");
        user.click(user.card("Anselm"));
        user.press("Ctrl+U");
        QCOMPARE(user.shellsOf("Anselm"), QList<int>({20, 10, 10}));
        const Saga end = user.desk().saga();
        for (const char* keys : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+Y"})
            user.press(keys);
        QVERIFY(user.desk().saga() == end);
    }

    void aSpellGoesWithItsTarget() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Hugh");
        user.click(user.card("Hugh"));
        user.type("/crig 5\n");
        user.press("Del");
        QVERIFY(!user.fight().find(QString("Hugh")));
        QVERIFY(!user.desk().referee.waiting());
    }

    void aBadScenarioLeavesTheFightAsItWas() {
        const QTemporaryDir folder;
        test::Driver user;
        user.type("{F9}");
        user.press("Ctrl+O");
        user.chooseFile(
            test::written(folder.filePath("bad.json"), R"({"combatants": [{"nmae": "A"}]})"));
        QVERIFY(user.labels().contains("bad.json: combatants[0]: unknown key \"nmae\""));
        QCOMPARE(user.fight().clock.round, 2);
    }

    void twelveCardsFitWithNoScrolling() {
        test::Driver user;
        user.type("{Alt+A}");
        user.fill("How many", "5\n");
        const QList<ui::Card*> cards = user.window().findChildren<ui::Card*>();
        QCOMPARE(cards.size(), 12);
        for (const ui::Card* card : cards)
            QCOMPARE(card->visibleRegion().boundingRect(), card->rect());
    }
};
PARMA_SUITE(FightTest)

#include "fight_test.moc"

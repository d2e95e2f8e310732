#include "exports/chat.h"
#include "exports/evening.h"
#include "play/projection.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

/// The texts for the players' chat, and the summary of an evening.
class EveningTest : public QObject {
    Q_OBJECT

    static History twoFights() {
        return test::played(
            R"({"title": "The gate", "rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
 {"name": "Ysolde", "kind": "magus", "parma": 2, "shells": [10, 10], "confidence": 3, "pawns": {"Ig": 5, "Vi": 1}, "arts": {"Cr": 9, "Ig": 9}},
 {"name": "Marin", "kind": "magus", "arts": {"Cr": 9, "Ig": 9}},
 {"name": "Wat", "wounds": ["light"]},
 {"name": "Wolf", "side": "foe"}], "steps": [
 {"do": "cast", "by": "Ysolde", "at": "Wolf", "spell": {"arts": "CrIg", "level": 5}, "vis": 2, "dice": [5],
  "spend": [{"by": "Ysolde", "on": "casting", "points": 1}]},
 {"do": "wound", "who": "Wat", "damage": 7},
 {"do": "leave", "who": "Wat"},
 {"do": "new_fight", "title": "The ford"},
 {"do": "cast", "by": "Marin", "at": "Marin", "spell": {"arts": "CrIg", "level": 5}, "vis": 3, "dice": [5]},
 {"do": "set", "who": "Ysolde", "warping": 2}]})");
    }

private slots:
    void anEveningSpansFightsAndKeepsThoseWhoLeft() {
        QCOMPARE(
            eveningFrom(twoFights(), 0).text,
            QString("The party at the end of the evening\n\n"
                    "Ysolde\nWounds: unhurt\nVis: Ignem 3, Vim 1 (Ignem −2)\n"
                    "Confidence: 2 points (1 used)\nWarping: 2 points (2 gained)\n\n"
                    "Marin\nWounds: unhurt\nVis: not counted (3 pawns used)\nWarping: 0 points\n\n"
                    "Wat\nWounds: a light wound and a medium wound (before: a light wound)"));
    }

    void itCountsFromTheChosenFight() {
        const History history = twoFights();
        const QList<EveningStart> starts = eveningStarts(history, 6);
        QCOMPARE(starts.size(), 2);
        QCOMPARE(starts[0].name, "From the start of The ford");
        const QString text = eveningFrom(history, starts[0].position).text;
        QVERIFY2(text.contains(
                     "Vis: Ignem 3, Vim 1\nConfidence: 2 points\nWarping: 2 points (2 gained)"),
                 qPrintable(text));
        QVERIFY(!text.contains("Wat"));
        QCOMPARE(eveningStarts(history, 1).first().position, 1);
    }

    void aGlanceAtAnOldFightChangesNothing() {
        History history = twoFights();
        const QString before = eveningFrom(history, 0).text;
        test::perform(history, SwitchFight{1});
        test::perform(history, Note{"Who held the gate?"});
        test::perform(history, Wound{.who = CombatantId{1}, .grade = Grade::Heavy});
        QCOMPARE(eveningFrom(history, 0).text, before);
    }

    void theHiddenAreLeftOutOfEveryText() {
        History history = twoFights();
        test::perform(history, Adjust{.who = history.saga().fight().find(QString("Marin"))->id,
                                      .hidden = true});
        const Evening evening = eveningFrom(history, 0);
        QCOMPARE(evening.party[1].name, "Marin");
        QVERIFY(!evening.text.contains("Marin"));
        QCOMPARE(partyForChat(playersView(history)),
                 QString("The party in round 1\nYsolde: unhurt · shells 10, 10 · Confidence 2"));
    }
};

PARMA_SUITE(EveningTest)
#include "evening_test.moc"

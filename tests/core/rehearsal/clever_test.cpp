#include "model/text.h"
#include "rehearsal/studies.h"
#include "rehearsal/suggestions.h"
#include "support/bands.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class CleverTest : public QObject {
    Q_OBJECT

    static double wins(const Encounter& encounter, const RehearsalPlan& plan = {.fights = 300}) {
        const Tally tally = Rehearsal(encounter, plan).finish();
        return tally.refused > 0 ? -1 : tally.shareOf(Ending::PartyWins).value();
    }
    /// Ada has no Arts for spontaneous spells.
    static Encounter duel(const QString& spells, const QString& others) {
        return encounterIn(
            test::played(phrase(R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
            {"name": "Ada", "kind": "magus", "spells": [%1]}, %2]})",
                                spells, others)));
    }
    static QString firstMove(const Encounter& encounter) {
        return suggestionsFor(encounter, encounter.fight.combatants.first().id).value(0).title;
    }

private slots:
    void sleepBeatsAKnightAndSteelDoesNotBeatFire() {
        QVERIFY(wins(test::bandsOf({"Merinita magus", "Standard Soldier"},
                                   {"Knight (companion)"})) >= 0.7);
        const double steel =
            wins(test::bandsOf({"Berserker", "Berserker", "Berserker"}, {"Fire Elemental"}));
        QVERIFY(steel >= 0 && steel <= 0.02);
    }

    void archersDoBetterFromAfar() {
        Encounter near = test::bandsOf({"Hunter", "Hunter", "Hunter"}, {"Wild Boar", "Wild Boar"});
        Encounter far = near;
        deploy(near.fight, 1);
        deploy(far.fight, 120);
        QVERIFY2(wins(far) > wins(near) + 0.1,
                 qPrintable(QString("%1, %2").arg(wins(far)).arg(wins(near))));
    }

    void aSpellThatNoCodeKnowsIsPlayedWell() {
        const QString troll =
            R"({"name": "Troll", "side": "foe", "weapons": [{"name": "Club", "attack": 9, "damage": 9}]})";
        const QString spark =
            R"({"name": "Spark", "arts": "CrIg", "level": 5, "score": 20, "damage": -3})";
        const auto withSpark = [&](const QString& keys) {
            return spark + R"(, {"name": "Own", "arts": "MuCo", "level": 5, "score": 20, )" + keys +
                   '}';
        };
        const QString curse = R"("duration": "sun", "does": [{"modify": "attack", "by": -12}])";
        QCOMPARE(firstMove(duel(withSpark(curse), troll)), "Own → Troll");
        QCOMPARE(
            firstMove(duel(
                withSpark(R"("duration": "sun", "does": [{"modify": "initiative", "by": -1}])"),
                troll)),
            "Spark → Troll");
        const QString hugh =
            R"(, {"name": "Hugh", "weapons": [{"name": "Axe", "attack": 9, "defence": 7, "damage": 9}])";
        QCOMPARE(firstMove(
                     duel(withSpark(R"("duration": "sun", "does": [{"modify": "soak", "by": 20}])"),
                          troll + hugh + '}')),
                 "Own → Hugh");
        QCOMPARE(firstMove(duel(withSpark(R"("heals": "heavy")"), troll + hugh + '}')),
                 "Spark → Troll");
    }

    void oneOfNoStatedNatureIsTakenForAMan() {
        Encounter encounter = duel(
            {}, R"({"name": "Bandit", "side": "foe", "weapons": [{"name": "Axe", "attack": 9}]})");
        Combatant& ada = encounter.fight.combatants.first();
        ada.sheet.arts[Art::Re] = ada.sheet.arts[Art::An] = 20;
        QVERIFY2(!firstMove(encounter).contains("beast"), qPrintable(firstMove(encounter)));
    }

    void aHiddenFoeIsNotSeen() {
        const Encounter encounter = duel(
            R"({"name": "Spark", "arts": "CrIg", "level": 5, "score": 20, "damage": 15})",
            R"({"name": "Rat", "side": "foe"}, {"name": "Shade", "side": "foe", "hidden": true, "weapons": [{"name": "Claw", "attack": 19, "damage": 19}]})");
        QCOMPARE(firstMove(encounter), "Spark → Rat");
    }

    void cleverBeatsSimpleOnAnyNumberOfCores() {
        const QStringList band{"Bonisagus magus", "Berserker", "Tough Guy"};
        const Encounter encounter = test::bandsOf(band, band, ResistanceRule::Shells);
        const RehearsalPlan plan{.fights = 200, .foes = Play::Simple};
        const Tally tally = Rehearsal(encounter, plan, 1).finish();
        QVERIFY(tally == Rehearsal(encounter, plan, 3).finish());
        QVERIFY(tally.shareOf(Ending::PartyWins).count > tally.shareOf(Ending::FoesWin).count);
    }

    void anOrderIsFilledWithTheMostThatMeetsIt() {
        const Encounter encounter =
            test::bandsOf({"Knight (companion)", "Grizzled Veteran"}, {"Wolf"});
        const EncounterOrder order{{encounter.fight.combatants.last().id}};
        const OrderFilled filled = fillOrder(encounter, {.fights = 100}, order);
        QVERIFY(filled.value > 1);
        QVERIFY(filled.curve.at(*filled.value).wins.value() >= 0.7 &&
                filled.curve.at(*filled.value + 1).wins.value() < 0.7);
        QCOMPARE(std::get<Join>(stepsToFill(sagaOf(encounter), order, 4).first()).combatants.size(),
                 3);
    }

    void theSpellThatDecidesIsNamed() {
        const Encounter encounter = duel(
            R"({"name": "Nap", "arts": "ReMe", "level": 5, "score": 20, "duration": "sun", "does": [{"condition": "asleep"}]})",
            R"({"name": "Troll", "side": "foe", "weapons": [{"name": "Club", "attack": 3}]})");
        const RehearsalPlan plan{.fights = 1000};
        QVERIFY(whatDecides(encounter, plan, Rehearsal(encounter, plan).finish())
                    .startsWith("Without Ada’s Nap"));
    }
};
PARMA_SUITE(CleverTest)

#include "clever_test.moc"

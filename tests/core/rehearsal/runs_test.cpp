#include "exports/fight_export.h"
#include "odds/attack_odds.h"
#include "rehearsal/findings.h"
#include "rehearsal/quick_field.h"
#include "rehearsal/rehearsal.h"
#include "scenario/runner.h"
#include "scenario/step_line.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonObject>
#include <QTest>

using namespace parma;

class RunsTest : public QObject {
    Q_OBJECT

    static History exampleHistory() {
        return playScenario(readScenario(test::dataPath("../resources/example.json")), 1).history;
    }
    static Encounter example() { return encounterIn(exampleHistory()); }
    /// Any settings, and a fight that may be well under way.
    static History randomHistory(int seed) {
        test::RandomFight random(seed);
        History history(random.saga(6));
        random.play(history, seed % 4 * 8);
        return history;
    }

private slots:
    void aParmaIsDownByTheFoeAndNotByTheSun() {
        const auto shareDown = [](int penetration) {
            const Encounter encounter =
                encounterIn(test::played(phrase(R"({"sun_in": 2, "combatants": [
            {"name": "Ysolde", "kind": "magus", "parma": 2, "shells": [10], "soak": 90},
            {"name": "Imp", "side": "foe", "items": [{"name": "Wand", "arts": "CrIg", "level": 5, "damage": 5, "penetration": %1}]}]})",
                                                penetration)));
            const Tally tally =
                Rehearsal(encounter, {.fights = 50, .rounds = 5, .seed = 1}).finish();
            return tally.parmaDownBy(tally.fates[0], tally.longest()).value();
        };
        QCOMPARE(shareDown(0), 0.0);
        QCOMPARE(shareDown(30), 1.0);
    }

    void oneBlowMatchesTheExactOdds() {
        // Only the first can strike, and he has one round.
        const Encounter encounter =
            encounterIn(test::played(R"({"rules": {"wounds": "by_size"}, "combatants": [
            {"name": "Hugh", "weapons": [{"name": "Axe", "attack": 12, "damage": 12}]},
            {"name": "Thief", "side": "foe", "soak": 2, "qik": 4}]})"));
        const AttackOdds odds = oddsOf(encounter.fight, encounter.settings,
                                       Attack{.by = {CombatantId{1}}, .at = {CombatantId{2}}});
        const double dies = odds.grades[static_cast<size_t>(Grade::Dead)];
        const double falls = dies + odds.grades[static_cast<size_t>(Grade::Incapacitating)];
        QVERIFY(dies > 0.1 && falls > dies + 0.1 && falls < 0.9);

        const Tally tally = Rehearsal(encounter, {.rounds = 1, .seed = 3}).finish();
        QCOMPARE(tally.actions, 10'000);
        for (const auto& [seen, exact] : {std::pair{tally.shareOf(Ending::PartyWins), falls},
                                          {tally.shareOf(Ending::Undecided), 1 - falls},
                                          {tally.shareOf(tally.fates[1].dead), dies}}) {
            QVERIFY(seen.margin() < 0.011);
            QVERIFY2(std::abs(seen.value() - exact) <= seen.margin(),
                     qPrintable(QString("%1, not %2").arg(seen.value()).arg(exact)));
        }
    }

    void aRunReplayedAsAScenarioEndsTheSame() {
        qint64 actions = 0;
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 80); ++seed) {
            const History history = seed == 0 ? exampleHistory() : randomHistory(seed);
            const Encounter encounter = encounterIn(history);
            const RehearsalPlan plan{.rounds = 6, .seed = 7};
            QuickField field(encounter, plan);
            field.run(0, false); // what it has learnt must not change the next
            field.run(1, false);
            const Tally tally = field.takeTally();
            QVERIFY2(tally.refused == 0, qPrintable(phrase("seed %1", seed)));
            actions += tally.actions;
            Saga rehearsed = history.saga();
            rehearsed.fights[rehearsed.current.fight] = field.fight();

            Scenario scenario = fightAsScenario(history, rehearsed.current.fight);
            scenario.steps += fightAsScenario(replayRun(encounter, plan, 1), 0).steps;
            const PlayedScenario replay = playScenario(parseScenario(scenarioText(scenario)), 99);
            QVERIFY2(replay.refusals.isEmpty(),
                     qPrintable(phrase("seed %1: %2", seed, replay.refusals.value(0))));
            const QStringList differences =
                unmetExpectations(stateJson(rehearsed), stateJson(replay.history.saga()));
            QVERIFY2(differences.isEmpty(),
                     qPrintable(phrase("seed %1: %2", seed, differences.join("; "))));
            QVERIFY(endingOf(rehearsed.fight()) == endingOf(replay.history.saga().fight()));
        }
        QVERIFY(actions > 500);
    }

    void oneSeedGivesOneResultOnAnyNumberOfThreads() {
        const Encounter encounter = example();
        const auto tallyOf = [&](quint64 seed, int threads) {
            return Rehearsal(encounter, {.fights = 60, .rounds = 8, .seed = seed}, threads)
                .finish();
        };
        const Tally alone = tallyOf(5, 1);
        QCOMPARE(alone.fights, 60);
        QVERIFY(tallyOf(5, 2) == alone);
        QVERIFY(tallyOf(5, 7) == alone);
        QVERIFY(tallyOf(6, 1) != alone);
    }

    void aFightInWhichNobodyCanBeHurtIsUndecided() {
        const Encounter encounter = encounterIn(test::played(R"({"combatants": [
            {"name": "Clerk"}, {"name": "Ghost", "kind": "creature", "side": "foe", "might": 10,
             "powers": [{"name": "Moan", "arts": "Me", "level": 5}]}]})"));
        const Tally tally = Rehearsal(encounter, {.fights = 50}).finish();
        QCOMPARE(tally.shareOf(Ending::Undecided).count, 50);
        QCOMPARE(tally.meanRounds(), 30);
        QCOMPARE(findingsOf(encounter, tally).outcome, "Every fight is undecided after 30 rounds.");
        QVERIFY(leftOutOf(encounter, {}).contains("No effect in figures: Moan."));
    }

    void aTypicalRunHasItsEnding() {
        const Encounter encounter =
            encounterIn(test::played(R"({"rules": {"wounds": "by_size"}, "combatants": [
            {"name": "A", "weapons": [{"name": "Axe", "attack": 9, "defence": 5, "damage": 8}]},
            {"name": "B", "side": "foe", "weapons": [{"name": "Axe", "attack": 9, "defence": 5, "damage": 8}]}]})"));
        const RehearsalPlan plan{.fights = 200};
        const Tally tally = Rehearsal(encounter, plan).finish();
        for (const Ending ending : {Ending::PartyWins, Ending::FoesWin})
            QVERIFY(endingOf(replayRun(encounter, plan, tally.typicalRun(ending).value_or(-1))
                                 .saga()
                                 .fight()) == ending);
        QVERIFY(tally.firstRunWithDeath);
        QCOMPARE(replayRun(encounter, plan, tally.firstRunWithDeath.value_or(-1))
                     .saga()
                     .fight()
                     .combatants[0]
                     .status.wounds.last()
                     .grade,
                 Grade::Dead);
    }

    void whoeverHasActedDoesNotActAgainInThatTurn() {
        const QString start =
            R"({"combatants": [{"name": "A", "weapons": [{"name": "Twig", "attack": -90, "damage": -900}]},
            {"name": "B", "side": "foe"}], "steps": [{"do": "roll_initiative", "dice": [9, 2]})";
        const auto actionsAfter = [&](const QString& more) {
            return Rehearsal(encounterIn(test::played(start + more + "]}")),
                             {.fights = 1, .rounds = 2})
                .finish()
                .actions;
        };
        QCOMPARE(actionsAfter(""), 2);
        QCOMPARE(actionsAfter(R"(, {"do": "attack", "by": "A", "at": "B", "dice": [2, 2]})"), 1);
    }

    void itsFiguresFirmUpAndItCanBeBrokenOff() {
        const Rehearsal rehearsal(example(), {.fights = RehearsalPlan::mostFights});
        QTRY_VERIFY(rehearsal.tally().fights > 0);
        const qint64 early = rehearsal.tally().fights;
        QTRY_VERIFY(rehearsal.tally().fights > early);
    }

    void aSuppositionChangesOnlyTheCopy() {
        const Encounter encounter = encounterIn(test::played(R"({"combatants": [
            {"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [{"level": 20, "built": 5}, 10]},
            {"name": "Radu", "kind": "magus", "side": "foe", "parma": 4, "shells": [20, 20]}]})"));
        const Encounter thin = supposing(encounter, {.layout = LayoutTried::ManyThin});
        const Shells& shells = thin.fight.combatants[0].shells;
        QCOMPARE(shells.size(), 4);
        QVERIFY(std::ranges::all_of(shells, [](const Shell& shell) { return shell.level == 10; }));
        QVERIFY(thin.fight.combatants[1] == encounter.fight.combatants[1]);
        QVERIFY(Ruleset(supposing(encounter, {.resistance = ResistanceRule::Book}).settings)
                    .resistance->has(Feature::MagicResistance));
        QVERIFY(supposing(encounter, {}) == encounter);
    }
};

PARMA_SUITE(RunsTest)
#include "rules/resistance.h"
#include "runs_test.moc"

#include "odds/duel_odds.h"
#include "play/tables.h"
#include "rules/act.h"
#include "rules/certamen.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>
#include <cmath>
#include <numeric>

using namespace parma;

class DuelOddsTest : public QObject {
    Q_OBJECT

private slots:
    void theyAgreeWithPlayedRounds() {
        constexpr int rounds = 4000;
        const Saga saga = test::played(R"({"rules": {"certamen": "fifth"}, "combatants": [
            {"name": "Ysolde", "kind": "magus", "int": 3, "pre": 2, "per": 1, "parma": 2, "arts": {"Cr": 12, "Au": 7}},
            {"name": "Radu", "kind": "magus", "tremere": true, "sta": 1, "fatigue": 2, "arts": {"Cr": 13, "Au": 5}}],
            "steps": [{"do": "certamen", "by": "Ysolde", "against": "Radu", "arts": "CrAu"},
                      {"do": "certamen_order", "first": "Ysolde"}]})")
                              .saga();
        const QList<DuelAttack> openings = nextAttacks(runningDuel(saga.fight()));
        QCOMPARE(openings.size(), 4);
        Dice dice(1);
        ScriptedTable table({}, dice);
        const auto play = [&](Fight& fight, const DuelAttack& attack) {
            return std::get<DuelAttackResult>(act(fight, saga.settings, attack, table).deed);
        };
        const auto agrees = [](int seen, double exact) {
            return std::abs(seen - exact * rounds) <=
                   4.5 * std::sqrt(exact * (1 - exact) * rounds) + 1;
        };
        for (DuelAttack opening : openings) {
            opening.vis = 1;
            const DuelOdds odds = oddsOf(saga.fight(), saga.settings, opening);
            QVERIFY(std::abs(std::accumulate(odds.fatigue.begin(), odds.fatigue.end(), -1.0)) <
                    1e-12);
            QList<int> fatigue(4);
            int hits = 0, answers = 0;
            for (int round = 0; round < rounds; ++round) {
                Fight fight = saga.fight();
                const DuelAttackResult result = play(fight, opening);
                hits += result.clash.landing == Landing::Hit ? 1 : 0;
                ++fatigue[result.fatigue];
                for (const DuelAttack& answer : nextAttacks(fight.duel.value_or(Duel{}))) {
                    QVERIFY(answer.attackArt != opening.defenceArt &&
                            answer.defenceArt != opening.attackArt);
                    answers += play(fight, answer).clash.landing == Landing::Hit ? 1 : 0;
                }
            }
            QVERIFY(agrees(hits, odds.hits));
            QVERIFY(agrees(answers, chanceOfAnswer(saga.fight(), saga.settings, opening)));
            QVERIFY(std::ranges::equal(fatigue, odds.fatigue, agrees));
        }
    }
};

PARMA_SUITE(DuelOddsTest)

#include "duel_odds_test.moc"

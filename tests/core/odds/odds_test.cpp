#include "odds/odds.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace parma;

namespace {

constexpr int plays = 2000;

/// How often each thing happens in real play.
Odds frequencies(const Saga& saga, const SpellAction& action, const Script& script, Dice& dice) {
    Odds seen{.falls = QList<double>(listed(saga.fight()[action.at[0]].shells).size())};
    for (int play = 0; play < plays; ++play) {
        Fight fight = saga.fight();
        ScriptedTable table(script, dice);
        const SpellResult result = playSpell(fight, saga.settings, action, table);
        if (result.impacts.isEmpty()) {
            seen.notCast += 1.0 / plays;
            continue;
        }
        const Impact& impact = result.impacts[0];
        seen[impact.outcome] += 1.0 / plays;
        for (const Crossing& crossing : impact.passage.crossings)
            if (crossing.fall != Fall::None && crossing.shell != Crossing::aegis)
                seen.falls[listed(impact.shellsBefore.first(crossing.shell)).size()] += 1.0 / plays;
    }
    return seen;
}

QList<double> flattened(const Odds& odds) {
    return QList<double>(odds.outcomes.begin(), odds.outcomes.end()) << odds.notCast << odds.falls;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void theySumToOneAndAgreeWithPlay() {
        int uncertain = 0;
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 200); ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            random.play(history, 8);
            const Saga& saga = history.saga();
            if (saga.fight().combatants.isEmpty())
                continue;
            SpellAction action = random.spellAction(saga.fight());
            action.at.resize(1);
            if (!random.tryCommand(saga, action))
                continue;
            Script script = random.script();
            if (action.multiple) // there are no odds if he risks more than he has
                script.onZero.confidence = 0;
            const QList<double> exact =
                flattened(oddsOf(saga.fight(), saga.settings, action, action.at[0], script.onZero));
            QVERIFY(std::abs(std::accumulate(exact.begin(), exact.begin() + allOutcomes.size() + 1,
                                             -1.0)) < 1e-12);

            Dice dice(seed);
            const QList<double> seen = flattened(frequencies(saga, action, script, dice));
            for (qsizetype index = 0; index < exact.size(); ++index) {
                const double spread =
                    std::sqrt(std::abs(exact[index] * (1 - exact[index])) / plays);
                QVERIFY2(std::abs(seen[index] - exact[index]) <=
                             4.5 * spread + (exact[index] > 0 ? 2.0 / plays : 0),
                         qPrintable(phrase("seed %1, figure %2", seed, index)));
                uncertain += spread > 0.002 ? 1 : 0;
            }
        }
        QVERIFY(uncertain > 80);
    }

    void theChoicesAtAZero() {
        const Saga saga =
            test::played(
                R"({"combatants": [{"name": "Radu", "kind": "magus", "int": 3, "finesse": 2, "arts": {"Cr": 20}}]})")
                .saga();
        const SpellAction action{.delivery = Delivery::Cast,
                                 .by = CombatantId{1},
                                 .spell = {.arts = {Art::Cr, Art::Ig}, .level = 20}};
        const auto odds = [&](Response response) {
            return oddsAtZero(saga.fight(), saga.settings, action, {}, {response});
        };
        QCOMPARE(odds(Response::Ignore).cast, 0.9);
        QCOMPARE(odds(Response::Ignore).botched, 0.1);
        // After a botch the die must show 5: five faces, or a 1 and then anything but a 2.
        QCOMPARE(odds(Response::Abort).aborted, 0.9 + 0.1 * 0.59);
        QCOMPARE(odds(Response::Abort).botched, 0.1 * 0.41 * 0.1);
    }

    void onlyTheImpossibleReadsZero() {
        QCOMPARE(chanceText(0), "0%");
        QCOMPARE(chanceText(1e-12), "under 0.1%");
        QCOMPARE(chanceText(0.125), "12.5%");
        QCOMPARE(chanceText(1 - 1e-12), "over 99.9%");
        QCOMPARE(chanceText(1), "100%");
    }
};
PARMA_SUITE(OddsTest)

#include "odds_test.moc"

#include "model/text.h"
#include "odds/attack_odds.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>
#include <algorithm>
#include <cmath>
#include <numeric>

using namespace parma;

namespace {

constexpr int blowsPlayed = 1500;

/// Where a blow that was really struck belongs: missed, unharmed, then each grade. It is read from
/// the harm done. A scuffle's harm is matched with the book's table.
size_t placeOf(const AttackResult& result, CombatantId victim, bool bySize) {
    if (result.clash.landing != Landing::Hit)
        return 0;
    const Manner manner = result.plan.manner;
    if (manner == Manner::Grapple || manoeuvreOf(manner))
        return result.hold || result.manoeuvred ? 2 : 1;
    if (result.blows.isEmpty() || result.blows[0].victim != victim)
        return 1;
    const Hurt& hurt = result.blows[0];
    if (!bySize)
        return 1 + std::min(hurt.body + hurt.fatigue, 5);
    if (manner == Manner::Blow)
        return hurt.wound ? 2 + static_cast<size_t>(*hurt.wound) : 1;
    return 1 + hurt.fatigue + (hurt.wound == Grade::Light ? 1 : 0);
}

} // namespace

class AttackOddsTest : public QObject {
    Q_OBJECT

private slots:
    void theySumToOneAndAgreeWithPlay() {
        int uncertain = 0, guarded = 0, magical = 0;
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 150); ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            random.play(history, 8);
            Saga saga = history.saga();
            if (saga.fight().combatants.isEmpty())
                continue;
            const Attack attack = random.attack(saga.fight());
            if (const auto done =
                    random.oneIn(3) ? random.tryCommand(saga, Guard{random.attack(saga.fight()).by,
                                                                    attack.at.who})
                                    : std::nullopt)
                applyEvents(saga, done->step.events);
            if (!random.tryCommand(saga, attack))
                continue;
            // With room on both tracks, so that every level of a blow shows.
            for (Combatant& each : saga.editFight().combatants)
                for (Track* track : {&each.sheet.bodyTrack, &each.sheet.fatigueTrack})
                    track->penalties << QList<int>(6, -5);

            const AttackOdds odds = oddsOf(saga.fight(), saga.settings, attack);
            const QList<double> exact = QList{odds.missed, odds.unharmed} +
                                        QList<double>(odds.grades.begin(), odds.grades.end());
            QVERIFY(std::abs(std::accumulate(exact.begin(), exact.end(), -1.0)) < 1e-11);

            const AttackPlan plan = planAttack(saga.fight(), saga.settings, attack);
            guarded += plan.guard ? 1 : 0;
            magical += plan.magicalForm ? 1 : 0;
            std::array<double, 7> seen{};
            Dice dice(seed);
            for (int play = 0; play < blowsPlayed; ++play) {
                Fight fight = saga.fight();
                ScriptedTable table({}, dice);
                const AttackResult result = playAttack(fight, saga.settings, attack, table);
                seen.at(placeOf(result, result.clash.defence.plan.roller,
                                saga.settings.wounds == WoundRule::BySize)) += 1.0 / blowsPlayed;
            }
            for (qsizetype index = 0; index < exact.size(); ++index) {
                const double spread =
                    std::sqrt(std::abs(exact[index] * (1 - exact[index])) / blowsPlayed);
                QVERIFY2(std::abs(seen.at(index) - exact[index]) <=
                             4.5 * spread + (exact[index] > 0 ? 2.0 / blowsPlayed : 0),
                         qPrintable(phrase("seed %1, figure %2", seed, index)));
                uncertain += spread > 0.002 ? 1 : 0;
            }
        }
        QVERIFY(uncertain > 150);
        QVERIFY(guarded > 5 && magical > 5);
    }
};

PARMA_SUITE(AttackOddsTest)
#include "attack_odds_test.moc"

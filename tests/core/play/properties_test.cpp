#include "model/refusal.h"
#include "rules/rounds.h"
#include "support/invariants.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

/// What must hold in any fight, tried on seeded random ones.
class PropertiesTest : public QObject {
    Q_OBJECT

    const int m_fights = test::countFrom("PARMA_FIGHTS", 60);

private slots:
    void noLimitIsBroken() {
        QSet<size_t> accepted;
        QSet<CheckKind> checks;
        int refusals = 0, volleys = 0, spendings = 0;
        for (int seed = 0; seed < m_fights; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            for (int step = 0; step < 200; ++step) {
                const Command command = random.command(history.saga());
                auto done = random.tryCommand(history.saga(), command);
                if (!done) {
                    ++refusals;

                    continue;
                }
                accepted << command.index();
                if (const auto* check = std::get_if<Check>(&command))
                    checks << check->kind;
                volleys += done->spell && done->spell->copies.size() > 1 ? 1 : 0;
                spendings += done->step.script.spendings.isEmpty() ? 0 : 1;
                history.push(std::move(done->step));
                const QString broken = test::brokenLimit(history.saga());
                QVERIFY2(broken.isEmpty(), qPrintable(phrase("seed %1, %2: %3", seed,
                                                             history.toUndo()->name, broken)));
            }
        }
        QVERIFY(refusals > m_fights);
        for (size_t kind = 0; kind < std::variant_size_v<AnyCommand>; ++kind)
            QVERIFY2(accepted.contains(kind),
                     qPrintable(phrase("no command of kind %1 was accepted", qint64(kind))));
        QCOMPARE(checks.size(), 5);
        QVERIFY(volleys > m_fights / 6 && spendings > m_fights / 6);
    }

    /// A rehearsal acts on the fight itself, with no copy to throw away.
    void whatWhyNotForbidsIsRefusedBeforeAnyDieOrChange() {
        int refusals = 0;
        for (int seed = 0; seed < m_fights; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            random.play(history, 40);
            const Saga& saga = history.saga();
            for (int turn = 0; turn < 20 && !saga.fight().combatants.isEmpty(); ++turn) {
                const Action action = random.action(saga.fight());
                Fight fight = saga.fight();
                Dice dice(turn);
                ScriptedTable table(random.script(), dice);
                QString reason;
                try {
                    act(fight, saga.settings, action, table);
                } catch (const Refusal& refusal) {
                    reason = refusal.reason;
                    ++refusals;
                    QVERIFY(fight == saga.fight());
                    QVERIFY(table.answers().isEmpty());
                }
                QCOMPARE(whyNot(saga.fight(), saga.settings, action), reason);
            }
        }
        QVERIFY(refusals > m_fights);
    }

    void undoAndReplayGiveEveryEarlierState() {
        for (int seed = 0; seed < m_fights / 6; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            QList<Saga> states{history.saga()};
            while (history.inForce() < 300) {
                if (history.inForce() > 0 && random.oneIn(40)) {
                    history.moveTo(std::max(0, history.inForce() - random.between(1, 12)));
                    states.resize(history.inForce() + 1);
                }
                random.play(history, 1);
                states << history.saga();
            }
            Saga replayed = history.opening();
            for (const Step& step : history.steps())
                applyEvents(replayed, step.events);
            QVERIFY(replayed == states.last());
            for (int count = history.inForce(); count >= 0; --count) {
                history.moveTo(count);
                QVERIFY2(history.saga() == states[count],
                         qPrintable(phrase("seed %1, step %2", seed, count)));
            }
        }
    }

    void anActionsEventsHoldAllThatTheRulesDid() {
        for (int seed = 0; seed < m_fights * 5; ++seed) {
            test::RandomFight random(seed);
            Saga saga = random.saga();
            const Action action = random.action(saga.fight());
            const auto done = random.tryCommand(
                saga, std::visit([](const auto& each) { return Command(each); }, action));
            if (!done || !done->step.script.spendings.isEmpty())
                continue; // the step pays for Confidence, and not the action

            Fight direct = saga.fight();
            Dice unused;
            ScriptedTable table(done->step.script, unused);
            act(direct, saga.settings, action, table);
            applyEvents(saga, done->step.events);
            QVERIFY(saga.fight() == direct);
        }
    }

    void nobodysTurnIsSkippedOrRepeated() {
        for (int seed = 0; seed < m_fights; ++seed) {
            test::RandomFight random(seed);
            Saga saga = random.saga(6);
            saga.editFight().groups.clear();
            History history(saga);
            test::perform(history, RollInitiative{});
            QList<CombatantId> acted;
            while (history.saga().fight().clock.round == 1) {
                const Fight fight = history.saga().fight();
                const CombatantId who = fight.combatants[random.below(fight.combatants.size())].id;
                const QList<Command> changes{
                    Reorder{who, random.between(1, 8)}, SetInitiative{who, random.between(0, 20)},
                    copiesOf(history.saga(), {{.name = "Grog"}}), Leave{{who}}};
                if (const int choice = random.between(0, 7);
                    choice < changes.size() && fight.combatants.size() > 2) {
                    test::perform(history, changes[choice]);
                } else {
                    acted << fight.turns.current;
                    test::perform(history, NextTurn{});
                }
            }
            for (const Combatant& each : history.saga().fight().combatants)
                QVERIFY2(acted.count(each.id) == 1,
                         qPrintable(phrase("seed %1, %2", seed, each.name())));
        }
    }

    void aGroupTakesOneTurnAndWhoeverDelaysStepsInOnce() {
        int delays = 0;
        for (int seed = 0; seed < m_fights; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga(6));
            test::perform(history, RollInitiative{});
            QList<CombatantId> acted, waiting;
            while (history.saga().fight().clock.round == 1) {
                const Fight fight = history.saga().fight();
                const CombatantId current = fight.turns.current;
                if (!waiting.isEmpty() &&
                    (random.oneIn(3) || fight.turns.acted.size() >= 5 ||
                     current == CombatantId::None || fight.groupOf(current))) {
                    test::perform(history, StepIn{waiting.takeFirst()});
                } else if (current != CombatantId::None && random.oneIn(4)) {
                    waiting << current;
                    test::perform(history, Delay{current});
                    ++delays;
                } else {
                    acted << current;
                    test::perform(history, NextTurn{});
                }
            }
            for (const Combatant& each : history.opening().fight().combatants) {
                const Group* group = history.opening().fight().groupOf(each.id);
                QVERIFY2(acted.count(each.id) ==
                             (!group || group->members.first() == each.id ? 1 : 0),
                         qPrintable(phrase("seed %1, %2", seed, each.name())));
            }
        }
        QVERIFY(delays > m_fights / 2);
    }

    void theForecastIsWhatThenHappens() {
        for (int seed = 0; seed < m_fights; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            random.play(history, 25);
            const Saga saga = history.saga();
            const CombatantId who = saga.fight().combatants.value(0).id;
            // Nobody can foresee the dice of a fire that goes on.
            if (who == CombatantId::None ||
                std::ranges::any_of(saga.fight().combatants, [](const Combatant& each) {
                    return std::ranges::any_of(each.status.effects, &Effect::repeats);
                }))
                continue;
            for (const Shells& foreseen : Forecast(saga.fight(), saga.settings, 5).shellsOf(who)) {
                test::perform(history, EndRound{});
                QCOMPARE(history.saga().fight()[who].shells, foreseen);
            }
        }
    }
};
PARMA_SUITE(PropertiesTest)

#include "properties_test.moc"

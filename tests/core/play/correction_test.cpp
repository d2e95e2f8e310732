#include "support/invariants.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include "exports/fight_export.h"
#include "model/refusal.h"
#include "model/text.h"
#include "play/correction.h"
#include "play/roster.h"
#include "scenario/runner.h"
#include "scenario/step_line.h"
#include "store/saga_json.h"
#include "store/saga_reader.h"

#include <QTest>

using namespace parma;

namespace {

/// Dice that depend only on the step and on what they are for, as if every die that could ever be
/// needed had been rolled beforehand.
struct Fate {
    int step;
    std::map<Subject, int> asked;

    Reply operator()(const Question& question) {
        const Subject subject = subjectOf(question);
        test::RandomFight random(qHashMulti(0, step, asked[subject]++, int(subject.asked),
                                            int(subject.purpose), int(subject.by),
                                            int(subject.against), subject.envelope, subject.copy));
        Dice dice(random.between(0, 1'000'000));
        return ScriptedTable(random.script(), dice).replyTo(question);
    }
};

std::optional<Step> playedWithFate(const Saga& saga, const Command& command, int step,
                                   const Answers& known = {}) {
    Fate fate{step};
    for (const KeptAnswer& answer : known)
        ++fate.asked[answer.subject];
    RememberingTable table(known, fate);
    try {
        return resolve(saga, command, table).step;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

/// Those that mean the same whatever came before. The scenarios try the others.
bool needsNoRebasing(const Command& command) {
    return traitsOf(command).replay == Replay::AsGiven || std::holds_alternative<Join>(command) ||
           std::holds_alternative<Muster>(command);
}

/// A random step in place of, or before, a random one; or that one struck out.
struct Change {
    int position = 0;
    Amendment amendment = Amendment::Correct;
    Command command;
};

Change randomChange(test::RandomFight& random, const History& history) {
    Change change{random.between(0, static_cast<int>(history.line().size()) - 1),
                  random.upTo(Amendment::Insert)};
    const Saga then = history.sagaBefore(change.position);
    const auto* spell = std::get_if<SpellAction>(&history.line()[change.position].command);
    do {
        change.command = random.command(then);
    } while (std::holds_alternative<Join>(change.command) && !then.fight().combatants.isEmpty());
    if (spell && change.amendment == Amendment::Correct) {
        SpellAction stronger = *spell;
        stronger.penetration = random.between(0, 90);
        change.command = stronger;
    }
    if (const auto* made = std::get_if<Attack>(&history.line()[change.position].command);
        made && change.amendment == Amendment::Correct) {
        Attack harder = *made;
        harder.modifier = random.between(-10, 10);
        harder.pastGuard = !made->pastGuard;
        change.command = harder;
    }
    return change;
}

/// `fates` has the number of each step in the line. Impossible steps are dropped. Returns whether
/// a later step's dice passed to someone else, such as a new vanguard, whose own fate is another.
bool applyChange(History& history, const Change& change, QList<int>& fates, int newFate) {
    Correction correction(history, change.position, change.amendment);
    const auto play = [&](const Command& command, int fate) {
        return playedWithFate(correction.draft().saga(), command, fate,
                              correction.answersFor(command));
    };
    if (change.amendment != Amendment::StrikeOut) {
        const auto first =
            play(change.command,
                 change.amendment == Amendment::Insert ? newFate : fates[change.position]);
        if (!first)
            return false;
        correction.take(*first, true);
    }
    bool passedOn = false;
    while (!correction.finished()) {
        std::optional<Step> step;
        try {
            passedOn = passedOn ||
                       correction.answersFor(correction.nextCommand()) != correction.next().answers;
            step = play(correction.nextCommand(), fates[correction.nextPosition()]);
        } catch (const Refusal&) {
            step.reset();
        }
        if (step)
            correction.take(*step);
        else
            correction.drop();
    }
    history.push(correction.result());
    if (change.amendment == Amendment::Insert)
        fates.insert(change.position, newFate);
    return passedOn;
}

} // namespace

class CorrectionTest : public QObject {
    Q_OBJECT

    const int m_fights = test::countFrom("PARMA_FIGHTS", 60);

private slots:
    void correctingIsLikePlayingItRightFromTheStart() {
        int changed = 0;
        for (int seed = 0; seed < 3 * m_fights; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            QList<int> fates;
            QList<Command> commands;
            for (int step = 0; commands.size() < 40; ++step) {
                const Command command = random.command(history.saga());
                const bool bringsParty = std::holds_alternative<Join>(command) &&
                                         history.saga().fight().combatants.isEmpty() &&
                                         partyToBring(history.saga());
                if (bringsParty)
                    break;
                if (const auto done = needsNoRebasing(command)
                                          ? playedWithFate(history.saga(), command, step)
                                          : std::nullopt) {
                    history.push(*done);
                    fates << step;
                    commands << command;
                }
            }
            const Saga before = history.saga();
            const Change change = randomChange(random, history);

            const int steps = history.inForce();
            if (applyChange(history, change, fates, 1000) || history.inForce() == steps)
                continue;

            if (change.amendment == Amendment::Insert)
                commands.insert(change.position, change.command);
            else
                commands[change.position] =
                    change.amendment == Amendment::Correct ? change.command : Note{"Nothing"};
            Saga right = history.opening();
            bool rebased = false; // a party is picked anew from those who are now there
            for (qsizetype index = 0; index < commands.size(); ++index)
                if (const auto done = playedWithFate(right, commands[index], fates[index]))
                    applyEvents(right, done->events);
                else
                    rebased = rebased || std::holds_alternative<Muster>(commands[index]);
            if (rebased)
                continue;
            QVERIFY2(history.saga() == right, qPrintable(phrase("seed %1", seed)));
            changed += right != before ? 1 : 0;
            history.moveTo(steps);
            QVERIFY(history.saga() == before);
        }
        QVERIFY(changed > m_fights);
    }

    void aFightCorrectedAgainAndAgainKeepsItsLimitsAndIsStoredAndExportedWhole() {
        for (int seed = 0; seed < m_fights / 2; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            QList<int> fates;
            for (int round = 0; round < 5; ++round) {
                random.play(history, 20);
                fates.resize(history.line().size());
                applyChange(history, randomChange(random, history), fates, round);
                QCOMPARE(test::brokenLimit(history.saga()), QString());
            }
            SagaReader reader;
            reader.add(encodeOpening(history.opening()));
            for (const Step& step : history.steps())
                reader.add(encodeStep(step));
            reader.finish();
            const History read = reader.take(history.inForce());
            QVERIFY2(read.saga() == history.saga(), qPrintable(phrase("seed %1", seed)));
            QVERIFY(std::ranges::equal(read.line(), history.line(), {}, &Step::answers,
                                       &Step::answers));
            const PlayedScenario replay = playScenario(
                parseScenario(scenarioText(fightAsScenario(history, history.saga().current.fight))),
                99);
            QCOMPARE(unmetExpectations(stateJson(history.saga()), stateJson(replay.history.saga())),
                     QStringList());
        }
    }

    void aStepOfFormatOneIsCorrectedWithItsOwnDice() {
        History history = test::played(
            R"({"combatants": [{"name": "Ysolde", "kind": "magus", "parma": 2, "shells": [10]}]})");
        Step old = *playedWithFate(
            history.saga(),
            SpellAction{.at = {CombatantId{1}}, .spell = {.level = 5}, .penetration = 15}, 1);
        const Answers answers = std::exchange(old.answers, {});
        history.push(old);
        QVERIFY(answers.size() >= 2);
        QCOMPARE(Correction(history, 0, Amendment::Correct).answersFor(old.command), answers);
    }

    void aFightThatBeganByItselfStaysBegun() {
        History history = test::played(R"({"prepared": true, "combatants": [{"name": "Hugh"}],
            "steps": [{"do": "wound", "who": "Hugh", "levels": 1}]})");
        RememberingTable none({});
        Step round = resolve(history.saga(), EndRound{}, none).step;
        round.events << Set<Clock>{Clock{.round = 2}}; // as the older formats stored it
        history.push(round);
        Correction correction(history, 0, Amendment::StrikeOut);
        while (!correction.finished())
            correction.take(
                resolve(correction.draft().saga(), correction.nextCommand(), none).step);
        history.push(correction.result());
        QVERIFY(!history.saga().fight().clock.prepared);
        QCOMPARE(history.saga().fight().clock.round, 2);
    }
};

PARMA_SUITE(CorrectionTest)
#include "correction_test.moc"

// Rehearsals of eight against eight: their time, their first figures, their scaling and their
// memory.
#include "rehearsal/rehearsal.h"
#include "exports/fight_export.h"
#include "measure.h"
#include "rehearsal/suggestions.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

using namespace parma;

namespace {

QString soldier(const QString& side, int number) {
    return phrase(R"({"name": "%1 %2", "side": "%1", "soak": %3, "qik": 1, "weapons": [
        {"name": "Sword", "init": 1, "attack": %4, "defence": %5, "damage": 7, "ability": 5},
        {"name": "Fist", "attack": 4, "defence": 4, "damage": 1, "ability": 3}]})",
                  side, number, 6 + number % 3, 10 + number % 4, 8 + number % 3);
}

QString magus(const QString& side, int number) {
    QStringList spells;
    for (int spell = 0; spell < 9; ++spell)
        spells << phrase(R"({"name": "Spell %1", "arts": "%2", "level": %3, "damage": %4})", spell,
                         std::array{"CrIg", "CrAu", "PeCo"}[spell % 3],
                         10 + spell / 3 * 10 + number, 5 + spell / 3 * 5);
    spells << R"({"name": "Breaker", "arts": "PeVi", "level": 20, "breaker": true})";
    return phrase(
        R"({"name": "%1 magus %2", "side": "%1", "kind": "magus", "sta": 1, "soak": 2, "qik": 1, "parma": 4,
        "penetration": 3, "concentration": 4, "shells": [20, 10, 10], "spells": [%3],
        "arts": {"Cr": 15, "Pe": 12, "Ig": 15, "Au": 12, "Co": 12, "Vi": 12}})",
        side, number, spells.join(','));
}

Encounter twoSidesOf(int each, int magi = 0) {
    QStringList combatants;
    for (const char* side : {"party", "foe"})
        for (int number = 0; number < each; ++number)
            combatants << (number < magi ? magus(side, number) : soldier(side, number));
    return encounterIn(test::played(
        phrase(R"({"rules": {"wounds": "by_size"}, "combatants": [%1]})", combatants.join(','))));
}

/// Returns the actions that it plays in a second.
double measure(const char* name, const Encounter& encounter, Play play) {
    const RehearsalPlan plan{.party = play, .foes = play};
    Tally tally;
    const auto timeOn = [&](int threads) {
        return bench::medianOf(3, [&] { tally = Rehearsal(encounter, plan, threads).finish(); });
    };
    const double alone = timeOn(1);
    const double together = timeOn(0);
    bench::Samples first;
    for (int time = 0; time < 11; ++time) {
        std::optional<Rehearsal> rehearsal;
        first.time([&] {
            for (rehearsal.emplace(encounter, plan); rehearsal->tally().fights == 0;)
                QThread::msleep(1);
        });
    }
    const double rate = 1000 * static_cast<double>(tally.actions) / together;
    std::printf(
        "%s: 10,000 fights of %.1f rounds and %.0f actions in %.0f ms on %d cores, %.0f ms on one; "
        "first figures in %.0f ms; %.0f actions a second\n",
        name, tally.meanRounds(), tally.meanOf(tally.actions), together,
        QThread::idealThreadCount(), alone, first.median(), rate);
    return rate;
}

/// The actions a second of `parma-cli run` on rehearsed runs, without the time that it takes to
/// start.
double commandLineRate(const Encounter& encounter) {
    const QTemporaryDir folder;
    const auto timeOf = [&](const History& history) {
        const QString path =
            test::written(folder.filePath("run.json"), scenarioText(fightAsScenario(history, 0)));
        return bench::medianOf(5, [&] {
            QProcess process;
            process.setStandardOutputFile(QProcess::nullDevice());
            process.start(test::cliPath(), {"run", path});
            if (!process.waitForFinished() || process.exitCode() != 0)
                qFatal("parma-cli run failed");
        });
    };
    const double start = timeOf(History(sagaOf(encounter)));
    double time = 0;
    double actions = 0;
    for (int run = 0; run < 10; ++run) {
        const History history = replayRun(encounter, {}, run);
        time += timeOf(history) - start;
        for (const Step& step : history.line())
            actions += std::holds_alternative<Attack>(step.command) ? 1 : 0;
    }
    return 1000 * actions / time;
}

void measureGrowth() {
    const auto timeFor = [](int combatants) {
        const Encounter encounter = twoSidesOf(combatants / 2);
        return bench::medianOf(3, [&] { Rehearsal(encounter, {.fights = 500}, 1).finish(); });
    };
    const double few = timeFor(50);
    const double many = timeFor(500);
    std::printf("500 fights of 50 combatants in %.0f ms, of 500 in %.0f ms: %.1f times the cost\n",
                few, many, many / few);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Encounter weapons = twoSidesOf(8);
    for (const int fights : {1000, 100'000}) {
        Rehearsal(weapons, {.fights = fights, .party = Play::Simple, .foes = Play::Simple})
            .finish();
        std::printf("peak memory after %d fights: %.1f MB\n", fights, bench::peakMegabytes());
    }
    const double rate = measure("weapons, simple", weapons, Play::Simple);
    measure("weapons, clever", weapons, Play::Clever);
    measure("two magi a side, simple", twoSidesOf(8, 2), Play::Simple);
    measure("two magi a side, clever", twoSidesOf(8, 2), Play::Clever);
    std::printf("three best actions in %.0f ms\n",
                bench::medianOf(5, [encounter = twoSidesOf(8, 2)] {
                    suggestionsFor(encounter, encounter.fight.combatants.first().id);
                }));
    measureGrowth();
    const double slow = commandLineRate(weapons);
    std::printf("parma-cli run: %.0f actions a second, so a rehearsal is %.0f times as fast\n",
                slow, rate / slow);
}

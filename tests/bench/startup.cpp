// Start-up beside an empty window, and long sagas beside each other.
#include "measure.h"
#include "store/saga_file.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QAbstractScrollArea>
#include <QProcess>
#include <QWheelEvent>

using namespace parma;

namespace {

struct Starts {
    bench::Samples times;
    bench::Samples megabytes;

    void add(const QString& program, const QStringList& arguments = {}) {
        QProcess process;
        times.time([&] {
            process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
            process.waitForReadyRead();
        });
        process.waitForFinished();
        megabytes.values << process.readAll().simplified().split(' ').last().toDouble();
    }
};

/// The example's fight, going on and on: spells, rounds, and a rest now and then.
void storeLongSaga(const QString& path, int steps) {
    History history = test::played(test::contentsOf(test::dataPath("../resources/example.json")));
    test::RandomFight random(1);
    while (history.inForce() < steps) {
        Command command =
            random.oneIn(4) ? Command(EndRound{}) : random.spellAction(history.saga().fight());
        if (random.oneIn(30))
            command = Recover{Recovery::Rest};
        else if (random.oneIn(10))
            command = Heal{CombatantId{random.between(1, 7)}, Grade::Dead};
        // Or wounds and effects would pile up by the thousand, as they do at no table.
        for (const Combatant& each : history.saga().fight().combatants)
            if (each.status.effects.size() > 2)
                command = RemoveEffect{each.id, each.status.effects.first().name};
            else if (each.status.wounds.size() > 4)
                command = Heal{each.id, Grade::Dead};
        if (const auto done = random.tryCommand(history.saga(), command))
            history.push(done->step);
    }
    const SagaFile file(path, history, SagaFile::Existing::Refuse);
}

void measureSaga(const QString& path, int steps) {
    storeLongSaga(path, steps);
    Starts starts;
    for (int run = 0; run < 5; ++run)
        starts.add("bench_parma_window", {path});
    const double reading = bench::medianOf(5, [&] { readSaga(path); });

    test::Driver user(path);
    user.desk().preferences.animate = false;
    int count = 0;
    const double step = bench::medianOf(101, [&] {
        user.desk().referee.performRolled(SpellAction{
            .at = {CombatantId{1 + ++count % 3}}, .spell = {.level = 10}, .penetration = 25});
        user.settle();
    });
    const double undo = bench::medianOf(51, [&] { user.press("Ctrl+Z"); });
    QWidget* chronicle = user.find<QAbstractScrollArea>("Chronicle")->viewport();
    const double scroll = bench::medianOf(301, [&] {
        QWheelEvent wheel({9, 9}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(chronicle, &wheel);
        user.settle();
    });
    std::printf("%5d steps: reading %.0f ms, opening %.0f ms, %.0f MB; a step %.1f ms, an undo "
                "%.1f ms, a scroll %.1f ms\n",
                steps, reading, starts.times.median(), starts.megabytes.median(), step, undo,
                scroll);
}

} // namespace

int main(int argc, char* argv[]) {
    const test::Sandbox sandbox;
    const QApplication application(argc, argv);
    Starts empty;
    Starts parma;
    for (int run = 0; run < 51; ++run) {
        empty.add("bench_empty_window");
        parma.add("bench_parma_window");
    }
    std::printf("empty window %.0f ms, %.0f MB; Parma %.0f ms (%.2f times), %.0f MB (%.2f times)\n",
                empty.times.median(), empty.megabytes.median(), parma.times.median(),
                parma.times.median() / empty.times.median(), parma.megabytes.median(),
                parma.megabytes.median() / empty.megabytes.median());
    const QTemporaryDir folder;
    for (const int steps : {1'000, 10'000})
        measureSaga(folder.filePath(phrase("%1.parma", steps)), steps);
}

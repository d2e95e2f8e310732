// A saga of several years, and a step in a very large fight.

#include "bench/measure.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/window/driver.h"

#include "model/text.h"
#include "play/roster.h"
#include "store/saga_file.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>

using namespace parma;

namespace {

Character magusWithSpells(test::RandomFight& random, const QString& name) {
    Sheet sheet = random.sheet(name);
    sheet.kind = Kind::Magus;
    for (int count = 0; count < 15; ++count) {
        sheet.spells << random.spell();
        sheet.spells.last().name = phrase("Spell %1 of %2", count, name);
    }
    return {sheet};
}

/// 300 characters and 20,000 spells in 320 imports, and 200 fights of about 100 steps.
History severalYears() {
    test::RandomFight random(1);
    History history;
    for (int index = 0; index < 6; ++index) {
        Character magus = magusWithSpells(random, phrase("Sodalis %1", index));
        magus.sheet.side = Side::Party;
        test::perform(history, copiesOf(history.saga(), magus));
    }
    for (int fight = 0; fight < 200; ++fight) {
        for (int count = 0; count <= fight % 2; ++count)
            test::perform(history, Keep{{.roster = {magusWithSpells(
                                             random, phrase("Character %1.%2", fight, count))}}});
        Keep grimoire;
        while (fight % 10 == 0 && grimoire.library.spells.size() < 1000) {
            grimoire.library.spells << random.spell();
            grimoire.library.spells.last().name =
                phrase("Spell %1.%2", fight, grimoire.library.spells.size());
        }
        if (fight % 10 == 0)
            test::perform(history, grimoire);
        test::perform(history, NewFight{});
        Character foe = history.saga().library.roster.last();
        foe.sheet.side = Side::Foe;
        test::perform(history, copiesOf(history.saga(), foe, 4));
        for (const int end = history.inForce() + 100; history.inForce() < end;) {
            const Fight& now = history.saga().fight();
            Command command = random.oneIn(3) ? Command(NextTurn{}) : random.spellAction(now);
            if (random.oneIn(8))
                command =
                    Adjust{.who = now.combatants[random.between(0, 9)].id, .body = 0, .fatigue = 0};
            // Or the party's effects would pile up over the years, as they do at no table.
            for (const Combatant& each : now.combatants)
                if (each.status.effects.size() > 2)
                    command = RemoveEffect{each.id, each.status.effects.first().name};
            if (const auto done = random.tryCommand(history.saga(), command))
                history.push(done->step);
        }
    }
    return history;
}

void measureOpening(const QString& path) {
    {
        const History history = severalYears();
        const SagaFile file(path, history, SagaFile::Existing::Refuse);
        std::printf("%d steps, %d fights, %d characters, %d spells: %.0f MB on the disk\n",
                    history.inForce(), int(history.saga().fights.size()),
                    int(history.saga().library.roster.size()),
                    int(history.saga().library.spells.size()),
                    static_cast<double>(QFileInfo(path).size()) / 1e6);
    }
    bench::Samples times, megabytes;
    for (int run = 0; run < 5; ++run) {
        QProcess process;
        times.time([&] {
            process.start(QCoreApplication::applicationDirPath() + "/bench_parma_window", {path});
            process.waitForReadyRead();
        });
        process.waitForFinished();
        megabytes.values << process.readAll().simplified().split(' ').last().toDouble();
    }
    std::printf("opening the window: %.0f ms, %.0f MB\n", times.median(), megabytes.median());
}

double stepAmongDamagedMagi(int count) {
    test::Sandbox::wipe();
    test::Driver user;
    user.desk().preferences.animate = false;
    user.window().autosave().begin(History());
    user.desk().perform(
        copiesOf(user.desk().saga(), {{.name = "Magus", .kind = Kind::Magus, .parma = 3}}, count));
    user.desk().perform(PassSun{});
    return bench::medianOf(9, [&] {
        user.desk().perform(EndRound{});
        user.settle();
    });
}

} // namespace

int main(int argc, char* argv[]) {
    const test::Sandbox sandbox;
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    measureOpening(QCoreApplication::arguments().value(1, folder.filePath("years.parma")));
    const double few = stepAmongDamagedMagi(50);
    const double many = stepAmongDamagedMagi(500);
    std::printf("a round's end with every magus rebuilding: 50 magi %.0f ms, 500 magi %.0f ms "
                "(%.1f times)\n",
                few, many, many / few);
}

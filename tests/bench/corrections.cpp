// What a correction of the very first step costs, in a saga and in one ten times as long.

#include "bench/measure.h"
#include "support/long_history.h"

#include "store/saga_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace parma;

namespace {

double strikingOut(int fights) {
    const History history = test::manyFights(fights);
    return bench::medianOf(5, [&] {
        History copy = history;
        test::amendFirstStep(copy, Amendment::StrikeOut);
    });
}

/// The kilobytes that ten corrections add.
double growth(int fights) {
    const QTemporaryDir folder;
    History history = test::manyFights(fights);
    SagaFile file(folder.filePath("saga.parma"), history, SagaFile::Existing::Refuse);
    const auto kilobytes = [&] { return static_cast<double>(QFileInfo(file.path()).size()) / 1e3; };
    const double before = kilobytes();
    const CombatantId first = history.opening().fight().combatants.first().id;
    for (int count = 0; count < 10; ++count) {
        test::amendFirstStep(history, Amendment::Correct,
                             Adjust{.who = first, .body = 2 + count % 2});
        file.store(history);
    }
    std::printf("ten corrections of step 1 in %d fights: from %.0f kB to %.0f kB\n", fights, before,
                kilobytes());
    return kilobytes() - before;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const double few = strikingOut(200);
    const double many = strikingOut(2000);
    std::printf("striking out step 1: 200 fights %.0f ms, 2,000 fights %.0f ms (%.1f times)\n", few,
                many, many / few);
    const double small = growth(200);
    std::printf("the longer saga grows %.1f times as much\n", growth(2000) / small);
}

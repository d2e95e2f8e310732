// How each reader's time and memory grow with its file. Each size runs in a process of its own.
#include "import/import.h"
#include "library/search.h"
#include "measure.h"
#include "model/limits.h"
#include "scenario/built_in.h"
#include "scenario/input_error.h"
#include "scenario/text_file.h"
#include "support/suite.h"

#include <QCoreApplication>
#include <QProcess>

using namespace parma;

namespace {

void measure(const QString& sample, int copies) {
    const QString one = readTextFile(test::dataPath("data/import/" + sample));
    importText(one); // so that tables built on first use are not counted
    const double before = bench::peakMegabytes();
    const QString text = sample.endsWith(".json") ? '[' + QStringList(copies, one).join(',') + ']'
                                                  : one.repeated(copies);
    const char* result = "read";
    const double time = bench::medianOf(3, [&] {
        try {
            importText(text);
        } catch (const InputError&) {
            result = "refused";
        }
    });
    std::printf("%-13s %8lld kB %s in %.1f ms, +%.1f MB\n", qPrintable(sample),
                text.size() / 1000LL, result, time, bench::peakMegabytes() - before);
}

void measureLongList() {
    const auto timeFor = [](int weapons) {
        const QString text =
            "Hugh\nCharacteristics: Int 0, Sta 0\nCombat:\n" +
            QString("Axe: Init +1, Attack +9, Defense +8, Damage +7\n").repeated(weapons);
        return bench::medianOf(3, [&] {
            try {
                importText(text);
                qFatal("the block was not refused");
            } catch (const InputError&) {
                // The refusal is what is timed.
            }
        });
    };
    const double few = timeFor(2000);
    const double many = timeFor(20'000);
    std::printf("2,000 weapons refused in %.0f ms, 20,000 in %.0f ms: %.1f times the cost\n", few,
                many, many / few);
}

/// The slowest key while each query is typed, among as many spells as one import may bring.
void measureSearch() {
    QList<Spell> spells;
    for (int index = 0; index < limits::importedSpells; ++index) {
        spells << builtInSpells()[index % builtInSpells().size()];
        spells.last().name += ' ' + QString::number(index);
    }
    for (const QString query : {"pilum of fire", "creo ignem 20", "no such spell"}) {
        double slowest = 0;
        for (int keys = 1; keys <= query.size(); ++keys)
            slowest = std::max(
                slowest, bench::medianOf(3, [&] { searchSpells(query.left(keys), spells, 50); }));
        std::printf("search for \"%s\": %.1f ms for the slowest key\n", qPrintable(query), slowest);
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (argc == 3) {
        measure(argv[1], QString(argv[2]).toInt());
        return 0;
    }
    measureSearch();
    measureLongList();

    for (const auto& [sample, usual] :
         {std::pair{"magus-5e.txt", 4}, {"foundry.json", 4}, {"spells.csv", 60}})
        for (const int times : {1, 10, 100, 2500})
            QProcess::execute(QCoreApplication::applicationFilePath(),
                              {sample, QString::number(usual * times)});
}

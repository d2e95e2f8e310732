#include "exports/fight_export.h"
#include "import/import_command.h"
#include "reading.h"
#include "scenario/input_error.h"
#include "scenario/runner.h"
#include "support/invariants.h"
#include "support/random_fight.h"
#include "support/samples.h"

#include <QDir>
#include <QTest>

using namespace parma;

namespace {

QByteArray mutated(QByteArray bytes, test::RandomFight& random) {
    static const QByteArrayList pieces{"\"",
                                       "\n",
                                       "\r",
                                       ",",
                                       ";",
                                       "\t",
                                       "(",
                                       ")",
                                       "{",
                                       "[",
                                       "-",
                                       "+",
                                       "0",
                                       "9",
                                       "99999999999",
                                       "1e99",
                                       "null",
                                       "Arts:",
                                       "Spells:",
                                       "Powers:",
                                       "Combat:",
                                       "Wounds:",
                                       "Size:",
                                       "|",
                                       "Init ",
                                       " points, ",
                                       ", Mastery ",
                                       "# ",
                                       "CrIg",
                                       "\xe2\x80\x93",
                                       "\xf0\x9f\x90\x89",
                                       QByteArray(1, '\0')};
    for (int change = random.between(1, 5); change > 0 && !bytes.isEmpty(); --change) {
        const int at = random.below(bytes.size());
        const qsizetype digit = std::find_if(bytes.cbegin() + at, bytes.cend(),
                                             [](char each) { return each >= '0' && each <= '9'; }) -
                                bytes.cbegin();
        switch (random.between(0, 6)) {
        case 0: bytes.remove(at, random.between(1, 40)); break;
        case 1: bytes.insert(at, bytes.mid(random.between(0, at), random.between(1, 80))); break;
        case 2: bytes[at] = static_cast<char>(random.between(0, 127)); break;
        case 3:
            bytes.insert(at,
                         pieces[random.below(pieces.size())].repeated(random.oneIn(8) ? 300 : 1));
            break;
        default:
            bytes.replace(digit, 1,
                          QByteArray::number(random.between(-2, random.oneIn(2) ? 9 : 999)));
        }
    }
    return bytes;
}

} // namespace

/// Whatever the bytes, a reader either gives something legal or says why not.
class MutationTest : public QObject {
    Q_OBJECT

    /// `read` gives the saga that the text leads to.
    static void survive(const QString& folder, const std::function<Saga(const QString&)>& read) {
        const QFileInfoList files = QDir(test::dataPath(folder)).entryInfoList(QDir::Files);
        const int count = test::countFrom("PARMA_MUTATIONS", 1500);
        int accepted = 0;
        for (int seed = 0; seed < count; ++seed) {
            test::RandomFight random(seed);
            try {
                const Saga saga = read(decodeText(
                    mutated(test::contentsOf(files[seed % files.size()].filePath()), random)));
                QVERIFY2(test::brokenLimit(saga).isEmpty(), qPrintable(phrase("seed %1", seed)));
                ++accepted;
            } catch (const InputError& error) {
                QVERIFY(!error.cause.isEmpty());
            }
        }
        QVERIFY(accepted > count / 20 && accepted < count);
    }

    /// What is read must also be fit to save, whatever its figures.
    static Saga imported(const QString& text) {
        const Imported read = importText(text);
        for (const Character& character : read.characters)
            try {
                importText(characterText(character));
            } catch (const InputError& error) {
                QTest::qFail(qPrintable(error.cause + '\n' + text), __FILE__, __LINE__);
            }
        History history;
        test::perform(history, importCommand(history.saga(), read, true));
        return history.saga();
    }

private slots:
    void imports() { survive("data/import", imported); }
    void awkwardSheets() { survive("data/awkward", imported); }

    void scenarios() {
        survive("cases", [](const QString& text) {
            Scenario scenario = parseScenario(text);
            for (ScenarioStep& step : scenario.steps)
                step.script.dice.reset(); // so that a changed figure is played, and not refused
            return playScenario(scenario, 1).history.saga();
        });
    }
};
PARMA_SUITE(MutationTest)

#include "mutation_test.moc"

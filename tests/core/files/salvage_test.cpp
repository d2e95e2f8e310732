#include "store/database.h"
#include "store/saga_file.h"
#include "store/salvage.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

class SalvageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("saga.parma");
    History m_history;

    void rotStep(int number) const {
        Database(m_path).run(R"(UPDATE steps SET body = replace(body, '"asked"', '"asKed"')
                                WHERE number = ?)",
                             {number});
    }

private slots:
    void init() {
        test::RandomFight random(7);
        m_history = History(random.saga());
        random.play(m_history, 15);
        const SagaFile file(m_path, m_history, SagaFile::Existing::Replace);
    }

    void allBeforeTheRotIsKeptAndTheRestIsNamed() {
        rotStep(6);
        const Salvage found = salvage(m_path);
        QCOMPARE(found.sound(), 5);
        QVERIFY(found.history.saga() == test::sagaAfter(m_history, 5));
        QVERIFY(summary(found).endsWith("Steps 6 to 15 are missing."));
        QCOMPARE(found.lost.size(), 10);
        QVERIFY(found.lost.last().startsWith(m_history.steps().last().name));
    }

    void aRottenChecksumCostsNoStep() {
        Database(m_path).run("UPDATE steps SET checksum = 'x' WHERE number IN (6, 15)");
        QCOMPARE(salvage(m_path).sound(), 15);
    }

    void aPageThatHoldsNoStepCostsNone() {
        test::RandomFight random(3);
        SagaFile file(m_path, m_history);
        random.play(m_history, 60);
        file.store(m_history);
        m_history.moveTo(20); // the steps that are played over may linger in free pages
        random.play(m_history, 5);
        test::perform(m_history, Note{QString(9000, 'x')});
        file.store(m_history);
        const QByteArray sound = test::contentsOf(m_path);
        for (const int page : {0, 1, 2}) { // the schema, the head, and the root of the steps
            const Salvage found = salvage(test::written(
                m_path, QByteArray(sound).replace(page * 4096L, 4096, QByteArray(4096, '\0'))));
            QCOMPARE(found.sound(), m_history.inForce());
            QCOMPARE(found.stored, found.sound());
            QVERIFY(found.history.saga() == m_history.saga());
        }
    }

    void aRottenCountInventsNoMissingSteps() {
        Database(m_path).run("UPDATE head SET steps = 4000");
        Database(m_path).run("INSERT INTO steps VALUES (900, 'x', 'x')");
        QCOMPARE(salvage(m_path).stored, 15);
    }

    void stepsAfterAGapKeepTheirNumbers() {
        Database(m_path).run("DELETE FROM steps WHERE number IN (6, 7)");
        const Salvage found = salvage(m_path);
        QCOMPARE(found.lost.size(), 10);
        QVERIFY(found.lost[2].startsWith(m_history.steps()[7].name));
    }

    void anyOneByteLeavesATruePartOrSaysThatNothingIsLeft() {
        const QByteArray sound = test::contentsOf(m_path);
        test::RandomFight random(1);
        int partial = 0;
        for (int trial = 0; trial < test::countFrom("PARMA_MUTATIONS", 300); ++trial) {
            QByteArray bytes = sound;
            const int place = trial < 110 ? trial : random.below(bytes.size());
            if (trial >= 110 && trial % 10 == 0)
                bytes.truncate(place);
            else
                bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.between(0, 7)));
            test::written(m_path, bytes);
            try {
                const Salvage found = salvage(m_path);
                QVERIFY2(continues(m_history, found.history), qPrintable(phrase("byte %1", place)));
                // The first page holds no step.
                QVERIFY2(place >= 4096 || found.sound() == 15,
                         qPrintable(phrase("byte %1", place)));
                QVERIFY(found.sound() == 15 || !summary(found).contains("Nothing is missing"));
                partial += found.sound() < 15 ? 1 : 0;
            } catch (const SagaError& error) {
                QVERIFY2(place >= 4096 || bytes.size() < sound.size(), qPrintable(error.cause));
            }
            QCOMPARE(test::contentsOf(m_path), bytes);
        }
        QVERIFY(partial > 20);
    }

    void aFormatOneSagaIsSalvagedToo() {
        QByteArray bytes = test::contentsOf(test::dataPath("data/format-1-every-step.parma"));
        const History whole = readSaga(test::written(m_path, bytes));
        bytes[3] = 'x';
        const Salvage found = salvage(test::written(m_path, bytes));
        QCOMPARE(found.history.inForce(), whole.inForce());
        QVERIFY(continues(found.history, whole));
    }

    void theCommandLineSavesWhatIsSound() {
        rotStep(6);
        const QString out = m_folder.filePath("out.parma");
        const test::CliResult result = test::runCli({"recover", m_path, "--save", out});
        QCOMPARE(result.status, 0);
        QVERIFY(result.output.contains("Steps 6 to 15 are missing."));
        QVERIFY(readSaga(out).saga() == test::sagaAfter(m_history, 5));
        QCOMPARE(test::runCli({"recover", m_path, "--save", out}).status, 2);
        const QString json = test::runCli({"recover", m_path, "--json"}).output;
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8())["missing"], 10);
        rotStep(0);
        Database(m_path).run("UPDATE steps SET body = '{}' WHERE number = 0");
        QCOMPARE(test::runCli({"recover", m_path}).status, 2);
    }
};

PARMA_SUITE(SalvageTest)
#include "salvage_test.moc"

#include "scenario/step_line.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace parma;

/// What the command line prints for each scenario, against what is on record.
class ReleasedTest : public QObject {
    Q_OBJECT

    static void listRecords(const QString& folder) {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("record");
        const QFileInfoList records = QDir(test::dataPath(folder)).entryInfoList(QDir::Files);
        QVERIFY(!records.isEmpty());
        for (const QFileInfo& record : records) {
            const QString name = record.baseName() + ".json";
            const QString asCase = test::dataPath("cases/" + name);
            QTest::newRow(qPrintable(record.baseName()))
                << (QFile::exists(asCase) ? asCase : test::dataPath("data/" + name))
                << QString(test::contentsOf(record.filePath()));
        }
    }

private slots:
    /// These records are frozen. A line may gain keys, but keeps every value that it had.
    void everyJsonValueStays_data() { listRecords("data/lines"); }
    void everyJsonValueStays() {
        QFETCH(QString, scenario);
        QFETCH(QString, record);
        const QStringList now =
            test::runCli({"run", scenario, "--seed", "1", "--json"}).output.split('\n');
        const QStringList then = record.split('\n');
        QCOMPARE(now.size(), then.size());
        const auto parsed = [](const QString& line) {
            return QJsonDocument::fromJson(line.toUtf8()).object();
        };
        for (qsizetype index = 0; index < now.size(); ++index)
            QCOMPARE(unmetExpectations(parsed(then[index]), parsed(now[index])), QStringList());
    }

    /// A change of wording that is meant changes its transcripts in the same commit.
    void theChronicleReadsAsOnRecord_data() { listRecords("data/transcripts"); }
    void theChronicleReadsAsOnRecord() {
        QFETCH(QString, scenario);
        QFETCH(QString, record);
        QCOMPARE(test::runCli({"run", scenario, "--seed", "1"}).output.split('\n'),
                 record.split('\n'));
    }
};

PARMA_SUITE(ReleasedTest)
#include "released_test.moc"

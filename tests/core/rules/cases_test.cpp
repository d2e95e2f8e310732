#include "support/suite.h"

#include "scenario/runner.h"
#include "scenario/step_line.h"

#include <QDir>

using namespace parma;

/// Every file in tests/cases is a scenario whose steps say what must come of them.
class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void holds_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(test::dataPath("cases")).entryInfoList({"*.json"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void holds() {
        QFETCH(QString, path);
        try {
            const Scenario scenario = readScenario(path);
            Runner runner(scenario, 1);
            for (qsizetype index = 0; !runner.finished(); ++index) {
                QJsonObject expect = scenario.steps[index].expect;
                if (!expect.contains("refused"))
                    expect.insert("refused", false);
                const QJsonObject line = runner.line(runner.playNext());
                const QStringList unmet = unmetExpectations(expect, line);
                QVERIFY2(unmet.isEmpty(), qPrintable(stepPlace(index) + ": " + unmet.join("; ") +
                                                     ' ' + line["reason"].toString()));
            }
        } catch (const InputError& error) {
            QFAIL(qPrintable(error.message(path)));
        }
    }
};

PARMA_SUITE(CasesTest)
#include "cases_test.moc"

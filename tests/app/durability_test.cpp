#include "exports/fight_export.h"
#include "scenario/step_line.h"
#include "store/saga_file.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace parma;

/// Whatever ends a saving process, every step that it reported is in the file.
class DurabilityTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    History m_fight;
    QString m_saga;

    void start(QProcess& process, int trial) {
        m_saga =
            m_folder.filePath(phrase("%1 %2.parma", QString(QTest::currentTestFunction()), trial));
        process.start(test::cliPath(),
                      {"run", m_folder.filePath("fight.json"), "--json", "--save", m_saga});
    }

    void checkStored(int reported) {
        const History found = readSaga(m_saga);
        QVERIFY2(found.inForce() == reported || found.inForce() == reported + 1,
                 qPrintable(phrase("%1 reported, %2 stored", reported, found.inForce())));
        QCOMPARE(stateJson(found.saga()), stateJson(test::sagaAfter(m_fight, found.inForce())));
    }

private slots:
    void initTestCase() {
        test::RandomFight random(4);
        m_fight = History(random.saga());
        while (m_fight.inForce() < 300) {
            const Command command =
                random.oneIn(3) ? Command(EndRound{}) : random.spellAction(m_fight.saga().fight());
            if (const auto done = random.tryCommand(m_fight.saga(), command))
                m_fight.push(done->step);
        }
        test::written(m_folder.filePath("fight.json"), scenarioText(fightAsScenario(m_fight, 0)));
    }

    void killed() {
        test::RandomFight random(1);
        int midway = 0;
        const int kills = test::countFrom("PARMA_KILLS", 40);
        for (int trial = 0; trial < kills; ++trial) {
            QProcess process;
            start(process, trial);
            QByteArray output;
            for (const int lines = random.between(1, 20);
                 output.count('\n') < lines && process.waitForReadyRead();)
                output += process.readAll();
            QThread::usleep(random.between(0, 3000));
            process.kill();
            process.waitForFinished();
            const int reported = static_cast<int>((output + process.readAll()).count('\n'));
            checkStored(reported);
            midway += reported < m_fight.inForce() ? 1 : 0;
            History history;
            SagaFile(m_saga, history).claim(); // the dead process's lock does not hold
        }
        QVERIFY(midway > kills / 2);
    }

    void theFileCanGrowNoMore() {
#ifdef Q_OS_UNIX
        for (const int kilobytes : {30, 49, 64, 101}) {
            QProcess process;
            process.setChildProcessModifier([kilobytes] {
                const rlimit cap{rlim_t(kilobytes) * 1024, rlim_t(kilobytes) * 1024};
                setrlimit(RLIMIT_FSIZE, &cap);
            });
            start(process, kilobytes);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            QVERIFY(QString(process.readAllStandardError())
                        .startsWith(m_saga + ": it cannot be written"));
            checkStored(static_cast<int>(process.readAll().count('\n')));
        }
#else
        QSKIP("This system has no limit on a file's size to set.");
#endif
    }
};
PARMA_SUITE(DurabilityTest)

#include "durability_test.moc"

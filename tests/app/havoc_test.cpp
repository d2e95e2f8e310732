#include "store/saga_file.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace parma;

namespace {

/// What the window showed after a gesture.
struct Shown {
    QStringList steps;
    QString labels;
    QString path;
};

QStringList stepsInForce(const QString& path) {
    QStringList names;
    try {
        const History history = readSaga(path);
        for (const Step& step : history.steps().first(history.inForce()))
            names << step.name;
    } catch (const SagaError&) {
        names << "(unreadable)";
    }
    return names;
}

/// One evening after another, on a disk where anything may happen to the saga.
class Havoc {
public:
    explicit Havoc(int seed) : m_random(seed) {
        QDir(m_root.path()).mkpath("home");
        QDir(m_root.path()).mkpath("folder");
        m_shown.path = m_root.filePath("folder/saga.parma");
        const SagaFile file(m_shown.path, History(), SagaFile::Existing::Refuse);
        m_firstStart = {m_shown.path};
    }

    /// Plays until the process is ended, and returns what it may have been showing by then.
    QList<QStringList> evening() {
        for (int turn = m_random.between(2, 12); turn > 0; --turn) {
            if (m_random.oneIn(2))
                meddle();
            gesture(m_random.oneIn(6) ? "Take it over" : m_random.oneIn(5) ? "Ctrl+Z" : play());
        }
        if (m_random.oneIn(2))
            meddle();
        QList<QStringList> possible{m_shown.steps};
        switch (m_random.between(0, 3)) {
        case 0: m_window.terminate(); break;
        case 1: m_window.write("Ctrl+Q\n"); break;
        case 2: m_window.kill(); break;
        default:
            m_window.write("Shift+S\n");
            m_window.waitForBytesWritten();
            QThread::usleep(m_random.between(0, 20'000));
            m_window.kill();
            possible << m_shown.steps + QStringList{"Sunset"}
                     << m_shown.steps + QStringList{"Sunrise"};
        }
        if (!m_window.waitForFinished())
            throw std::runtime_error("the window would not close");
        return possible;
    }

    /// Starts the window, and returns the steps of every file that it opens or names.
    QList<QStringList> start() {
        m_window.start(QCoreApplication::applicationDirPath() + "/window_player",
                       QStringList{m_root.filePath("home")} + std::exchange(m_firstStart, {}));
        listen();
        QList<QStringList> found{m_shown.steps};
        static const QRegularExpression named(R"(kept in (/.*?\.parma))");
        for (const auto& match : named.globalMatch(m_shown.labels))
            found << stepsInForce(match.captured(1));
        if (m_shown.path.isEmpty()) { // the saga would not open, and its versions are on offer
            gesture("Return");
            found << m_shown.steps;
        }
        return found;
    }

    const Shown& shown() const { return m_shown; }
    ~Havoc() {
        m_window.kill();
        m_window.waitForFinished();
    }

private:
    const char* play() { return m_random.oneIn(3) ? "Ctrl+Shift+U" : "F9"; }

    void listen() {
        while (!m_window.canReadLine())
            if (!m_window.waitForReadyRead())
                throw std::runtime_error("the window died: " +
                                         m_window.readAllStandardError().toStdString());
        const QJsonObject line = QJsonDocument::fromJson(m_window.readLine()).object();
        m_shown = {line["steps"].toVariant().toStringList(), line["labels"].toString(),
                   line["path"].toString()};
    }

    void gesture(const QByteArray& keys) {
        m_window.write(keys + '\n');
        listen();
    }

    void replace(const QByteArray& bytes) const {
        if (QFileInfo(m_shown.path).dir().exists())
            renameDurably(test::written(m_root.filePath("incoming"), bytes), m_shown.path);
    }

    QByteArray playedElsewhere() const {
        History history;
        test::perform(history, Note{"Another evening"});
        const SagaFile file(m_root.filePath("other"), history, SagaFile::Existing::Replace);
        return test::contentsOf(file.path());
    }

    void meddle() {
        const QString path = m_shown.path;
        const QString folder = QFileInfo(path).absolutePath();
        const QString elsewhere = m_root.filePath(QString::number(++m_names));
        const bool isHers = !path.startsWith(m_root.filePath("home"));
        switch (m_random.between(0, 9)) {
        case 0: QFile::rename(path, folder + '/' + QString::number(m_names) + ".parma"); break;
        case 1:
            if (isHers)
                QDir().rename(folder, elsewhere);
            break;
        case 2:
            if (isHers && m_random.oneIn(3))
                QDir(folder).removeRecursively();
            break;
        case 3: QFile::remove(path); break;
        case 4: replace(m_earlier = test::contentsOf(path)); break;
        case 5: replace(m_earlier); break;
        case 6: replace(playedElsewhere()); break;
        case 7:
            QFile::remove(path + ".lock");
            if (QDir(folder).exists())
                test::written(path + ".lock", m_random.oneIn(2) ? "" : "77\nparma\nattic\n");
            break;
        case 8: QFile::setPermissions(path, QFile::ReadOwner); break;
        default: QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        }
    }

    test::RandomFight m_random;
    QTemporaryDir m_root;
    QProcess m_window;
    QStringList m_firstStart;
    Shown m_shown;
    QByteArray m_earlier;
    int m_names = 0;
};

} // namespace

class HavocTest : public QObject {
    Q_OBJECT
private slots:
    void everyStepShownIsInAFileThatTheNextStartOpensOrNames() {
        if (test::onWindows())
            QSKIP("It needs signals, and files that can be moved while they are open.");
        const int first = test::countFrom("PARMA_SEED", 1);
        qsizetype longest = 0;
        for (int seed = first; seed < first + test::countFrom("PARMA_KILLS", 40) / 5; ++seed) {
            Havoc havoc(seed);
            havoc.start();
            for (int evening = 0; evening < 5; ++evening) {
                const QList<QStringList> possible = havoc.evening();
                const QList<QStringList> found = havoc.start();
                QVERIFY2(possible.first().isEmpty() ||
                             std::ranges::find_first_of(found, possible) != found.end(),
                         qPrintable(phrase("seed %1, evening %2: %3 became %4\n%5", seed, evening,
                                           possible.first().join(", "), found.last().join(", "),
                                           havoc.shown().labels)));
                longest = std::max(longest, possible.first().size());
            }
        }
        QVERIFY(longest > 10);
    }
};

PARMA_SUITE(HavocTest)
#include "havoc_test.moc"

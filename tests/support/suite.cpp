#include "support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QSysInfo>

#include <map>

namespace parma::test {
namespace {

std::map<QString, std::function<QObject*()>>& suites() {
    static std::map<QString, std::function<QObject*()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::function<QObject*()> make) {
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuites(const QStringList& arguments) {
    QStringList forQtTest = arguments;
    const QString wanted = arguments.value(1).endsWith("_test") ? forQtTest.takeAt(1) : QString();
    int failures = 0;
    bool ranAny = false;
    for (const auto& [name, make] : suites()) {
        if (!wanted.isEmpty() && name != wanted)
            continue;
        const std::unique_ptr<QObject> suite(make());
        failures += QTest::qExec(suite.get(), forQtTest);
        ranAny = true;
    }
    return ranAny && failures == 0 ? 0 : 1;
}

QString dataPath(const QString& relative) {
    return QFileInfo(PARMA_TESTS_DIR).absoluteFilePath() + '/' +
           relative; // on Windows, with its drive
}

bool onWindows() {
    return QSysInfo::productType() == "windows";
}

QString cliPath() {
    return PARMA_CLI;
}

CliResult runCli(const QStringList& arguments) {
    QProcess process;
    process.start(cliPath(), arguments);
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace parma::test

#pragma once

#include <QTest>

#include <functional>

namespace parma::test {

bool registerSuite(const char* file, std::function<QObject*()> make);

/// Runs the class from the file that the first argument names ("cases_test"), or else all of them.
int runSuites(const QStringList& arguments);

/// A path under tests/.
QString dataPath(const QString& relative);

/// Not a constant, since MSVC rejects the code that a sure QSKIP leaves unreachable.
bool onWindows();

struct CliResult {
    int status = 0;
    QString output;
    QString errors;
};

QString cliPath();
CliResult runCli(const QStringList& arguments);

} // namespace parma::test

/// Follows each test class, so that the classes of a folder can share one program.
#define PARMA_SUITE(Class)                                                                         \
    [[maybe_unused]] static const bool registered##Class =                                         \
        parma::test::registerSuite(__FILE__, [] { return new (Class); });

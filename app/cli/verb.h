#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonObject>

namespace parma {
struct Entry;
}

namespace parma::cli {

/// lupdate files a string under the namespace that it stands in.
inline QString tr(const char* text) {
    return QCoreApplication::translate("parma::cli", text);
}

enum class Exit { Done = 0, ExpectationFailed = 1, Unusable = 2 };

/// Thrown to end the program with one message and Exit::Unusable.
struct Failure {
    QString message;
};

enum class Operand { File, Wish };

/// One word of the command line. An InputError is reported against its file.
struct Verb {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    Exit (*run)(const QString& operand, const QCommandLineParser& arguments);
    Operand operand = Operand::File;
};

Verb runVerb();
Verb showVerb();
Verb adviseVerb();
Verb designVerb();
Verb simulateVerb();
Verb orderVerb();
Verb importVerb();
Verb recoverVerb();

/// The flag that every verb has.
QCommandLineOption jsonOption();
QCommandLineOption seedOption();
/// A random one, if none is given.
quint64 seedFrom(const QCommandLineParser& arguments);

/// Writes a line to standard output, at once. Throws a Failure if that cannot be done.
void print(const QString& text);
void print(const QJsonObject& line);
void printError(const QString& text);

/// Prints the chronicle, with a heading where the round changes.
class ChroniclePrinter {
    Q_DECLARE_TR_FUNCTIONS(parma::cli::ChroniclePrinter)

public:
    void entry(const Entry& entry);

private:
    int m_round = 0;
};

} // namespace parma::cli

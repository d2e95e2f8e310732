#include "verb.h"

#include "model/text.h"
#include "narrate/entry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <cstdio>

namespace parma::cli {
namespace {

bool writeLine(std::FILE* stream, QByteArray bytes) {
    bytes += '\n';
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == size_t(bytes.size()) &&
           std::fflush(stream) == 0;
}

void printBytes(const QByteArray& bytes) {
    if (!writeLine(stdout, bytes))
        throw Failure{tr("standard output: it cannot be written")};
}

/// A name must not be able to steer the terminal.
QByteArray forTerminal(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control && character != '\n')
            character = QChar::ReplacementCharacter;
    return text.toUtf8();
}

} // namespace

QCommandLineOption jsonOption() {
    return {"json", tr("Print JSON.")};
}

QCommandLineOption seedOption() {
    return {"seed", tr("Roll the same dice on every run."), "N"};
}

quint64 seedFrom(const QCommandLineParser& arguments) {
    if (!arguments.isSet("seed"))
        return QRandomGenerator::system()->generate64();
    const QString text = arguments.value("seed");
    bool whole = false;
    const quint64 seed = text.startsWith('-') ? text.toLongLong(&whole) : text.toULongLong(&whole);
    if (!whole)
        throw Failure{phrase(tr("--seed: expected a whole number, found \"%1\""), text)};
    return seed;
}

void print(const QString& text) {
    printBytes(forTerminal(text));
}

void print(const QJsonObject& line) {
    printBytes(QJsonDocument(line).toJson(QJsonDocument::Compact));
}

void printError(const QString& text) {
    writeLine(stderr, forTerminal(text));
}

void ChroniclePrinter::entry(const Entry& entry) {
    if (entry.round != std::exchange(m_round, entry.round))
        print(phrase(tr("Round %1"), entry.round));
    QString text = "  " + entry.headline;
    for (const Line& line : entry.lines)
        text += "\n      " + line.text;
    print(text);
}

} // namespace parma::cli

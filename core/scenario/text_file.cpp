#include "scenario/text_file.h"

#include "model/limits.h"
#include "model/text.h"

#include <QFile>
#include <QJsonArray>
#include <QSaveFile>
#include <QSet>
#include <QStringDecoder>

namespace parma {
namespace {

/// The place of a text's last character.
QString placeOfLast(QStringView text) {
    return phrase(tr("line %1, column %2"), text.count('\n') + 1,
                  std::max<qsizetype>(1, text.size() - text.lastIndexOf('\n') - 1));
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw InputError{
            {},
            tr("this is not UTF-8 text. It may be in Windows-1252 (“ANSI”), or be no text at all. "
               "Save it again as UTF-8: in Notepad under Encoding, in Word as plain text with "
               "“Unicode (UTF-8)”, in a spreadsheet as “CSV UTF-8”")};
    return text;
}

QString readTextFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError{{}, phrase(tr("it cannot be read: %1"), file.errorString())};
    // A pipe has no size, so the limit is also checked as the bytes arrive.
    QByteArray bytes;
    for (bool more = true;
         more && std::max<qint64>(file.size(), bytes.size()) <= limits::fileBytes;) {
        const QByteArray piece = file.read(1 << 20);
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (std::max<qint64>(file.size(), bytes.size()) > limits::fileBytes)
        throw InputError{
            {}, phrase(tr("it is larger than the limit of %1 MB"), limits::fileBytes >> 20)};
    return decodeText(bytes);
}

QJsonDocument parseJson(const QString& text) {
    if (QStringView(text).trimmed().isEmpty())
        throw InputError{{}, tr("it is empty")};
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError)
        return document;
    throw InputError{placeOfLast(QString::fromUtf8(utf8.left(error.offset))),
                     phrase(tr("broken JSON: %1"), error.errorString())};
}

void refuseRepeatedKeys(const QString& json) {
    QList<QSet<QString>> open;
    qsizetype start = 0; // of the latest string, at its quotation marks
    qsizetype end = 0;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '{') {
            open.emplace_back();
        } else if (json[at] == '}') {
            open.removeLast();
        } else if (json[at] == '"') {
            for (start = at++; json[at] != '"'; ++at)
                at += json[at] == '\\' ? 1 : 0;
            end = at;
        } else if (json[at] == ':') {
            QString key = json.sliced(start + 1, end - start - 1);
            if (key.contains('\\'))
                key = parseJson("[\"" + key + "\"]").array().first().toString();
            if (open.last().contains(key))
                throw InputError{placeOfLast(QStringView(json).first(start + 1)),
                                 phrase(tr("the key \"%1\" is given twice"),
                                        key.left(limits::nameLength).simplified())};
            open.last() << key;
        }
    }
}

void writeFileAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // commit() alone can report success after a short write.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw InputError{{}, phrase(tr("it cannot be written: %1"), file.errorString())};
}

} // namespace parma

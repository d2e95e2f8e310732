#include "scenario/text_file.h"

#include "model/limits.h"
#include "model/text.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace parma {

QString decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw InputError{{},
                         tr("this is not UTF-8 text. Save it again as UTF-8 (in a spreadsheet, as "
                            "“CSV UTF-8”)")};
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
    const QString before = QString::fromUtf8(utf8.left(error.offset));
    throw InputError{phrase(tr("line %1, column %2"), before.count('\n') + 1,
                            std::max<qsizetype>(1, before.size() - before.lastIndexOf('\n') - 1)),
                     phrase(tr("broken JSON: %1"), error.errorString())};
}

void writeFileAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // commit() alone can report success after a short write.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw InputError{{}, phrase(tr("it cannot be written: %1"), file.errorString())};
}

} // namespace parma

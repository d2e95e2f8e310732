#include "store/backups.h"

#include "store/saga_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace parma {
namespace {

QString markOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

QString markOfPlace(const QString& sagaPath) {
    return markOf(QFileInfo(sagaPath).absoluteFilePath()).left(8);
}

QFileInfoList newestFirst(const QString& folder, const QString& pattern = "*.parma") {
    return QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name | QDir::Reversed);
}

} // namespace

QString Backups::folderOf(const QString& identity) const {
    return m_root + '/' + markOf(identity).left(32); // a file may claim any text as its identity
}

QFileInfoList Backups::of(const QString& identity, const QString& sagaPath) const {
    const QString place = markOfPlace(sagaPath);
    QFileInfoList found = newestFirst(folderOf(identity));
    if (found.isEmpty()) {
        for (const QFileInfo& folder :
             QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            found << newestFirst(folder.filePath(), "*-" + place + ".parma");
        std::ranges::stable_sort(found, std::greater(),
                                 [](const QFileInfo& file) { return file.lastModified(); });
    }
    // Format 1 had no identity, so its release filed backups under the saga's name and place.
    return found + newestFirst(m_root + '/' + QFileInfo(sagaPath).completeBaseName().left(40) +
                               '-' + place);
}

void Backups::take(const SagaFile& file, const QString& sagaPath) const {
    const QString folder = folderOf(file.identity());
    const QFileInfoList older = newestFirst(folder);
    const QString ending =
        '-' + file.fingerprint().left(12) + '-' + markOfPlace(sagaPath) + ".parma";
    const QString newest = older.value(0).fileName();
    if (newest.endsWith(ending))
        return;
    // Numbered, not dated, so that a clock set wrong cannot upset their order.
    const QString number =
        QString::number(newest.section('-', 0, 0).toInt() + 1).rightJustified(6, '0');
    QDir().mkpath(folder);
    file.copyTo(folder + '/' + number + ending);
    int room = kept - 1;
    for (const QFileInfo& old : older)
        if (old.fileName().endsWith(ending) || --room < 0)
            QFile::remove(old.filePath());
}

} // namespace parma

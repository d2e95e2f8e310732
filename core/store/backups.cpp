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

/// Names the path that a place's mark stands for.
QString recordOfPlace(const QString& folder, const QString& place) {
    return folder + '/' + place + ".home";
}

bool isOfASagaElsewhere(const QFileInfo& backup, const QString& here) {
    const QString place = backup.completeBaseName().section('-', -1);
    QFile record(recordOfPlace(backup.path(), place));
    return place != here && record.open(QIODevice::ReadOnly) &&
           QFileInfo::exists(QString::fromUtf8(record.readAll()));
}

} // namespace

QString Backups::folderOf(const QString& identity) const {
    return m_root + '/' + markOf(identity).left(32); // a file may claim any text as its identity
}

QFileInfoList Backups::of(const QString& identity, const QString& sagaPath) const {
    const QString place = markOfPlace(sagaPath);
    QFileInfoList found = newestFirst(folderOf(identity));
    const auto isOthers = [&](const QFileInfo& file) { return isOfASagaElsewhere(file, place); };
    if (!std::ranges::all_of(found, isOthers))
        found.removeIf(isOthers);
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
    const QString place = markOfPlace(sagaPath);
    const QFileInfoList older = newestFirst(folder, "*-" + place + ".parma");
    const QString ending = '-' + file.fingerprint().left(12) + '-' + place + ".parma";
    if (older.value(0).fileName().endsWith(ending))
        return;
    const QString newest = newestFirst(folder).value(0).fileName();
    // Numbered, not dated, so that a clock set wrong cannot upset their order.
    const QString number =
        QString::number(newest.section('-', 0, 0).toInt() + 1).rightJustified(6, '0');
    QDir().mkpath(folder);
    file.copyTo(folder + '/' + number + ending);
    if (QFile record(recordOfPlace(folder, place)); record.open(QIODevice::WriteOnly))
        record.write(QFileInfo(sagaPath).absoluteFilePath().toUtf8());
    int room = kept - 1;
    for (const QFileInfo& old : older)
        if (old.fileName().endsWith(ending) || --room < 0)
            QFile::remove(old.filePath());
}

} // namespace parma

#include "store/backups.h"

#include "store/saga_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace parma {

QString Backups::folderOf(const QString& sagaPath) const {
    const QFileInfo saga(sagaPath);
    const QByteArray place =
        QCryptographicHash::hash(saga.absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    return m_root + '/' + saga.completeBaseName().left(40) + '-' + place.toHex().left(8);
}

QFileInfoList Backups::of(const QString& sagaPath) const {
    return QDir(folderOf(sagaPath))
        .entryInfoList({"*.parma"}, QDir::Files, QDir::Name | QDir::Reversed);
}

void Backups::take(SagaFile& file) const {
    const QFileInfoList older = of(file.path());
    const QString ending = '-' + file.fingerprint().left(12) + ".parma";
    const QString newest = older.value(0).fileName();
    if (newest.endsWith(ending))
        return;
    const QString folder = folderOf(file.path());
    const QString draft = folder + "/unfinished";
    QDir().mkpath(folder);
    QFile::remove(draft);
    file.copyTo(draft);
    // Numbered, not dated, so that a clock set wrong cannot upset their order.
    const QString number =
        QString::number(newest.section('-', 0, 0).toInt() + 1).rightJustified(6, '0');
    if (QFile::rename(draft, folder + '/' + number + ending))
        for (const QFileInfo& old : older.mid(kept - 1))
            QFile::remove(old.filePath());
}

} // namespace parma

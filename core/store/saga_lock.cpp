#include "store/saga_lock.h"

#include "model/text.h"
#include "store/saga_error.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>
#include <QSysInfo>
#include <QUuid>

namespace parma {
namespace {

QString lockPathOf(const QString& sagaPath) {
    const QFileInfo saga(sagaPath);
    return (saga.exists() ? saga.canonicalFilePath() : saga.absoluteFilePath()) + ".lock";
}

QByteArray lockContents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

} // namespace

SagaLock::SagaLock(const QString& sagaPath, Holder holder)
    : m_path(lockPathOf(sagaPath)), m_lock(m_path) {
    if (holder == Holder::Oust)
        QFile::remove(m_path);
    m_lock.setStaleLockTime(0); // a lock is stale when its process has gone, never by its age
    if (!m_lock.tryLock()) {
        if (m_lock.error() == QLockFile::LockFailedError)
            throw SagaError(Fault::Locked, heldBy());
        throw SagaError(Fault::Unavailable,
                        tr("it cannot be written: its folder is missing, read-only or full"));
    }
    // A line of its own tells this lock from any other that the same process may take.
    if (QFile file(m_path); file.open(QIODevice::Append))
        file.write(QUuid::createUuid().toByteArray() + '\n');
    m_contents = lockContents(m_path);
    m_tether.emplace(m_path);
}

SagaLock::~SagaLock() {
    // QLockFile deletes whatever is at its path, so a successor's lock stands aside meanwhile.
    const QString aside = m_path + ".aside";
    const bool stoodAside = !isHeld() && QFile::rename(m_path, aside);
    m_lock.unlock();
    if (stoodAside)
        QFile::rename(aside, m_path);
    for (const QString& place : m_tether->places())
        if (lockContents(place) == m_contents)
            QFile::remove(place);
}

bool SagaLock::isHeld() const {
    return lockContents(m_path) == m_contents;
}

QString SagaLock::heldBy() const {
    qint64 process = 0;
    QString host;
    const QString since =
        QLocale().toString(QFileInfo(m_path).lastModified(), QLocale::ShortFormat);
    if (!m_lock.getLockInfo(&process, &host, nullptr) || host.isEmpty())
        return phrase(tr("it was locked at %1, and the lock names nobody"), since);
    // Windows writes it in capitals.
    if (host.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0)
        return phrase(tr("it is open in another window on this computer (process %1)"), process);
    return phrase(tr("it has been open on the computer “%1” since %2"), host, since);
}

} // namespace parma

#include "store/spare.h"

#include "scenario/text_file.h"
#include "store/disk.h"

#include <QDir>

namespace parma {
namespace {

QString homeRecordOf(const QString& sparePath) {
    return sparePath + ".home";
}

QString ownRecordOf(const QString& sparePath) {
    return sparePath + ".own";
}

/// Hands over each spare and its saga's home, the latest first, until one is taken.
void forEachSpare(const QString& folder, const auto& take) {
    for (const QFileInfo& each : QDir(folder).entryInfoList({"*.parma"}, QDir::Files, QDir::Time)) {
        try {
            if (take(each.filePath(), readTextFile(homeRecordOf(each.filePath()))))
                return;
        } catch (const InputError&) {
            // It is in use by another window, or unfinished.
        }
    }
}

} // namespace

Spare::Own Spare::ownRecordedFor(const QString& sparePath) {
    QFile record(ownRecordOf(sparePath));
    const QString text = record.open(QIODevice::ReadOnly) ? record.readAll() : QByteArray();
    return {text.section('\n', 0, 0), text.section('\n', 1, 1)};
}

std::optional<Spare> Spare::leftOver(const QString& folder, const QString& home,
                                     const SagaFile* own, History& history) {
    std::optional<Spare> found;
    forEachSpare(folder, [&](const QString& path, const QString& recorded) {
        Spare spare(folder, home);
        spare.m_own = ownRecordedFor(path);
        const bool isHere = samePath(recorded, home);
        if (!isHere && !(own && spare.m_own.birthmark == birthmarkOf(home)))
            return false;
        spare.m_file = std::make_unique<SagaFile>(path, history);
        if (!isHere && spare.m_file->identity() != own->identity())
            return false;
        spare.m_file->claim();
        spare.recordHome();
        found = std::move(spare);
        return true;
    });
    return found;
}

QList<Spare::Stray> Spare::straysAheadOf(const QString& folder, const SagaFile& own,
                                         const History& history) {
    QList<Stray> strays;
    forEachSpare(folder, [&](const QString& path, const QString& recorded) {
        History spared;
        if (!QFileInfo::exists(recorded) && SagaFile(path, spared).identity() == own.identity() &&
            !continues(history, spared))
            strays << Stray{path, recorded};
        return false;
    });
    return strays;
}

void Spare::recordOwn() const {
    writeFileAtomically(ownRecordOf(m_file->path()),
                        QString(m_own.birthmark + '\n' + m_own.stoppedAt).toUtf8());
}

void Spare::watch(const SagaFile& own, bool lags) {
    // A file that lags may be gone, or another may be in its place.
    const bool isKnown = lags && !m_own.birthmark.isEmpty();
    const Own now{isKnown ? m_own.birthmark : birthmarkOf(own.path()),
                  lags ? own.fingerprint() : QString()};
    try {
        if (std::exchange(m_own, now) != now && m_file)
            recordOwn();
    } catch (const InputError&) {
        m_own.stoppedAt = "unrecorded"; // so that the next step tries again
    }
}

void Spare::recordHome() const {
    writeFileAtomically(homeRecordOf(m_file->path()), m_home.toUtf8());
}

bool Spare::store(const History& history, const SagaFile* original, const QString& identity) {
    try {
        if (m_file) {
            m_file->store(history);
            return true;
        }
    } catch (const SagaError& error) {
        if (error.fault == Fault::Unavailable)
            return false;
        discard();
    }
    QDir().mkpath(m_folder);
    const QString path = freeSagaPath(m_folder, QFileInfo(m_home).completeBaseName());
    for (const bool copies : {original && !original->isOldFormat(), false}) {
        try {
            m_file = copies ? std::make_unique<SagaFile>(path, *original)
                            : std::make_unique<SagaFile>(path, history, SagaFile::Existing::Refuse,
                                                         identity);
            m_file->store(history);
            recordOwn();
            recordHome();
            return true;
        } catch (const InputError&) {
            discard();
        }
    }
    return false;
}

void Spare::moveHome(const QString& home) {
    m_home = home;
    try {
        if (m_file)
            recordHome();
    } catch (const InputError&) {
        discard(); // the next step makes another
    }
}

void Spare::discard() {
    if (!m_file)
        return;
    QFile::remove(m_file->path());
    QFile::remove(homeRecordOf(m_file->path()));
    QFile::remove(ownRecordOf(m_file->path()));
    m_file.reset();
}

} // namespace parma

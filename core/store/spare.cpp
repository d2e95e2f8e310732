#include "store/spare.h"

#include "scenario/text_file.h"

#include <QDir>

namespace parma {
namespace {

QString homeRecordOf(const QString& sparePath) {
    return sparePath + ".home";
}

} // namespace

std::optional<Spare> Spare::leftOver(const QString& folder, const QString& home,
                                     const QString& identity, History& history) {
    for (const QFileInfo& each : QDir(folder).entryInfoList({"*.parma"}, QDir::Files, QDir::Time)) {
        try {
            const QString recorded = readTextFile(homeRecordOf(each.filePath()));
            const bool isHere = samePath(recorded, home);
            if (!isHere && (identity.isEmpty() || QFileInfo::exists(recorded)))
                continue;
            Spare spare(folder, home);
            spare.m_file = std::make_unique<SagaFile>(each.filePath(), history);
            if (!isHere && spare.m_file->identity() != identity)
                continue;
            spare.m_file->claim();
            spare.recordHome();
            return spare;
        } catch (const InputError&) {
            // It is in use by another window, or unfinished.
        }
    }
    return std::nullopt;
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
    m_file.reset();
}

} // namespace parma

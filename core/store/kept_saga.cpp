#include "store/kept_saga.h"

#include "model/text.h"

#include <QDir>

namespace parma {
namespace {

QString shown(const QString& path) {
    return QDir::toNativeSeparators(path);
}

/// The rubbish bin, a sync tool's hidden store and "saga.parma~" are no place to go on playing.
bool isDiscardedTo(const QString& place, const QString& from) {
    const QStringList before = from.split('/');
    const auto isBin = [&](const QString& part) {
        return (part.startsWith('.') || part == "Trash") && !before.contains(part);
    };
    return QFileInfo(place).suffix() != QFileInfo(from).suffix() ||
           std::ranges::any_of(place.split('/'), isBin);
}

/// Whether `file` is an earlier state of `ours`: it lacks some of its steps, and has undone none.
bool isEarlierState(const History& file, const History& ours) {
    return continues(ours, file) &&
           file.inForce() >= std::min<qsizetype>(ours.inForce(), file.steps().size());
}

/// Whether `file` is `ours`, played on or undone somewhere else.
bool isLaterState(const History& file, const History& ours) {
    return continues(file, ours) &&
           (file.steps().size() > ours.steps().size() || file.inForce() < ours.inForce());
}

} // namespace

std::unique_ptr<SagaFile> createBeside(const QString& path, const QString& remark,
                                       const DataFolder& data, const History& history,
                                       const QString& identity) {
    const auto createIn = [&](const QString& folder) {
        const QString stem = phrase("%1 (%2)", QFileInfo(path).completeBaseName(), remark);
        return std::make_unique<SagaFile>(freeSagaPath(folder, stem), history,
                                          SagaFile::Existing::Refuse, identity);
    };
    try {
        return createIn(QFileInfo(path).absolutePath());
    } catch (const SagaError&) {
        QDir().mkpath(data.unnamed());
        return createIn(data.unnamed());
    }
}

KeptSaga::KeptSaga(const DataFolder& data, const QString& path)
    : m_data(data), m_path(QFileInfo(path).absoluteFilePath()), m_identity(SagaFile::newIdentity()),
      m_spare(data.spares(), m_path) {}

KeptSaga::KeptSaga(const DataFolder& data, const QString& path, History& history)
    : KeptSaga(data, path) {
    History spared;
    try {
        adopt(std::make_unique<SagaFile>(m_path, history));
    } catch (const SagaError&) {
        auto spare = Spare::leftOver(data.spares(), m_path, nullptr, spared);
        if (!spare)
            throw;
        m_identity = spare->file()->identity();
        m_written << spare->file()->fingerprint();
        m_spare = std::move(*spare);
        history = std::move(spared);
    }
    if (m_file) {
        while (auto spare = Spare::leftOver(data.spares(), m_path, m_file.get(), spared))
            resume(std::move(*spare), spared, history);
        for (const auto& [spare, home] : Spare::straysAheadOf(data.spares(), *m_file, history))
            m_news << phrase(tr("%1 is no longer there, and had steps that this file lacks. They "
                                "are kept in %2."),
                             shown(home), shown(spare));
    }
    storeInOwnFile(history);
}

void KeptSaga::resume(Spare spare, const History& spared, History& history) {
    const bool same = spare.file()->fingerprint() == m_file->fingerprint();
    const bool sameSaga = spare.file()->identity() == m_identity;
    // With the same steps and fewer in force, the file may have had some redone elsewhere.
    const bool mayBeRedone =
        history.steps().size() == spared.steps().size() && history.inForce() > spared.inForce();
    if (!same && sameSaga &&
        (spare.wentOnFrom(*m_file) || (isEarlierState(history, spared) && !mayBeRedone))) {
        if (spared.steps().size() > history.steps().size())
            m_news << phrase(tr("%1 lacked the latest steps. They are back, from the spare copy."),
                             QFileInfo(m_path).fileName());
        history = spared;
        m_spare.discard();
        m_spare = std::move(spare);
        return;
    }
    if (!same && !(sameSaga && isLaterState(history, spared))) {
        const auto other =
            createBeside(m_path, timeForName(), m_data, spared, SagaFile::newIdentity());
        m_news << phrase(tr("Steps were played on this computer that %1 does not have. That "
                            "version of the fight is kept in %2."),
                         QFileInfo(m_path).fileName(), shown(other->path()));
    }
    spare.discard();
}

void KeptSaga::adopt(std::unique_ptr<SagaFile> file) {
    m_file = std::move(file);
    m_identity = m_file->identity();
    m_written << m_file->fingerprint();
    m_tether = std::make_unique<Tether>(m_file->path());
    if (std::exchange(m_path, m_file->path()) != m_path)
        m_spare.moveHome(m_path);
}

const SagaFile* KeptSaga::holder(const History& history) const {
    if (m_file && !m_trouble && m_file->holds(history))
        return m_file.get();
    return m_spare.file() && m_spare.file()->holds(history) ? m_spare.file() : nullptr;
}

void KeptSaga::store(const History& history) {
    m_spare.store(history, m_file.get(), m_identity);
    storeInOwnFile(history);
}

void KeptSaga::storeInOwnFile(const History& history) {
    m_trouble.reset();
    try {
        try {
            if (!m_file) {
                findAnotherPlace(history);
                return;
            }
            const bool upgrades = m_file->isOldFormat() && !m_file->holds(history);
            if (upgrades) {
                m_file->claim();
                m_data.backups().take(*m_file, m_path);
            }
            m_file->store(history);
            m_written << m_file->fingerprint();
            m_tether = std::make_unique<Tether>(m_path); // it may be another file by now
        } catch (const SagaError& error) {
            if (!m_file || error.fault == Fault::Locked || error.fault == Fault::Unavailable)
                throw;
            findAnotherPlace(history);
        }
    } catch (const SagaError& error) {
        m_trouble = error;
    }
    if (m_file)
        m_spare.watch(*m_file, m_trouble.has_value());
}

void KeptSaga::findAnotherPlace(const History& history) {
    const QString name = QFileInfo(m_path).fileName();
    if (carryOnIn(m_path, history))
        return;
    for (const QString& place : m_tether ? m_tether->places() : QStringList()) {
        if (!samePath(place, m_path) && !isDiscardedTo(place, m_path) &&
            carryOnIn(place, history)) {
            m_news << phrase(tr("The saga has moved. The fight is now kept in %1."), shown(place));
            return;
        }
    }
    if (QFileInfo::exists(m_path)) {
        adopt(createBeside(m_path, timeForName(), m_data, history, m_identity));
        m_news << phrase(tr("%1 no longer holds this fight, and is left as it is. The fight on "
                            "the table is now kept in %2."),
                         name, shown(m_path));
        return;
    }
    const bool wasThere = !m_written.isEmpty();
    if (samePath(QFileInfo(m_path).absolutePath(), m_data.unnamed()))
        QDir().mkpath(m_data.unnamed());
    createAt(m_path, history, SagaFile::Existing::Refuse);
    if (wasThere)
        m_news << phrase(tr("%1 had gone, so it has been written again. The fight is kept in %2."),
                         name, shown(m_path));
}

/// If the file there holds this history, or an earlier state of it, brings it up to date.
bool KeptSaga::carryOnIn(const QString& place, const History& history) {
    History theirs;
    std::unique_ptr<SagaFile> found;
    try {
        found = std::make_unique<SagaFile>(place, theirs);
    } catch (const SagaError& error) {
        if (error.fault == Fault::Unavailable)
            throw;
        return false;
    }
    if (!m_written.contains(found->fingerprint()) &&
        !(found->identity() == m_identity && isEarlierState(theirs, history)))
        return false;
    adopt(std::move(found));
    storeInOwnFile(history);
    return true;
}

void KeptSaga::createAt(const QString& place, const History& history, SagaFile::Existing existing) {
    if (m_file && samePath(place, m_path))
        m_file->release();
    adopt(std::make_unique<SagaFile>(place, history, existing, m_identity));
}

std::optional<History> KeptSaga::catchUp(const History& history, SagaLock::Holder holder) {
    try {
        if (m_file)
            m_file->claim(holder);
        else if (holder == SagaLock::Holder::Oust)
            const SagaLock ousting(m_path, holder);
    } catch (const SagaError& error) {
        try {
            History theirs;
            auto found = error.fault == Fault::Changed ? std::make_unique<SagaFile>(m_path, theirs)
                                                       : nullptr;
            if (found && !m_written.contains(found->fingerprint()) &&
                isLaterState(theirs, history)) {
                m_spare.discard();
                adopt(std::move(found));
                storeInOwnFile(theirs);
                m_news << (theirs.inForce() < history.inForce()
                               ? tr("Steps were undone elsewhere. Redo brings them back.")
                               : tr("The saga was played on elsewhere. Those steps are now on the "
                                    "table."));
                return theirs;
            }
        } catch (const SagaError&) {
            // Storing meets the same fault, and deals with it.
        }
    }
    storeInOwnFile(history);
    if (m_trouble && !(m_file && m_file->holds(history) && QFileInfo::exists(m_path)))
        m_spare.store(history, m_file.get(), m_identity);
    return std::nullopt;
}

void KeptSaga::saveAs(const QString& path, const History& history) {
    createAt(path, history, SagaFile::Existing::Replace);
    m_trouble.reset();
    m_spare.watch(*m_file, false);
}

QString KeptSaga::backUp(const History& history) const {
    const SagaFile* file = holder(history);
    try {
        if (file || m_file)
            m_data.backups().take(file ? *file : *m_file, m_path);
    } catch (const SagaError& error) {
        return error.cause;
    }
    return {};
}

void KeptSaga::close(const History& history) {
    backUp(history);
    if (m_file && !m_trouble)
        m_spare.discard();
    if (m_file)
        m_file->release();
}

} // namespace parma

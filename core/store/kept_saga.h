#pragma once

#include "store/backups.h"
#include "store/spare.h"

#include <QCoreApplication>
#include <QSet>

namespace parma {

/// The folders under the program's own data folder.
struct DataFolder {
    QString root;

    QString unnamed() const { return root + "/sagas"; }
    QString spares() const { return root + "/spares"; }
    Backups backups() const { return Backups(root + "/backups"); }
};

/// The open saga's place on the disk. It keeps every step whatever becomes of the file, follows it
/// when it moves, and overwrites no history but its own. Only opening and saveAs() throw.
class KeptSaga {
    Q_DECLARE_TR_FUNCTIONS(parma::KeptSaga)

public:
    /// Opens the saga at `path`, with any later steps that an earlier run left in its spare.
    KeptSaga(const DataFolder& data, const QString& path, History& history);
    /// A saga with no file yet. The first store() makes one at `path`.
    KeptSaga(const DataFolder& data, const QString& path);

    const QString& path() const { return m_path; }
    const QString& identity() const { return m_identity; }
    /// Why its own file is not taking steps.
    const std::optional<SagaError>& trouble() const { return m_trouble; }
    /// The file that has all of `history`: its own, or else the spare, or else none.
    const SagaFile* holder(const History& history) const;
    /// What has happened to the file that the storyguide has not been told.
    QStringList takeNews() { return std::exchange(m_news, {}); }

    void store(const History& history);
    /// Stores, unless the file has been played on elsewhere from where `history` ends. Then it
    /// returns that later history, to be played on here.
    std::optional<History> catchUp(const History& history, SagaLock::Holder holder);
    void saveAs(const QString& path, const History& history);
    /// Why no backup could be taken; empty if one was.
    QString backUp(const History& history) const;
    /// Backs up, and removes the spare if the saga's own file has everything.
    void close(const History& history);

private:
    void resume(Spare spare, const History& spared, History& history);
    void storeInOwnFile(const History& history);
    void findAnotherPlace(const History& history);
    bool carryOnIn(const QString& place, const History& history);
    void createAt(const QString& place, const History& history, SagaFile::Existing existing);
    void adopt(std::unique_ptr<SagaFile> file);

    DataFolder m_data;
    QString m_path;
    QString m_identity;
    std::unique_ptr<SagaFile> m_file;
    std::unique_ptr<Tether> m_tether;
    Spare m_spare;
    QSet<QString> m_written; ///< every fingerprint that this run has read or left in the file
    std::optional<SagaError> m_trouble;
    QStringList m_news;
};

/// Writes a new file beside `path`, named after it and `remark`, or else in the data folder.
std::unique_ptr<SagaFile> createBeside(const QString& path, const QString& remark,
                                       const DataFolder& data, const History& history,
                                       const QString& identity);

} // namespace parma

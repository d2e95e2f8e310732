#pragma once

#include "play/history.h"
#include "store/saga_error.h"
#include "store/saga_lock.h"

#include <QCoreApplication>
#include <QDateTime>

#include <memory>

namespace parma {

class Database;

/// A .parma file. Whatever fails throws a SagaError, and leaves what was stored whole. Every write
/// opens the path afresh, so nothing goes to a file that has since been deleted or replaced.
class SagaFile {
    Q_DECLARE_TR_FUNCTIONS(parma::SagaFile)

public:
    enum class Existing { Refuse, Replace };

    /// Opens a saga, checks all of it and runs no rule. It changes nothing in the file.
    SagaFile(const QString& path, History& history);
    /// Makes a saga file that holds `history`. It appears whole or not at all.
    SagaFile(const QString& path, const History& history, Existing existing,
             const QString& identity = newIdentity());
    /// Makes a copy of `original`, without encoding it all again.
    SagaFile(const QString& path, const SagaFile& original);

    static QString newIdentity();

    const QString& path() const { return m_path; }
    /// Stays the same through every step, rename and copy.
    const QString& identity() const { return m_identity; }
    /// Changes whenever the contents do.
    const QString& fingerprint() const { return m_fingerprint; }
    bool isOldFormat() const;
    bool holds(const History& history) const;

    /// Becomes the file's only writer, and checks that it is as it was left. Storing does this too.
    void claim(SagaLock::Holder holder = SagaLock::Holder::Respect);
    void release() { m_lock.reset(); }
    /// Stores all that the file lacks, in one durable transaction. An old format is upgraded.
    void store(const History& history);
    /// Writes a consistent copy, with SQLite's own VACUUM INTO.
    void copyTo(const QString& path) const;

private:
    /// What is known of the opening, or of a stored step.
    struct Row {
        QString checksum;
        quint64 serial = 0;
    };
    /// Changes when anything writes or replaces the file.
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;

    Stamp stamp() const;
    void lock(SagaLock::Holder holder);
    void create(const History& history);
    void write(Database& database, const History& history, qsizetype first);
    qsizetype rowsThatHold(const History& history) const;

    QString m_path;
    QString m_identity;
    QString m_fingerprint;
    int m_format = 0;
    int m_inForce = 0;
    QByteArray m_waiting;
    QList<Row> m_rows;
    Stamp m_stamp;
    std::unique_ptr<SagaLock> m_lock;
};

History readSaga(const QString& path);
/// Whether `longer` has the opening and every step of `shorter`.
bool continues(const History& longer, const History& shorter);

} // namespace parma

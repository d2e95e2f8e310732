#pragma once

#include "play/history.h"

#include <memory>

class QLockFile;

namespace parma {

class Database;

/// A .parma file. Whatever fails throws an InputError, and leaves what was stored whole.
class SagaFile {
public:
    static constexpr int formatVersion = 1;
    enum class Existing { Refuse, Replace };

    /// Opens a saga, checks all of it and runs no rule. It changes nothing in the file.
    SagaFile(const QString& path, History& history);
    /// Makes a saga file that holds `history`. It appears whole or not at all.
    SagaFile(const QString& path, const History& history, Existing existing);
    ~SagaFile();

    const QString& path() const { return m_path; }
    /// Changes whenever the contents do.
    QString fingerprint() const { return m_head; }

    /// Becomes the file's only writer. Storing does this too.
    void claim();
    /// Each is one durable transaction, and also stores whatever an earlier one failed to.
    void storeStep(const History& history);
    void storeUndoOrRedo(const History& history);
    /// Writes a consistent copy, with SQLite's own VACUUM INTO.
    void copyTo(const QString& path);

private:
    History load();
    void write(Database& database, const History& history);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    QStringList m_checksums; ///< of the opening, then of each stored step that still holds
    QString m_head;
};

History readSaga(const QString& path);

} // namespace parma

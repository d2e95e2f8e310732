#pragma once

#include <QFileInfo>

namespace parma {

class SagaFile;

/// Rotating copies of sagas, in a folder of their own so that a closed saga stays one file. They
/// are filed by the saga's identity, so they follow it through any rename. A copy has the same
/// identity, so each place keeps ten of its own.
class Backups {
public:
    static constexpr int kept = 10;

    explicit Backups(QString root) : m_root(std::move(root)) {}

    /// Copies `file`, which holds the saga that lives at `sagaPath`. Does nothing if the latest is
    /// the same already, so that reopening cannot push out older ones. Throws a SagaError.
    void take(const SagaFile& file, const QString& sagaPath) const;
    /// Newest first, without those of copies that live elsewhere unless it has no others. Where the
    /// identity is lost or has none, those taken at that path.
    QFileInfoList of(const QString& identity, const QString& sagaPath) const;

private:
    QString folderOf(const QString& identity) const;

    QString m_root;
};

} // namespace parma

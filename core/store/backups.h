#pragma once

#include <QFileInfo>

namespace parma {

class SagaFile;

/// Rotating copies of sagas, in a folder of their own so that a closed saga stays one file.
class Backups {
public:
    static constexpr int kept = 5;

    explicit Backups(QString root) : m_root(std::move(root)) {}

    /// Does nothing if the newest backup is the same, so that reopening cannot push out older
    /// ones. Throws an InputError.
    void take(SagaFile& file) const;
    /// Newest first.
    QFileInfoList of(const QString& sagaPath) const;

private:
    QString folderOf(const QString& sagaPath) const;

    QString m_root;
};

} // namespace parma

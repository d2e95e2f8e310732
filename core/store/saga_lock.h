#pragma once

#include "store/disk.h"

#include <QCoreApplication>
#include <QLockFile>

#include <optional>

namespace parma {

/// The `.lock` file beside a saga, which names its one writer. It can be taken from its holder.
class SagaLock {
    Q_DECLARE_TR_FUNCTIONS(parma::SagaLock)

public:
    enum class Holder { Respect, Oust };

    /// Throws a SagaError that names whoever holds it.
    SagaLock(const QString& sagaPath, Holder holder);
    ~SagaLock();

    /// False once it has been taken over, deleted or left behind by a rename.
    bool isHeld() const;

private:
    QString heldBy() const;

    QString m_path;
    QLockFile m_lock;
    QByteArray m_contents;
    std::optional<Tether> m_tether;
};

} // namespace parma

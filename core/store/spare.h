#pragma once

#include "store/saga_file.h"

namespace parma {

/// A second copy of the open saga, in the data folder, that takes every step too. It is what is
/// left when the saga's own file is deleted or cannot be written, and the program is then killed.
class Spare {
public:
    /// For the saga that lives at `home`. Nothing is written until store().
    Spare(QString folder, QString home) : m_folder(std::move(folder)), m_home(std::move(home)) {}

    /// The spare that an earlier run left for the saga at `home` or, given an `identity`, for that
    /// saga at a place where it no longer is. It holds `history`.
    static std::optional<Spare> leftOver(const QString& folder, const QString& home,
                                         const QString& identity, History& history);

    /// Null until it has been written.
    const SagaFile* file() const { return m_file.get(); }
    /// False if it cannot be written. `original` is the saga's own file, if it has one.
    bool store(const History& history, const SagaFile* original, const QString& identity);
    void moveHome(const QString& home);
    void discard();

private:
    void recordHome() const;

    QString m_folder;
    QString m_home;
    std::unique_ptr<SagaFile> m_file;
};

} // namespace parma

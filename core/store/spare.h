#pragma once

#include "store/saga_file.h"

namespace parma {

/// A second copy of the open saga, in the data folder, that takes every step too. It is what is
/// left when the saga's own file is deleted or cannot be written, and the program is then killed.
class Spare {
public:
    /// For the saga that lives at `home`. Nothing is written until store().
    Spare(QString folder, QString home) : m_folder(std::move(folder)), m_home(std::move(home)) {}

    /// The spare that an earlier run left for the saga at `home`, or for `own`, the very file that
    /// is now there, before it was moved. It holds `history`.
    static std::optional<Spare> leftOver(const QString& folder, const QString& home,
                                         const SagaFile* own, History& history);

    /// A spare whose saga is not where it was.
    struct Stray {
        QString path;
        QString home;
    };
    /// Those with steps that `own` lacks, where it may be their saga or only a copy of it. They are
    /// left as they are.
    static QList<Stray> straysAheadOf(const QString& folder, const SagaFile& own,
                                      const History& history);

    /// Null until it has been written.
    const SagaFile* file() const { return m_file.get(); }
    /// False if it cannot be written. `original` is the saga's own file, if it has one.
    bool store(const History& history, const SagaFile* original, const QString& identity);
    /// Records which file is the saga's own, and whether it has stopped taking steps.
    void watch(const SagaFile& own, bool lags);
    /// Whether `own` is just as it was when it stopped taking steps.
    bool wentOnFrom(const SagaFile& own) const { return own.fingerprint() == m_own.stoppedAt; }
    void moveHome(const QString& home);
    void discard();

private:
    /// What is known of the saga's own file.
    struct Own {
        QString birthmark;
        QString stoppedAt; ///< its fingerprint, if the spare has gone on without it

        bool operator==(const Own&) const = default;
    };

    static Own ownRecordedFor(const QString& sparePath);
    void recordHome() const;
    void recordOwn() const;

    QString m_folder;
    QString m_home;
    Own m_own;
    std::unique_ptr<SagaFile> m_file;
};

} // namespace parma

#pragma once

#include "desk/desk.h"
#include "store/kept_saga.h"

namespace parma::ui {

/// Keeps the open saga on the disk: every step, before it is shown.
class Autosave : public QObject {
    Q_OBJECT
public:
    /// What the storyguide must know of where the fight is kept.
    struct Report {
        enum class Kind { News, Unwritable, Locked, Unstored };
        Kind kind = Kind::News;
        QString text; ///< empty when there is nothing to say
    };

    explicit Autosave(Desk& desk);

    /// Opens `path` or, if that is empty or unusable, the last saga, or else the example.
    /// False if it was unusable.
    bool start(const QString& path);
    /// A saga or a scenario. If it cannot be used, the fight on the table stays.
    bool open(const QString& path);
    void openExample();
    /// Puts a saga on the table, stored in the data folder until it is named.
    bool begin(const History& history);
    /// Puts what could be saved of the saga at `original` on the table, in a new file beside it.
    void beginFrom(const QString& original, const History& history);
    bool saveAs(const QString& path);
    /// Looks at what has become of the file since the last step.
    void check(SagaLock::Holder holder = SagaLock::Holder::Respect);
    /// Backs the saga up, as it is about to leave the table. If its latest steps are stored
    /// nowhere, this says so and is false, but only once for the same steps.
    bool putAway();

    QString path() const { return m_saga ? m_saga->path() : QString(); }
    QString identity() const { return m_saga ? m_saga->identity() : QString(); }
    bool isNamed() const;
    bool isInOwnFile() const { return m_saga && !m_saga->trouble(); }
    Backups backups() const { return m_data.backups(); }
    Report report() const;
    void dismissNews();

signals:
    void changed();
    /// The saga there is damaged or gone.
    void unusable(const QString& path);

private:
    const History& history() const { return m_desk.session.kept(); }
    bool openSaga(const QString& path);
    void store();
    void backUpIfFightChanged();
    void setSaga(std::unique_ptr<KeptSaga> saga);
    void takeStock();
    std::unique_ptr<KeptSaga> unnamedSaga(const History& history) const;

    Desk& m_desk;
    DataFolder m_data;
    std::unique_ptr<KeptSaga> m_saga; ///< null until a stand-in for an unusable saga is played in
    QString m_knownPath;
    QStringList m_news;
    int m_fight = 0;
    bool m_played = false;
    bool m_toldOfLoss = false;
};

} // namespace parma::ui

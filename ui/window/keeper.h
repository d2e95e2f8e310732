#pragma once

#include "desk/desk.h"
#include "store/backups.h"
#include "store/saga_file.h"

namespace parma::ui {

/// A title, as far as any system allows it in a file's name.
QString fileStemOf(const QString& title);

/// Keeps the open saga on the disk: every step, before it is shown.
class Keeper : public QObject {
    Q_OBJECT
public:
    explicit Keeper(Desk& desk);

    /// Opens `path` or, if that is empty or unusable, the last saga, or else the example.
    void start(const QString& path);
    /// A saga or a scenario. If it cannot be used, the fight on the table stays.
    bool open(const QString& path);
    void openExample();
    /// Puts a saga on the table, stored in the data folder until it is named.
    bool begin(const History& history);
    void restore(const QString& backup);
    bool saveAs(const QString& path);
    /// Stores elsewhere whatever its own file could not take. False, the first time, if it cannot.
    bool secure();

    QString path() const { return m_file ? m_file->path() : QString(); }
    bool isNamed() const;
    QStringList recent() const;
    const Backups& backups() const { return m_backups; }
    /// Why steps are not being stored; empty while they are.
    const QString& warning() const { return m_warning; }

signals:
    void changed();
    void unusable(const QString& path);

private:
    void openSaga(const QString& path);
    void store(bool newStep);
    void adopt(std::unique_ptr<SagaFile> file);
    void warn(const QString& cause);
    QString unnamedPath(const History& history) const;

    Desk& m_desk;
    QString m_folder;
    Backups m_backups;
    std::unique_ptr<SagaFile> m_file;
    QString m_warning;
    bool m_unstored = false;
    bool m_toldOfLoss = false;
};

} // namespace parma::ui

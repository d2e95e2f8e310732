#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>

namespace parma {

/// One connection to an SQLite file. Whatever fails throws a DatabaseError.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Values are always bound, never written into the statement.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of every row.
    QStringList texts(const QString& statement);
    /// All of `work` is on the disk when this returns, or none of it is.
    void transact(const std::function<void()>& work);

private:
    QSqlDatabase m_connection;
};

struct DatabaseError {
    QString cause;
};

} // namespace parma

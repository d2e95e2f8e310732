#pragma once

#include "store/saga_error.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>

namespace parma {

/// One connection to an SQLite file. Whatever fails throws a SagaError that names the cause.
class Database {
    Q_DECLARE_TR_FUNCTIONS(parma::Database)

public:
    enum class Missing { Refuse, Create };

    explicit Database(const QString& path, Missing missing = Missing::Refuse);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Values are always bound, never written into the statement.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// Throws where QSqlQuery::next() would make a failure look like the last row.
    bool next(QSqlQuery& rows) const;
    /// The first column of every row.
    QStringList texts(const QString& statement);
    /// All of `work` is on the disk when this returns, or none of it is.
    void transact(const std::function<void()>& work);

private:
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_connection;
};

SagaError damaged(const QString& cause, const QString& place = {});

} // namespace parma

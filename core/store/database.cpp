#include "store/database.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace parma {

Database::Database(const QString& path)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    m_connection.open(); // a failure is reported by the first statement
}

Database::~Database() {
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) {
    if (!m_connection.isOpen())
        throw DatabaseError{m_connection.lastError().text()};
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        throw DatabaseError{query.lastError().databaseText()};
    return query;
}

QStringList Database::texts(const QString& statement) {
    QStringList found;
    for (QSqlQuery rows = run(statement); rows.next();)
        found << rows.value(0).toString();
    return found;
}

void Database::transact(const std::function<void()>& work) {
    // EXTRA also syncs the folder, so that a commit outlives a power cut.
    run("PRAGMA synchronous = EXTRA");
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const DatabaseError&) {
        m_connection.rollback();
        throw;
    }
}

} // namespace parma

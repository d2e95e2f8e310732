#include "store/database.h"

#include "model/text.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace parma {
namespace {

constexpr const char* driver = "QSQLITE";

/// SQLite's primary result codes.
enum class Code { Busy = 5, Locked = 6, ReadOnly = 8, Io = 10, Full = 13, CannotOpen = 14 };

} // namespace

SagaError damaged(const QString& cause, const QString& place) {
    return {Fault::Unsound,
            phrase(tr("the saga is damaged (%1). The file has not been changed"), cause), place};
}

Database::Database(const QString& path, Missing missing)
    : m_path(QFileInfo(path).absoluteFilePath()) {
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw SagaError(Fault::Unavailable, tr("Qt’s SQLite driver is not installed (on Debian, "
                                               "the package libqt6sql6-sqlite)"));
    m_connection = QSqlDatabase::addDatabase(driver, QUuid::createUuid().toString());
    // A short wait, since the window stands still meanwhile and the next step tries again.
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=500");
    // The slashes are encoded too, or SQLite would refuse the host in Windows's //server/share.
    m_connection.setDatabaseName("file:" + QUrl::toPercentEncoding(m_path) +
                                 (missing == Missing::Create ? "?mode=rwc" : "?mode=rw"));
    m_connection.open(); // a failure is reported by the first statement
}

Database::~Database() {
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::fail(const QSqlError& error) const {
    const auto unavailable = [](const QString& cause) {
        return SagaError(Fault::Unavailable, cause);
    };
    if (!QFileInfo::exists(m_path))
        throw SagaError(Fault::Missing, tr("it has been moved or deleted"));
    constexpr int primary = 0xff;
    switch (static_cast<Code>(error.nativeErrorCode().toInt() & primary)) {
    case Code::Busy:
    case Code::Locked: throw unavailable(tr("another program is busy with it"));
    case Code::Full: throw unavailable(tr("it cannot be written: the disk is full"));
    case Code::Io:
    case Code::ReadOnly:
    case Code::CannotOpen:
        if (QFileInfo::exists(m_path + "-journal"))
            throw unavailable(tr("an interrupted write must be rolled back, and the saga or its "
                                 "folder is read-only. Copy it and its -journal file elsewhere"));
        throw unavailable(phrase(tr("it cannot be written or read: %1"), error.databaseText()));
    }
    throw damaged(error.databaseText());
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) {
    if (!m_connection.isOpen())
        fail(m_connection.lastError());
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        fail(query.lastError());
    return query;
}

bool Database::next(QSqlQuery& rows) const {
    const bool found = rows.next();
    if (!found && rows.lastError().isValid())
        fail(rows.lastError());
    return found;
}

QStringList Database::texts(const QString& statement) {
    QStringList found;
    for (QSqlQuery rows = run(statement); next(rows);)
        found << rows.value(0).toString();
    return found;
}

void Database::transact(const std::function<void()>& work) {
    // EXTRA also syncs the folder, so that a commit outlives a power cut.
    run("PRAGMA synchronous = EXTRA");
    run("PRAGMA fullfsync = ON"); // macOS otherwise leaves the bytes in the drive's cache
    // Or a step that was played over stays in a free page, where salvage could take it for the new
    // one.
    run("PRAGMA secure_delete = ON");
    run("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

} // namespace parma

#include "store/saga_tables.h"

#include "model/text.h"
#include "store/disk.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSqlRecord>
#include <QtEndian>

namespace parma {
namespace {

constexpr quint32 applicationId = 0x5061726d; // "Parm"

/// Later formats add columns only at the end, so a salvage reads any format by the newest.
QStringList schemaOf(int format) {
    return {QString("CREATE TABLE head (steps INTEGER NOT NULL, in_force INTEGER NOT NULL, "
                    "checksum TEXT NOT NULL%1)")
                .arg(format == 1 ? "" : ", identity TEXT, waiting TEXT"),
            "CREATE TABLE steps (number INTEGER PRIMARY KEY, body TEXT NOT NULL, checksum TEXT NOT "
            "NULL)"};
}

} // namespace

QString chained(const QString& previous, const QByteArray& body) {
    return QCryptographicHash::hash(previous.toLatin1() + body, QCryptographicHash::Sha256).toHex();
}

QString Head::checksumAfter(const QString& lastStep) const {
    QByteArray counts = QByteArray::number(steps) + '/' + QByteArray::number(inForce);
    if (!identity.isEmpty())
        counts += '/' + identity.toUtf8() + '/' + waiting;
    return chained(lastStep, counts);
}

int formatOf(const QString& path) {
    constexpr int versionAt = 60;
    constexpr int applicationAt = 68;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw SagaError(file.exists() ? Fault::Unavailable : Fault::Missing,
                        phrase(tr("it cannot be read: %1"), file.errorString()));
    const QByteArray header = file.read(applicationAt + 4);
    const auto numberAt = [&](int offset) {
        return qFromBigEndian<quint32>(header.constData() + offset);
    };
    if (header.size() < applicationAt + 4 || !header.startsWith(sqliteMagic) ||
        numberAt(applicationAt) != applicationId || numberAt(versionAt) == 0)
        throw SagaError(Fault::Unsound,
                        tr("this is not a Parma saga, or its beginning is damaged"));
    if (numberAt(versionAt) > sagaFormat)
        throw SagaError(Fault::Unsound,
                        phrase(tr("a newer version of Parma wrote it, in format %1; this one "
                                  "reads up to format %2"),
                               numberAt(versionAt), sagaFormat));
    return static_cast<int>(numberAt(versionAt));
}

void createTables(Database& database) {
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    database.run(QString("PRAGMA user_version = %1").arg(sagaFormat));
    for (const QString& table : schemaOf(sagaFormat))
        database.run(table);
    database.run("INSERT INTO head (steps, in_force, checksum) VALUES (0, 0, '')");
}

void requireSoundTables(Database& database, int format) {
    if (database.texts("SELECT sql FROM sqlite_master ORDER BY name") != schemaOf(format))
        throw damaged(tr("its tables are not Parma’s"));
    if (database.texts("PRAGMA quick_check") != QStringList{"ok"})
        throw damaged(tr("SQLite finds its pages unsound"));
}

Head readHead(Database& database) {
    QSqlQuery rows = database.run("SELECT * FROM head");
    if (!database.next(rows))
        throw damaged(tr("its count of steps is missing"));
    const QSqlRecord row = rows.record();
    return {row.value("steps").toInt(), row.value("in_force").toInt(),
            row.value("checksum").toString(), row.value("identity").toString(),
            row.value("waiting").toString().toUtf8()};
}

void writeHead(Database& database, const Head& head) {
    database.run(
        "UPDATE head SET steps = ?, in_force = ?, checksum = ?, identity = ?, waiting = ?",
        {head.steps, head.inForce, head.checksum, head.identity, QString::fromUtf8(head.waiting)});
}

void forEachRow(Database& database, const std::function<void(const StoredRow&)>& use) {
    for (QSqlQuery rows =
             database.run("SELECT number, CAST(body AS BLOB), checksum FROM steps ORDER BY number");
         database.next(rows);)
        use({rows.value(0).toLongLong(), rows.value(1).toByteArray(), rows.value(2).toString()});
}

} // namespace parma

#include "store/saga_file.h"

#include "model/refusal.h"
#include "model/text.h"
#include "scenario/input_error.h"
#include "store/database.h"
#include "store/saga_json.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>
#include <QtEndian>

#include <filesystem>

namespace parma {
namespace {

constexpr quint32 applicationId = 0x5061726d; // "Parm"

QStringList schema() {
    return {"CREATE TABLE head (steps INTEGER NOT NULL, in_force INTEGER NOT NULL, checksum TEXT "
            "NOT NULL)",
            "CREATE TABLE steps (number INTEGER PRIMARY KEY, body TEXT NOT NULL, checksum TEXT NOT "
            "NULL)"};
}

/// Each covers the one before, so no row can be changed, dropped or moved unnoticed.
QString chained(const QString& previous, const QByteArray& body) {
    return QCryptographicHash::hash(previous.toLatin1() + body, QCryptographicHash::Sha256).toHex();
}

QString headChecksum(const QString& last, qsizetype steps, int inForce) {
    return chained(last, QByteArray::number(steps) + '/' + QByteArray::number(inForce));
}

InputError damaged(const QString& place, const QString& cause) {
    return {place, phrase(tr("the saga is damaged (%1). The file has not been changed"), cause)};
}

InputError unwritable(const QString& cause) {
    return {{}, phrase(tr("it cannot be written: %1"), cause)};
}

/// From the header alone, so that SQLite never touches another program's database.
void requireOwnFormat(const QString& path) {
    constexpr int versionAt = 60;
    constexpr int applicationAt = 68;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError{{}, phrase(tr("it cannot be read: %1"), file.errorString())};
    const QByteArray header = file.read(applicationAt + 4);
    const auto numberAt = [&](int offset) {
        return qFromBigEndian<quint32>(header.constData() + offset);
    };
    if (header.size() < applicationAt + 4 || !header.startsWith("SQLite format 3") ||
        numberAt(applicationAt) != applicationId || numberAt(versionAt) == 0)
        throw InputError{{}, tr("this is not a Parma saga, or its beginning is damaged")};
    if (numberAt(versionAt) > SagaFile::formatVersion)
        throw InputError{{},
                         phrase(tr("a newer version of Parma wrote it, in format %1; this one "
                                   "reads up to format %2"),
                                numberAt(versionAt), SagaFile::formatVersion)};
}

} // namespace

SagaFile::SagaFile(const QString& path, History& history) : m_path(path) {
    requireOwnFormat(path);
    m_database = std::make_unique<Database>(path);
    try {
        m_database->run("BEGIN"); // one snapshot, though another program may be writing
        History loaded = load();
        m_database->run("COMMIT");
        history = std::move(loaded);
    } catch (const DatabaseError& error) {
        throw damaged({}, error.cause);
    }
}

SagaFile::SagaFile(const QString& path, const History& history, Existing existing) : m_path(path) {
    const QFileInfo target(path);
    if (existing == Existing::Refuse && (target.exists() || target.isSymLink()))
        throw InputError{{}, tr("it already exists, and is not overwritten")};
    claim();
    const QString draft = path + ".new";
    const auto tidy = [&] {
        QFile::remove(draft);
        QFile::remove(draft + "-journal");
    };
    tidy();
    const auto tidyAtEnd = qScopeGuard(tidy);
    try {
        Database database(draft);
        write(database, history);
    } catch (const DatabaseError& error) {
        throw unwritable(error.cause);
    }
    QFile::remove(path + "-journal"); // SQLite would roll an older file's journal into this one
    std::error_code error;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), target.filesystemFilePath(),
                            error);
    if (error)
        throw unwritable(QString::fromStdString(error.message()));
    m_database = std::make_unique<Database>(path);
}

SagaFile::~SagaFile() = default;

History SagaFile::load() {
    if (m_database->texts("SELECT sql FROM sqlite_master ORDER BY name") != schema())
        throw damaged({}, tr("its tables are not Parma’s"));
    if (m_database->texts("PRAGMA quick_check") != QStringList{"ok"})
        throw damaged({}, tr("SQLite finds its pages unsound"));

    History history;
    for (QSqlQuery rows =
             m_database->run("SELECT number, body, checksum FROM steps ORDER BY number");
         rows.next();) {
        const qsizetype number = m_checksums.size();
        const auto place = [&] { return phrase(tr("step %1"), number); };
        const QByteArray body = rows.value(1).toString().toUtf8();
        m_checksums << chained(m_checksums.value(number - 1), body);
        if (rows.value(0) != number || rows.value(2) != m_checksums.last())
            throw damaged(place(), tr("its checksum does not match"));
        try {
            if (number == 0)
                history = History(decodeOpening(body));
            else
                history.push(decodeStep(body));
        } catch (const InputError& error) {
            throw damaged(place(), error.cause);
        } catch (const Refusal& refusal) {
            throw damaged(place(), refusal.reason);
        }
    }
    QSqlQuery head = m_database->run("SELECT steps, in_force, checksum FROM head");
    const qsizetype steps = history.steps().size();
    const int inForce = head.next() ? head.value(1).toInt() : -1;
    m_head = headChecksum(m_checksums.value(steps), steps, inForce);
    if (m_checksums.isEmpty() || inForce < 0 || inForce > steps || head.value(0) != steps ||
        head.value(2) != m_head)
        throw damaged({}, tr("steps are missing, or their count has been changed"));
    history.moveTo(inForce);
    return history;
}

void SagaFile::claim() {
    if (m_lock)
        return;
    const QFileInfo file(m_path);
    if (file.exists() && !file.isWritable())
        throw unwritable(tr("it is read-only"));
    auto lock =
        std::make_unique<QLockFile>((file.exists() ? file.canonicalFilePath() : m_path) + ".lock");
    lock->setStaleLockTime(0); // a lock is stale when its process has gone, never by its age
    if (!lock->tryLock())
        throw unwritable(lock->error() == QLockFile::LockFailedError
                             ? tr("it is open in another window")
                             : tr("its folder is missing, read-only or full"));
    m_lock = std::move(lock);
}

void SagaFile::write(Database& database, const History& history) {
    const qsizetype first = m_checksums.size();
    const qsizetype steps = history.steps().size();
    auto forgetRows = qScopeGuard([&] { m_checksums.resize(first); });
    QString head;
    database.transact([&] {
        if (first == 0) {
            database.run(QString("PRAGMA application_id = %1").arg(applicationId));
            database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
            for (const QString& table : schema())
                database.run(table);
            database.run("INSERT INTO head VALUES (0, 0, '')");
        } else if (database.texts("SELECT checksum FROM head") != QStringList{m_head}) {
            throw DatabaseError{tr("something else has changed it since it was opened")};
        }
        database.run("DELETE FROM steps WHERE number >= ?", {first});
        for (qsizetype number = first; number <= steps; ++number) {
            const QByteArray body = number == 0 ? encodeOpening(history.opening())
                                                : encodeStep(history.steps()[number - 1]);
            m_checksums << chained(m_checksums.value(number - 1), body);
            database.run("INSERT INTO steps VALUES (?, ?, ?)",
                         {number, QString::fromUtf8(body), m_checksums.last()});
        }
        head = headChecksum(m_checksums.last(), steps, history.inForce());
        database.run("UPDATE head SET steps = ?, in_force = ?, checksum = ?",
                     {steps, history.inForce(), head});
    });
    forgetRows.dismiss();
    m_head = head;
}

void SagaFile::storeStep(const History& history) {
    // The new step takes the place of any that had been undone.
    m_checksums.resize(std::min<qsizetype>(m_checksums.size(), history.inForce()));
    storeUndoOrRedo(history);
}

void SagaFile::storeUndoOrRedo(const History& history) {
    claim();
    try {
        write(*m_database, history);
    } catch (const DatabaseError& error) {
        throw unwritable(error.cause);
    }
}

void SagaFile::copyTo(const QString& path) {
    try {
        m_database->run("VACUUM INTO ?", {QFileInfo(path).absoluteFilePath()});
    } catch (const DatabaseError& error) {
        throw unwritable(error.cause);
    }
}

History readSaga(const QString& path) {
    History history;
    const SagaFile file(path, history);
    return history;
}

} // namespace parma

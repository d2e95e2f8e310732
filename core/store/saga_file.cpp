#include "store/saga_file.h"

#include "model/refusal.h"
#include "model/text.h"
#include "store/saga_json.h"
#include "store/saga_reader.h"
#include "store/saga_tables.h"
#include "store/step_row.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

namespace parma {
namespace {

SagaError changedElsewhere() {
    return {Fault::Changed, tr("something else has changed it since it was opened")};
}

/// Checks the whole file in one snapshot, and hands over each row once it has verified.
Head verify(const QString& path, int format, const std::function<void(const StoredRow&)>& use) {
    Database database(path);
    database.run("BEGIN");
    requireSoundTables(database, format);
    qint64 rows = 0;
    QString checksum;
    forEachRow(database, [&](const StoredRow& row) {
        checksum = chained(checksum, row.body);
        if (row.number != rows || row.checksum != checksum)
            throw damaged(tr("its checksum does not match"), phrase(tr("step %1"), rows));
        use(row);
        ++rows;
    });
    const Head head = readHead(database);
    if (head.steps != rows - 1 || head.inForce < 0 || head.inForce > head.steps ||
        head.checksum != head.checksumAfter(checksum))
        throw damaged(tr("steps are missing, or their count has been changed"));
    return head;
}

/// By its marks as well, which the system would let an administrator ignore.
bool isReadOnly(const QFileInfo& file) {
    return !file.isWritable() ||
           !(file.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

} // namespace

QString SagaFile::newIdentity() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

SagaFile::SagaFile(const QString& path, History& history)
    : m_path(QFileInfo(path).absoluteFilePath()), m_format(formatOf(path)), m_stamp(stamp()) {
    SagaReader reader;
    const auto reading = [&](const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            throw damaged(error.cause, phrase(tr("step %1"), reader.rows()));
        } catch (const Refusal& refusal) {
            throw damaged(refusal.reason, phrase(tr("step %1"), reader.rows()));
        }
    };
    const Head head = verify(m_path, m_format, [&](const StoredRow& row) {
        reading([&] { reader.add(row.body); });
        m_rows << Row{row.checksum};
    });
    reading([&] {
        reader.finish();
        QList<Unfinished> waiting = decodeWaiting(head.waiting);
        history = reader.take(head.inForce);
        history.setWaiting(std::move(waiting));
    });
    for (qsizetype number = 0; number < m_rows.size(); ++number)
        m_rows[number].serial = history.serialAfter(number);
    m_waiting = encodeWaiting(history.waiting()); // an older format may spell the same otherwise
    m_fingerprint = head.checksum;
    m_inForce = head.inForce;
    // Format 1 stores none, and never changes without being upgraded.
    m_identity = head.identity.isEmpty() ? head.checksum.left(32) : head.identity;
}

SagaFile::SagaFile(const QString& path, const History& history, Existing existing,
                   const QString& identity)
    : m_path(QFileInfo(path).absoluteFilePath()), m_identity(identity) {
    const QFileInfo target(path);
    if (existing == Existing::Refuse && (target.exists() || target.isSymLink()))
        throw SagaError(Fault::Changed, tr("it already exists, and is not overwritten"));
    lock(SagaLock::Holder::Respect);
    create(history);
}

SagaFile::SagaFile(const QString& path, const SagaFile& original)
    : m_path(path), m_identity(original.m_identity), m_fingerprint(original.m_fingerprint),
      m_format(original.m_format), m_inForce(original.m_inForce), m_waiting(original.m_waiting),
      m_rows(original.m_rows) {
    lock(SagaLock::Holder::Respect);
    original.copyTo(path);
    m_stamp = stamp();
}

bool SagaFile::isOldFormat() const {
    return m_format < sagaFormat;
}

SagaFile::Stamp SagaFile::stamp() const {
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified(), file.metadataChangeTime()};
}

void SagaFile::lock(SagaLock::Holder holder) {
    if (const QFileInfo file(m_path); file.exists() && isReadOnly(file))
        throw SagaError(Fault::Unavailable, tr("it is read-only"));
    if (m_lock && m_lock->isHeld())
        return;
    m_lock.reset();
    m_lock = std::make_unique<SagaLock>(m_path, holder);
}

void SagaFile::claim(SagaLock::Holder holder) {
    if (!QFileInfo::exists(m_path))
        throw SagaError(Fault::Missing, tr("it has been moved or deleted"));
    lock(holder);
    const Stamp now = stamp();
    if (now == m_stamp)
        return;
    if (verify(m_path, formatOf(m_path), [](const StoredRow&) {}).checksum != m_fingerprint)
        throw changedElsewhere();
    m_stamp = now;
}

void SagaFile::create(const History& history) {
    const QFileInfo old(m_path);
    const QString target = old.exists() ? old.canonicalFilePath() : m_path; // a link stays one
    const QString draft = target + ".new";
    const auto tidy = [&] {
        QFile::remove(draft);
        QFile::remove(draft + "-journal");
    };
    tidy();
    const auto tidyAtEnd = qScopeGuard(tidy);
    auto forget =
        qScopeGuard([this, known = std::tuple(m_rows, m_fingerprint, m_inForce, m_waiting)] {
            std::tie(m_rows, m_fingerprint, m_inForce, m_waiting) = known;
        });
    {
        Database database(draft, Database::Missing::Create);
        write(database, history, 0);
    }
    if (old.exists())
        QFile::setPermissions(draft, old.permissions());
    QFile::remove(target + "-journal"); // SQLite would roll an older file's journal into this one
    renameDurably(draft, target);
    forget.dismiss();
    m_format = sagaFormat;
    m_stamp = stamp();
}

qsizetype SagaFile::rowsThatHold(const History& history) const {
    qsizetype count = std::min(m_rows.size(), history.steps().size() + 1);
    while (count > 0 && m_rows[count - 1].serial != history.serialAfter(count - 1))
        --count;
    return count;
}

bool SagaFile::holds(const History& history) const {
    return m_inForce == history.inForce() && m_waiting == encodeWaiting(history.waiting()) &&
           m_rows.size() == history.steps().size() + 1 && rowsThatHold(history) == m_rows.size();
}

void SagaFile::write(Database& database, const History& history, qsizetype first) {
    Head head{.steps = static_cast<int>(history.steps().size()),
              .inForce = history.inForce(),
              .identity = m_identity,
              .waiting = encodeWaiting(history.waiting())};
    QList<Row> added;
    QString checksum = m_rows.value(first - 1).checksum;
    database.transact([&] {
        if (first == 0)
            createTables(database);
        else if (readHead(database).checksum != m_fingerprint)
            throw changedElsewhere();
        database.run("DELETE FROM steps WHERE number >= ?", {first});
        for (qsizetype number = first; number <= head.steps; ++number) {
            const QByteArray body = number == 0 ? encodeOpening(history.opening())
                                                : encodeRow(history.steps()[number - 1]);
            checksum = chained(checksum, body);
            added << Row{checksum, history.serialAfter(number)};
            database.run("INSERT INTO steps VALUES (?, ?, ?)",
                         {number, QString::fromUtf8(body), checksum});
        }
        head.checksum = head.checksumAfter(checksum);
        writeHead(database, head);
    });
    m_rows.resize(first);
    m_rows << added;
    m_waiting = head.waiting;
    m_fingerprint = head.checksum;
    m_inForce = head.inForce;
}

void SagaFile::store(const History& history) {
    claim();
    if (holds(history))
        return;
    const qsizetype first = isOldFormat() ? 0 : rowsThatHold(history);
    if (first == 0) {
        create(history);
        return;
    }
    Database database(m_path);
    write(database, history, first);
    m_stamp = stamp();
}

void SagaFile::copyTo(const QString& path) const {
    Database original(m_path);
    if (readHead(original).checksum != m_fingerprint)
        throw changedElsewhere();
    const QString draft = QFileInfo(path).absoluteFilePath() + ".new";
    QFile::remove(draft);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    original.run("VACUUM INTO ?", {draft});
    renameDurably(draft, path);
}

History readSaga(const QString& path) {
    History history;
    const SagaFile file(path, history);
    return history;
}

bool continues(const History& longer, const History& shorter) {
    const auto same = [](const Step& one, const Step& other) {
        return one.serial == other.serial || encodeStep(one) == encodeStep(other);
    };
    return longer.steps().size() >= shorter.steps().size() &&
           longer.opening() == shorter.opening() &&
           std::equal(shorter.steps().begin(), shorter.steps().end(), longer.steps().begin(), same);
}

} // namespace parma

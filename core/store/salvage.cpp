#include "store/salvage.h"

#include "model/refusal.h"
#include "model/text.h"
#include "store/page_scan.h"
#include "store/saga_json.h"
#include "store/saga_reader.h"
#include "store/saga_tables.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace parma {
namespace {

/// Runs `read`, and keeps what it had found when it met the damage.
void asFarAsItGoes(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError&) {
    } catch (const Refusal&) {
    }
}

QString lostName(const StoredRow& row) {
    const QJsonObject step = QJsonDocument::fromJson(row.body).object();
    return step["name"].isString()
               ? phrase(tr("%1, in round %2"), step["name"].toString(), step["round"].toInt())
               : tr("(unreadable)");
}

Remains readTables(const QString& path) {
    Database database(path);
    Remains remains;
    asFarAsItGoes([&] { remains.head = readHead(database); });
    asFarAsItGoes(
        [&] { forEachRow(database, [&](const StoredRow& row) { remains.rows << row; }); });
    return remains;
}

/// How many steps the file had. The head says, unless the rows show that its count has rotted.
int stepsStored(const Remains& remains, int sound) {
    Head head = remains.head;
    qint64 found = sound;
    for (const StoredRow& row : remains.rows) {
        if (row.number < 0 || row.number > INT_MAX)
            continue;
        head.steps = static_cast<int>(row.number);
        if (head.checksumAfter(row.checksum) == head.checksum)
            return std::max(head.steps, sound);
        if (row.number < remains.rows.size()) // a higher number may itself be the damage
            found = std::max(found, row.number);
    }
    const bool agrees = !head.checksum.isEmpty() && remains.head.inForce <= remains.head.steps;
    return std::max(static_cast<int>(found), agrees ? remains.head.steps : 0);
}

std::optional<Salvage> salvageFrom(const Remains& remains) {
    const Head& head = remains.head;
    const QList<StoredRow>& rows = remains.rows;

    // A checksum vouches for every row before it too, even one whose own checksum has rotted.
    qsizetype verified = 0;
    QString checksum;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        checksum = chained(checksum, rows[index].body);
        if (checksum == rows[index].checksum || head.checksumAfter(checksum) == head.checksum)
            verified = index + 1;
    }
    SagaReader reader;
    asFarAsItGoes([&] {
        for (const StoredRow& row : rows.first(verified))
            reader.add(row.body);
        reader.finish();
    });
    const qsizetype read = reader.rows();
    if (read == 0)
        return std::nullopt;

    const int sound = static_cast<int>(read) - 1;
    const bool sure = head.checksum == head.checksumAfter(rows.last().checksum) ||
                      head.checksum == head.checksumAfter(checksum);
    Salvage salvage{.history = reader.take(sure ? std::min(head.inForce, sound) : sound),
                    .identity = head.identity,
                    .stored = stepsStored(remains, sound),
                    .countIsSure = sure};
    constexpr int widestGap = 10'000;
    for (const StoredRow& row : rows.mid(read)) {
        const qint64 gap = row.number - read - salvage.lost.size();
        if (gap >= 0 && gap < widestGap && row.number <= salvage.stored)
            salvage.lost << QStringList(gap, lostName({})) << lostName(row);
    }
    return salvage;
}

} // namespace

Salvage salvage(const QString& path) {
    const QTemporaryDir folder;
    const QString copy = folder.filePath("saga");
    if (QFile original(path); !folder.isValid() || !original.copy(copy))
        throw SagaError(Fault::Unavailable,
                        phrase(tr("it cannot be read: %1"),
                               folder.isValid() ? original.errorString() : folder.errorString()));
    QFile::copy(path + "-journal", copy + "-journal");
    for (const QString& file : {copy, copy + "-journal"})
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);

    std::optional<Salvage> best = salvageFrom(readTables(copy)); // this rolls a journal back too
    if (QFile file(copy); (!best || !best->countIsSure || best->sound() < best->stored) &&
                          file.open(QIODevice::ReadOnly)) {
        auto scanned = salvageFrom(scanPages(file.readAll()));
        if (scanned && (!best || scanned->sound() >= best->sound()))
            best = std::move(scanned);
    }
    if (!best)
        throw SagaError(Fault::Unsound,
                        tr("nothing in it can be recovered: its opening state is damaged, or it is "
                           "no saga that this version of Parma can read"));
    return *best;
}

QString identityIn(const QString& path) {
    QString identity;
    asFarAsItGoes([&] {
        formatOf(path);
        Database database(path);
        identity = readHead(database).identity;
    });
    return identity;
}

QString summary(const Salvage& salvage) {
    const int sound = salvage.sound();
    const int round = salvage.history.saga().fight().clock.round;
    if (sound >= salvage.stored)
        return salvage.countIsSure
                   ? phrase(tr("Every step is sound, up to step %1. Nothing is missing."), sound)
                   : phrase(tr("Every step found is sound, up to step %1. The record of which "
                               "were undone is damaged, so all are in force."),
                            sound);
    const QString kept =
        sound == 0
            ? tr("Only the opening state is sound.")
            : phrase(tr("The saga is sound up to step %1, “%2”, which leaves it in round %3."),
                     sound, salvage.history.steps().last().name, round);
    return kept + ' ' +
           (sound + 1 == salvage.stored
                ? phrase(tr("Step %1 is missing."), salvage.stored)
                : phrase(tr("Steps %1 to %2 are missing."), sound + 1, salvage.stored));
}

} // namespace parma

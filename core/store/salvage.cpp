#include "store/salvage.h"

#include "model/refusal.h"
#include "model/text.h"
#include "store/saga_file.h"
#include "store/saga_json.h"
#include "store/saga_reader.h"
#include "store/saga_tables.h"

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

/// The first page holds only the header and the schema, which are the same in every saga.
void graftFirstPage(const QString& path) {
    constexpr int pageSize = 4096;
    constexpr int pageCountAt = 28; // then the free list; SQLite needs neither in order to read
    const SagaFile donor(path + ".donor", History(), SagaFile::Existing::Replace);
    QFile from(donor.path());
    QFile to(path);
    if (from.open(QIODevice::ReadOnly) && to.open(QIODevice::ReadWrite))
        to.write(from.read(pageSize).replace(pageCountAt, 12, QByteArray(12, '\0')));
}

QString lostName(const StoredRow& row) {
    const QJsonObject step = QJsonDocument::fromJson(row.body).object();
    return step["name"].isString()
               ? phrase(tr("%1, in round %2"), step["name"].toString(), step["round"].toInt())
               : tr("(unreadable)");
}

std::optional<Salvage> salvageCopy(const QString& path) {
    Database database(path);
    Head head;
    QList<StoredRow> rows;
    asFarAsItGoes([&] { head = readHead(database); });
    asFarAsItGoes([&] { forEachRow(database, [&](const StoredRow& row) { rows << row; }); });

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
                    .stored = std::max(head.steps, static_cast<int>(rows.size()) - 1),
                    .countIsSure = sure};
    for (const StoredRow& row : rows.mid(read))
        salvage.lost << lostName(row);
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

    std::optional<Salvage> best = salvageCopy(copy);
    if (!best || !best->countIsSure) {
        graftFirstPage(copy);
        if (auto grafted = salvageCopy(copy);
            grafted && (!best || grafted->countIsSure || grafted->sound() > best->sound()))
            best = std::move(grafted);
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

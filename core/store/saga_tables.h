#pragma once

#include "store/database.h"
#include "store/saga_json.h"

/// The tables of a saga file, and the checksums that tie their rows together.
namespace parma {

/// The one row of the table `head`.
struct Head {
    int steps = 0;
    int inForce = 0;
    QString checksum;
    QString identity; ///< empty in format 1
    QByteArray waiting;

    /// What `checksum` must be, given that of the last step.
    QString checksumAfter(const QString& lastStep) const;
};

/// Each covers the one before, so no row can be changed, dropped or moved unnoticed.
QString chained(const QString& previous, const QByteArray& body);

/// From the header alone, so that SQLite never touches another program's database.
int formatOf(const QString& path);

void createTables(Database& database);
void requireSoundTables(Database& database, int format);
Head readHead(Database& database);
void writeHead(Database& database, const Head& head);

struct StoredRow {
    qint64 number = 0;
    QByteArray body;
    QString checksum;
};

/// The opening, then each step, unchecked.
void forEachRow(Database& database, const std::function<void(const StoredRow&)>& use);

} // namespace parma

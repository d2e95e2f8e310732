#pragma once

#include "store/saga_tables.h"

namespace parma {

/// What was found of a saga's two tables, unchecked.
struct Remains {
    Head head;
    QList<StoredRow> rows; ///< in order, with gaps where they are lost
};

/// Reads every row straight from the pages that hold it. SQLite reaches a row only through the
/// header, the schema and the table's root, so it finds nothing once any of those is damaged.
Remains scanPages(const QByteArray& file);

} // namespace parma

#pragma once

#include "import/csv.h"
#include "import/imported.h"

/// Telling what the columns of a spell list hold.
namespace parma {

constexpr int columnKinds = static_cast<int>(Column::Description) + 1;

/// Its heading in an exported list. Most are also the key of a spell in a scenario.
QString columnKey(Column column);
Column columnHeaded(const QString& heading);
bool isHeader(const CsvRow& row);

/// For a list with no header.
SpellTable inferColumns(const QList<CsvRow>& rows);
/// Why spells cannot be read from these columns; empty if they can.
QString columnsFault(const QList<Column>& columns);

} // namespace parma

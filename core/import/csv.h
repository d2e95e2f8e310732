#pragma once

#include <QStringList>
#include <optional>

namespace parma {

struct CsvRow {
    int line = 0; ///< where it begins
    QStringList cells;
    bool unclosed = false; ///< a quotation mark in it is never closed
};

/// The rows that are not empty, up to `most`. A stray quotation mark costs only its own line.
QList<CsvRow> parseCsv(const QString& text, char separator, qsizetype most);

/// A whole number as a spreadsheet may format it: "+15", "15.00", "15,0" or "1.5E+01".
std::optional<int> wholeNumberIn(const QString& cell);

/// One line, with every cell quoted.
QByteArray csvLine(const QStringList& cells);

} // namespace parma

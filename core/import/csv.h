#pragma once

#include <QStringList>

namespace parma {

struct CsvRow {
    int line = 0; ///< where it begins
    QStringList cells;
    bool unclosed = false; ///< a quotation mark in it is never closed
};

/// The rows that are not empty, up to `most`. A stray quotation mark costs only its own line.
QList<CsvRow> parseCsv(const QString& text, char separator, qsizetype most);

/// One line, with every cell quoted.
QByteArray csvLine(const QStringList& cells);

} // namespace parma

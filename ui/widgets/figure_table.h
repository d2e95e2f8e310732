#pragma once

#include <QTableWidget>

namespace parma::ui {

/// A read-only table of plain text.
class FigureTable : public QTableWidget {
public:
    explicit FigureTable(const QString& name);

    /// Column `widest` takes the spare room.
    void setFigures(const QStringList& headings, const QList<QStringList>& rows, int widest = 0);
};

} // namespace parma::ui

#include "widgets/figure_table.h"

#include "theme/theme.h"

#include <QHeaderView>

namespace parma::ui {

FigureTable::FigureTable(const QString& name) {
    setAccessibleName(name);
    setFont(bodyFont(12));
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setMinimumSize(px(60), px(50));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(px(21));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(px(46));
    horizontalHeader()->setMaximumSectionSize(px(600));
    horizontalHeader()->setAccessibleName(name);
}

void FigureTable::setFigures(const QStringList& headings, const QList<QStringList>& rows,
                             int widest) {
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    setRowCount(static_cast<int>(rows.size()));
    for (int line = 0; line < rows.size(); ++line)
        for (int cell = 0; cell < headings.size(); ++cell)
            setItem(line, cell, new QTableWidgetItem(rows[line].value(cell)));
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (widest < headings.size())
        horizontalHeader()->setSectionResizeMode(widest, QHeaderView::Stretch);
}

} // namespace parma::ui

#pragma once

#include "charts/plot_view.h"

class QLabel;

namespace parma::ui {

class FigureTable;

/// A chart, and the table of its figures that a screen reader can read.
class ChartPane : public QWidget {
    Q_OBJECT

public:
    /// `tableSize` is the table's width or, where it is under the chart, its height.
    ChartPane(const QString& name, int tableSize, Qt::Orientation beside = Qt::Horizontal);

    void plot(const Plot& plot);
    FigureTable* table() const { return m_table; }
    /// A second table, as wide as the first and beside it.
    FigureTable* addTable(const QString& name);
    /// Shows words in place of the chart.
    void say(const QString& text);

protected:
    /// With no chart beside it, the table takes the room.
    void setTableWidth(FigureTable* table, int width);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void drawPlot();

    Plot m_plot;
    QWidget* m_view; ///< null in a build with no charts
    FigureTable* m_table;
    FigureTable* m_secondTable = nullptr;
    QLabel* m_message;
};

} // namespace parma::ui

#pragma once

#include <QWidget>

class QAbstractAxis;
class QAbstractSeries;
class QChartView;
class QLabel;
class QValueAxis;

namespace parma::ui {

class FigureTable;

/// A chart, and the table of its figures that a screen reader can read.
class ChartPane : public QWidget {
    Q_OBJECT
public:
    /// `tableSize` is the table's width or, where it is under the chart, its height.
    ChartPane(const QString& name, int tableSize, Qt::Orientation beside = Qt::Horizontal);

    /// Takes the series and both axes, in place of the last ones.
    void plot(const QList<QAbstractSeries*>& series, QAbstractAxis* across, QAbstractAxis* up,
              bool legend = false);
    FigureTable* table() const { return m_table; }
    /// A second table, as wide as the first and beside it.
    FigureTable* addTable(const QString& name);
    /// Shows words in place of the chart.
    void say(const QString& text);

private:
    QChartView* m_view;
    FigureTable* m_table;
    FigureTable* m_secondTable = nullptr;
    QLabel* m_message;
};

QValueAxis* numberAxis(double highest, int interval, const QString& format = "%d");

} // namespace parma::ui

#pragma once

#include "desk/desk.h"

#include <QTimer>
#include <QWidget>

class QAbstractAxis;
class QAbstractSeries;
class QChart;
class QChartView;
class QLabel;
class QValueAxis;

namespace parma::ui {

class FigureTable;

/// A chart, and the table of its figures that a screen reader can read.
class ChartPane : public QWidget {
    Q_OBJECT
public:
    ChartPane(const QString& name, int tableWidth, Qt::Orientation beside = Qt::Horizontal);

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

/// A panel that draws itself afresh after any change: once, and only while it can be seen.
class LivePanel : public QWidget {
    Q_OBJECT
public:
    explicit LivePanel(Desk& shared);

protected:
    virtual void redraw() = 0;
    void redrawSoon();
    void showEvent(QShowEvent* event) override;

    /// A box that chooses the selection's target, and follows it.
    QComboBox* targetBox();
    /// The one aimed at or, failing that, an enemy of the caster.
    const Combatant* likelyTarget() const;

    Desk& desk;

private:
    QTimer m_soon;
};

} // namespace parma::ui

#pragma once

#include "charts/chart_pane.h"

#include <QColor>
#include <QStringList>

namespace parma::ui {

/// One colour of a chart, with a value for each category. A line skips those that are not numbers.
struct Plotted {
    QString name; ///< with none, it is not in the legend
    QColor colour;
    QList<double> values;
    bool earlier = false; ///< it is there for comparison
};

/// A chart and its table, as plain values.
struct Figures {
    enum class Shape {
        Bars,    ///< stacked, and lying
        Ranking, ///< the same, with a bar for each row of the table
        Columns, ///< stacked
        Lines,   ///< one for each row of the table
    };

    QString message; ///< in place of both
    QString caption; ///< what the figures are, where the headings cannot say
    Shape shape = Shape::Bars;
    bool inPercent = true;
    QStringList categories; ///< columns and lines are numbered instead
    int firstNumber = 1;
    QList<Plotted> plotted;
    QStringList headings;
    QList<QStringList> rows;
};

/// Where there is a bar or a line for each row, it draws those of the rows in sight, so that it
/// stays readable however many there are.
class FigureChart : public ChartPane {
public:
    explicit FigureChart(const QString& name);

    void present(const Figures& figures);

private:
    void draw();
    void drawBars(qsizetype first, qsizetype count);
    void drawLines(qsizetype first, qsizetype count);

    Figures m_figures;
};

} // namespace parma::ui

#include "charts/figure_chart.h"

#include "theme/theme.h"
#include "widgets/figure_table.h"

#include <QScrollBar>

#include <algorithm>
#include <array>
#include <cmath>

namespace parma::ui {
namespace {

double highestOf(const Figures& figures) {
    double highest = 0;
    for (qsizetype index = 0; index < figures.categories.size(); ++index) {
        std::array<double, 2> stacks{};
        for (const Plotted& each : figures.plotted) {
            double& stack = stacks[each.earlier ? 1 : 0];
            stack = each.values[index] + (figures.shape == Figures::Shape::Lines ? 0 : stack);
            highest = std::fmax(highest, stack);
        }
    }
    return highest;
}

/// 1, 2, 5, 10, 20...
int intervalFor(double span, int mostTicks) {
    int interval = 1;
    for (int step = 0; span > 1.0 * mostTicks * interval; ++step)
        interval = step % 3 == 1 ? interval * 5 / 2 : interval * 2;
    return interval;
}

Plot::Axis countingAxis(const Figures& figures, double margin) {
    const auto count = static_cast<double>(figures.categories.size());
    return {figures.firstNumber - margin, figures.firstNumber + count - 1 + margin,
            intervalFor(count, 12), false, margin == 0};
}

Plot::Axis valueAxis(const Figures& figures) {
    const double highest = std::max(1.0, highestOf(figures) - 1e-6);
    const int interval = intervalFor(highest, 5);
    return {0, interval * std::ceil(highest / interval), interval, figures.inPercent};
}

} // namespace

FigureChart::FigureChart(const QString& name) : ChartPane(name, 300) {
    connect(table()->verticalScrollBar(), &QScrollBar::valueChanged, this, &FigureChart::draw);
    connect(table()->verticalScrollBar(), &QScrollBar::rangeChanged, this, &FigureChart::draw,
            Qt::QueuedConnection);
}

void FigureChart::present(const Figures& figures) {
    m_figures = figures;
    if (!figures.message.isEmpty()) {
        say(figures.message);
        return;
    }
    const int columns = static_cast<int>(figures.headings.size());
    const bool hasLines = figures.shape == Figures::Shape::Lines;
    setTableWidth(table(), px(std::min(hasLines ? 380 : 450,
                                       130 + (figures.inPercent ? 85 : 50) * (columns - 1))));
    table()->setFigures(figures.headings, figures.rows, hasLines ? columns : 0);
    draw();
}

void FigureChart::draw() {
    if (!m_figures.message.isEmpty() || m_figures.rows.isEmpty())
        return;
    const QScrollBar* scroll = table()->verticalScrollBar();
    const qsizetype rows = m_figures.rows.size();
    const qsizetype count = std::max<qsizetype>(1, rows - scroll->maximum());
    const qsizetype first = std::min<qsizetype>(scroll->value(), rows - count);
    if (m_figures.shape == Figures::Shape::Lines)
        drawLines(first, count);
    else if (m_figures.shape == Figures::Shape::Ranking)
        drawBars(first, count);
    else
        drawBars(0, m_figures.categories.size());
}

void FigureChart::drawBars(qsizetype first, qsizetype count) {
    const bool lying = m_figures.shape != Figures::Shape::Columns;
    // Lying bars are counted from the bottom.
    const auto inOrder = [&](const auto& all) {
        auto some = all.mid(first, count);
        if (lying)
            std::ranges::reverse(some);
        return some;
    };
    Plot bars = lying ? Plot{valueAxis(m_figures), {.names = inOrder(m_figures.categories)}}
                      : Plot{countingAxis(m_figures, 0.5), valueAxis(m_figures)};
    for (const bool earlier : {lying, !lying}) {
        QList<Plot::Layer> stack;
        for (const Plotted& each : std::as_const(m_figures.plotted))
            if (each.earlier == earlier)
                stack << Plot::Layer{each.name, each.colour,
                                     QList<double>(lying ? 0 : m_figures.firstNumber, 0.0) +
                                         inOrder(each.values)};
        if (!stack.isEmpty())
            bars.stacks.append(stack);
    }
    plot(bars);
}

void FigureChart::drawLines(qsizetype first, qsizetype count) {
    Plot lines{countingAxis(m_figures, 0), valueAxis(m_figures)};
    // Or a line on the edge is cut in half.
    lines.up.lowest = -0.03 * lines.up.highest;
    lines.up.highest *= 1.03;
    for (const Plotted& each : m_figures.plotted.mid(first, count)) {
        Plot::Line line{each.name,
                        each.earlier ? QPen(each.colour, 1.5, Qt::DashLine) : QPen(each.colour, 2)};
        for (int index = 0; index < each.values.size(); ++index)
            if (!std::isnan(each.values[index]))
                line.points << QPointF(m_figures.firstNumber + index, each.values[index]);
        lines.lines << line;
    }
    plot(lines);
}

} // namespace parma::ui

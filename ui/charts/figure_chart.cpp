#include "charts/figure_chart.h"

#include "theme/theme.h"
#include "widgets/figure_table.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QFontMetrics>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScrollBar>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <QGraphicsLayout>
#include <algorithm>
#include <array>
#include <cmath>

namespace parma::ui {
namespace {

/// Qt Charts reads HTML. The end of a name often tells it from the next.
QString chartLabel(const QString& text) {
    return QFontMetrics(bodyFont(11)).elidedText(text, Qt::ElideMiddle, px(110)).toHtmlEscaped();
}

QBarCategoryAxis* categoryAxis(const QStringList& categories) {
    QStringList labels;
    for (const QString& category : categories) {
        QString label = chartLabel(category);
        while (labels.contains(label)) // the axis would drop it
            label += QChar(0x200B);
        labels << label;
    }
    auto* axis = new QBarCategoryAxis;
    axis->append(labels);
    return axis;
}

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

QValueAxis* countingAxis(const Figures& figures) {
    const auto count = static_cast<double>(figures.categories.size());
    return numberAxis(figures.firstNumber + count - 1, intervalFor(count, 12));
}

void finishLegend(const QChart& chart) {
    for (QLegendMarker* marker : chart.legend()->markers())
        marker->setVisible(!marker->label().isEmpty());
    // At once, or it blinks as the figures firm up.
    chart.layout()->activate();
    chart.legend()->layout()->activate();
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
    table()->setFixedWidth(
        px(std::min(hasLines ? 380 : 450, 130 + (figures.inPercent ? 85 : 50) * (columns - 1))));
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

QValueAxis* FigureChart::valueAxis() const {
    const double highest = std::max(1.0, highestOf(m_figures) - 1e-6);
    const int interval = intervalFor(highest, 5);
    return numberAxis(interval * std::ceil(highest / interval), interval,
                      m_figures.inPercent ? "%d%%" : "%d");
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
    QList<QAbstractSeries*> stacks;
    for (const bool earlier : {lying, !lying}) {
        if (std::ranges::count(m_figures.plotted, earlier, &Plotted::earlier) == 0)
            continue;
        QAbstractBarSeries* stack = nullptr;
        if (lying)
            stack = new QHorizontalStackedBarSeries;
        else
            stack = new QStackedBarSeries;
        stack->setBarWidth(0.75);
        for (const Plotted& each : std::as_const(m_figures.plotted)) {
            if (each.earlier != earlier)
                continue;
            auto* set = new QBarSet(chartLabel(each.name), stack);
            if (!lying) // a column stands at its index
                set->append(QList<double>(m_figures.firstNumber, 0.0));
            set->append(inOrder(each.values));
            set->setBrush(each.colour);
            set->setPen(QPen(theme().panel, 1));
            stack->append(set);
        }
        stacks << stack;
    }
    QValueAxis* values = valueAxis();
    const double highest = values->max();
    if (lying) {
        plot(stacks, values, categoryAxis(inOrder(m_figures.categories)), true);
    } else {
        QValueAxis* numbers = countingAxis(m_figures);
        const double last = numbers->max();
        plot(stacks, numbers, values, true);
        numbers->setRange(m_figures.firstNumber - 0.5, last + 0.5);
        numbers->setGridLineVisible(false);
    }
    values->setRange(0, highest);
    finishLegend(*stacks.first()->chart());
}

void FigureChart::drawLines(qsizetype first, qsizetype count) {
    QList<QAbstractSeries*> lines;
    for (const Plotted& each : m_figures.plotted.mid(first, count)) {
        auto* line = new QLineSeries;
        for (int index = 0; index < each.values.size(); ++index)
            if (!std::isnan(each.values[index]))
                line->append(m_figures.firstNumber + index, each.values[index]);
        line->setName(chartLabel(each.name));
        line->setPen(each.earlier ? QPen(each.colour, 1.5, Qt::DashLine) : QPen(each.colour, 2));
        lines << line;
    }
    QValueAxis* values = valueAxis();
    const double highest = values->max();
    QValueAxis* numbers = countingAxis(m_figures);
    const double last = numbers->max();
    plot(lines, numbers, values, true);
    numbers->setRange(m_figures.firstNumber, last);
    values->setRange(-0.03 * highest, 1.03 * highest); // or a line on the edge is cut in half
    finishLegend(*lines.first()->chart());
}

} // namespace parma::ui

#include "charts/plot_view.h"

#ifdef PARMA_CHARTS

#include "theme/theme.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace parma::ui {
namespace {

/// Qt Charts reads HTML. The end of a name often tells it from the next.
QString chartLabel(const QString& text) {
    return QFontMetrics(bodyFont(11)).elidedText(text, Qt::ElideMiddle, px(150)).toHtmlEscaped();
}

QAbstractAxis* axisOf(const Plot::Axis& given) {
    if (given.names.isEmpty()) {
        auto* axis = new QValueAxis;
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(given.interval);
        axis->setLabelFormat(given.inPercent ? "%d%%" : "%d");
        return axis;
    }
    QStringList labels;
    for (const QString& name : given.names) {
        QString label = chartLabel(name);
        while (labels.contains(label)) // the axis would drop it
            label += QChar(0x200B);
        labels << label;
    }
    auto* axis = new QBarCategoryAxis;
    axis->append(labels);
    return axis;
}

QAbstractSeries* seriesOf(const Plot::Line& line) {
    const auto through = [](const QList<QPointF>& points, QObject* parent) {
        auto* series = new QLineSeries(parent);
        series->append(points);
        return series;
    };
    if (line.below.isEmpty()) {
        QLineSeries* series = through(line.points, nullptr);
        series->setName(chartLabel(line.name));
        series->setPen(line.pen);
        return series;
    }
    auto* area = new QAreaSeries;
    area->setLowerSeries(through(line.below, area));
    area->setUpperSeries(through(line.points, area));
    area->setName(chartLabel(line.name));
    area->setBrush(line.fill);
    area->setPen(line.pen);
    return area;
}

QAbstractSeries* seriesOf(const QList<Plot::Layer>& layers, const Plot& plot) {
    QAbstractBarSeries* stack = nullptr;
    if (plot.up.names.isEmpty())
        stack = new QStackedBarSeries;
    else
        stack = new QHorizontalStackedBarSeries;
    stack->setBarWidth(0.75);
    stack->setLabelsVisible(plot.numbered);
    for (const Plot::Layer& layer : layers) {
        auto* set = new QBarSet(chartLabel(layer.name), stack);
        set->append(layer.values);
        set->setBrush(layer.colour);
        set->setPen(QPen(theme().panel, plot.numbered ? 2 : 1));
        set->setLabelFont(bodyFont(12, true));
        set->setLabelColor(theme().onParma);
        stack->append(set);
    }
    return stack;
}

} // namespace

QWidget* newPlotView() {
    auto* view = new QChartView;
    QChart* chart = view->chart();
    chart->setBackgroundVisible(false);
    chart->setMargins({0, px(2), px(4), 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setAlignment(Qt::AlignRight);
    chart->legend()->setFont(bodyFont(11));
    chart->legend()->setLabelColor(theme().text);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(theme().panel);
    return view;
}

void drawPlot(QWidget& view, const Plot& plot) {
    QChart* chart = static_cast<QChartView&>(view).chart();
    chart->removeAllSeries();
    for (QAbstractAxis* old : chart->axes()) {
        chart->removeAxis(old);
        delete old;
    }
    QAbstractAxis* across = axisOf(plot.across);
    QAbstractAxis* up = axisOf(plot.up);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    };
    for (const Plot::Line& line : plot.lines)
        add(seriesOf(line));
    for (const QList<Plot::Layer>& stack : plot.stacks)
        add(seriesOf(stack, plot));
    for (const auto& [axis, given] : {std::pair{across, plot.across}, {up, plot.up}}) {
        if (given.names.isEmpty())
            axis->setRange(given.lowest, given.highest);
        axis->setLabelsFont(bodyFont(11));
        axis->setLabelsColor(theme().muted);
        axis->setLineVisible(false);
        axis->setGridLineColor(theme().border);
        axis->setGridLineVisible(given.grid && given.names.isEmpty());
        axis->setTruncateLabels(false);
    }
    chart->legend()->setVisible(!plot.numbered);
    for (QLegendMarker* marker : chart->legend()->markers())
        marker->setVisible(!marker->label().isEmpty());
    // At once, or it blinks as the figures firm up.
    chart->layout()->activate();
    chart->legend()->layout()->activate();
}

} // namespace parma::ui

#else

namespace parma::ui {

QWidget* newPlotView() {
    return nullptr;
}

void drawPlot(QWidget& /*view*/, const Plot& /*plot*/) {}

} // namespace parma::ui

#endif

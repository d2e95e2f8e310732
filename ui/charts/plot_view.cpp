#include "charts/plot_view.h"

#ifdef PARMA_CHARTS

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
QString chartLabel(const QString& text, const QFont& font, int widest) {
    return QFontMetrics(font).elidedText(text, Qt::ElideMiddle, widest).toHtmlEscaped();
}

QAbstractAxis* axisOf(const Plot::Axis& given, const PlotLook& look) {
    if (given.names.isEmpty()) {
        auto* axis = new QValueAxis;
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(given.interval);
        axis->setLabelFormat(given.inPercent ? "%d%%" : "%d");
        return axis;
    }
    QStringList labels;
    for (const QString& name : given.names) {
        QString label = chartLabel(name, look.labels, look.widestOnAxis);
        while (labels.contains(label)) // the axis would drop it
            label += QChar(0x200B);
        labels << label;
    }
    auto* axis = new QBarCategoryAxis;
    axis->append(labels);
    return axis;
}

QAbstractSeries* seriesOf(const Plot::Line& line, const PlotLook& look) {
    const auto through = [](const QList<QPointF>& points, QObject* parent) {
        auto* series = new QLineSeries(parent);
        series->append(points);
        return series;
    };
    if (line.below.isEmpty()) {
        QLineSeries* series = through(line.points, nullptr);
        series->setName(chartLabel(line.name, look.labels, look.widestInLegend));
        series->setPen(line.pen);
        return series;
    }
    auto* area = new QAreaSeries;
    area->setLowerSeries(through(line.below, area));
    area->setUpperSeries(through(line.points, area));
    area->setName(chartLabel(line.name, look.labels, look.widestInLegend));
    area->setBrush(line.fill);
    area->setPen(line.pen);
    return area;
}

QAbstractSeries* seriesOf(const QList<Plot::Layer>& layers, const Plot& plot,
                          const PlotLook& look) {
    QAbstractBarSeries* stack = nullptr;
    if (plot.up.names.isEmpty())
        stack = new QStackedBarSeries;
    else
        stack = new QHorizontalStackedBarSeries;
    stack->setBarWidth(0.75);
    stack->setLabelsVisible(plot.numbered);
    for (const Plot::Layer& layer : layers) {
        auto* set = new QBarSet(chartLabel(layer.name, look.labels, look.widestInLegend), stack);
        set->append(layer.values);
        set->setBrush(layer.colour);
        set->setPen(QPen(look.colours.panel, plot.numbered ? 2 : 1));
        set->setLabelFont(look.figures);
        set->setLabelColor(look.colours.onParma);
        stack->append(set);
    }
    return stack;
}

QWidget* newPlotView(const PlotLook& look) {
    auto* view = new QChartView;
    QChart* chart = view->chart();
    chart->setBackgroundVisible(false);
    chart->setMargins(look.margins);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setAlignment(Qt::AlignRight);
    chart->legend()->setFont(look.labels);
    chart->legend()->setLabelColor(look.colours.text);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(look.colours.panel);
    return view;
}

void drawPlot(QWidget& view, const Plot& plot, const PlotLook& look) {
    QChart* chart = static_cast<QChartView&>(view).chart();
    chart->removeAllSeries();
    for (QAbstractAxis* old : chart->axes()) {
        chart->removeAxis(old);
        delete old;
    }
    QAbstractAxis* across = axisOf(plot.across, look);
    QAbstractAxis* up = axisOf(plot.up, look);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    };
    for (const Plot::Line& line : plot.lines)
        add(seriesOf(line, look));
    for (const QList<Plot::Layer>& stack : plot.stacks)
        add(seriesOf(stack, plot, look));
    for (const auto& [axis, given] : {std::pair{across, plot.across}, {up, plot.up}}) {
        if (given.names.isEmpty())
            axis->setRange(given.lowest, given.highest);
        axis->setLabelsFont(look.labels);
        axis->setLabelsColor(look.colours.muted);
        axis->setLineVisible(false);
        axis->setGridLineColor(look.colours.border);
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

} // namespace

const Plotter* parmaPlotter() {
    static const Plotter plotter{newPlotView, drawPlot};
    return &plotter;
}

} // namespace parma::ui

#else

const parma::ui::Plotter* parma::ui::parmaPlotter() {
    return nullptr;
}

#endif

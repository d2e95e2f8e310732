#include "charts/chart_pane.h"

#include "theme/theme.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QValueAxis>

namespace parma::ui {

ChartPane::ChartPane(const QString& name, int tableSize, Qt::Orientation beside)
    : m_view(new QChartView), m_table(new FigureTable(phrase(tr("%1: the figures"), name))),
      m_message(wrapped(mutedLabel())) {
    QChart* chart = m_view->chart();
    chart->setBackgroundVisible(false);
    chart->setMargins({0, px(2), px(4), 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setAlignment(Qt::AlignRight);
    chart->legend()->setFont(bodyFont(11));
    chart->legend()->setLabelColor(theme().text);
    m_view->setAccessibleName(name);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setBackgroundBrush(theme().panel);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setMinimumSize(px(120), px(60));
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_message->setAlignment(Qt::AlignCenter);
    const QList<Piece> pieces{Grow{m_message}, Grow{m_view}, m_table};
    if (beside == Qt::Horizontal) {
        m_table->setFixedWidth(px(tableSize));
        m_table->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        setLayout(row(pieces));
    } else {
        m_table->setFixedHeight(px(tableSize));
        setLayout(column(pieces));
    }
    say({});
}

FigureTable* ChartPane::addTable(const QString& name) {
    m_secondTable = new FigureTable(phrase(tr("%1: the figures"), name));
    m_secondTable->setFixedWidth(m_table->minimumWidth());
    m_secondTable->setSizePolicy(m_table->sizePolicy());
    layout()->addWidget(m_secondTable);
    return m_secondTable;
}

void ChartPane::plot(const QList<QAbstractSeries*>& series, QAbstractAxis* across,
                     QAbstractAxis* up, bool legend) {
    QChart* chart = m_view->chart();
    chart->removeAllSeries();
    for (QAbstractAxis* old : chart->axes()) {
        chart->removeAxis(old);
        delete old;
    }
    chart->legend()->setVisible(legend);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    for (QAbstractSeries* each : series) {
        chart->addSeries(each);
        each->attachAxis(across);
        each->attachAxis(up);
    }
    for (QAbstractAxis* axis : {across, up}) {
        axis->setLabelsFont(bodyFont(11));
        axis->setLabelsColor(theme().muted);
        axis->setLineVisible(false);
        axis->setGridLineColor(theme().border);
        axis->setGridLineVisible(axis->type() == QAbstractAxis::AxisTypeValue);
        axis->setTruncateLabels(false);
    }
    m_message->hide();
    m_view->show();
    m_table->show();
    if (m_secondTable)
        m_secondTable->show();
}

void ChartPane::say(const QString& text) {
    m_message->setText(text);
    m_message->show();
    m_view->hide();
    m_table->hide();
    if (m_secondTable)
        m_secondTable->hide();
}

QValueAxis* numberAxis(double highest, int interval, const QString& format) {
    auto* axis = new QValueAxis;
    axis->setRange(0, highest);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(interval);
    axis->setLabelFormat(format);
    return axis;
}

} // namespace parma::ui

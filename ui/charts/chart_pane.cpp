#include "charts/chart_pane.h"

#include "desk/module.h"
#include "model/text.h"
#include "theme/theme.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"

#include <QResizeEvent>

namespace parma::ui {
namespace {

const Plotter* plotter() {
    static const auto entry = PARMA_ENTRY("charts", parmaPlotter);
    return entry == nullptr ? nullptr : entry();
}

constexpr int widestName = 150;

/// Qt Charts cuts an axis off at two fifths of what the legend leaves.
int widestOnAxis(int width) {
    return std::clamp((width - px(120)) * 2 / 5, px(40), px(widestName));
}

PlotLook lookIn(int width) {
    return {theme(),        bodyFont(11),       bodyFont(12, true), {0, px(2), px(4), 0},
            px(widestName), widestOnAxis(width)};
}

} // namespace

ChartPane::ChartPane(const QString& name, int tableSize, Qt::Orientation beside)
    : m_view(plotter() ? plotter()->newView(lookIn(0)) : nullptr),
      m_table(new FigureTable(phrase(tr("%1: the figures"), name))),
      m_message(wrapped(mutedLabel())) {
    m_message->setAlignment(Qt::AlignCenter);
    QList<Piece> pieces{Grow{m_message}};
    if (m_view) {
        m_view->setAccessibleName(name);
        m_view->installEventFilter(this);
        m_view->setFocusPolicy(Qt::NoFocus);
        m_view->setMinimumSize(px(120), px(60));
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        pieces << Grow{m_view} << m_table;
    } else {
        pieces << Grow{m_table, 4};
    }
    if (beside == Qt::Horizontal) {
        setTableWidth(m_table, px(tableSize));
        setLayout(row(pieces));
    } else {
        m_table->setFixedHeight(px(tableSize));
        setLayout(column(pieces));
    }
    say({});
}

void ChartPane::setTableWidth(FigureTable* table, int width) {
    table->setSizePolicy(m_view ? QSizePolicy::Fixed : QSizePolicy::Expanding,
                         QSizePolicy::Ignored);
    table->setMinimumWidth(width);
    table->setMaximumWidth(m_view ? width : QWIDGETSIZE_MAX);
}

FigureTable* ChartPane::addTable(const QString& name) {
    m_secondTable = new FigureTable(phrase(tr("%1: the figures"), name));
    setTableWidth(m_secondTable, m_table->minimumWidth());
    static_cast<QBoxLayout*>(layout())->addWidget(m_secondTable, m_view ? 0 : 4);
    return m_secondTable;
}

void ChartPane::plot(const Plot& plot) {
    if (m_view) {
        m_plot = plot;
        drawPlot();
        m_message->hide();
        m_view->show();
    } else {
        m_message->setText(tr("This build has no charts, and shows their figures."));
    }
    m_table->show();
    if (m_secondTable)
        m_secondTable->show();
}

void ChartPane::drawPlot() {
    plotter()->draw(*m_view, m_plot, lookIn(m_view->width()));
}

bool ChartPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Resize || m_plot.up.names.isEmpty())
        return false;
    const QSize before = static_cast<QResizeEvent*>(event)->oldSize();
    if (!before.isValid() || widestOnAxis(before.width()) != widestOnAxis(m_view->width()))
        drawPlot();
    return false;
}

void ChartPane::say(const QString& text) {
    m_message->setText(text);
    m_message->show();
    for (QWidget* each : QList<QWidget*>{m_view, m_table, m_secondTable})
        if (each)
            each->hide();
}

} // namespace parma::ui

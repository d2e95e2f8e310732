#include "charts/charts.h"
#include "charts/live_panel.h"
#include "charts/rebuild_lines.h"
#include "rings/rings.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace parma::ui {
namespace {

constexpr int namesWidth = 176;
constexpr int roundWidth = 46;
constexpr int sunWidth = 58;
constexpr int roundsHeight = 20;
constexpr int mostRounds = 20;

int rebuildLineHeight(qsizetype lines) {
    return px(lines <= 2 ? 46 : 36);
}

/// A table, so that a screen reader reads it: a row for each magus, with his name and then a bar
/// for each round. The sun has a column between two rounds.
class RebuildTable : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::RebuildTable)

public:
    RebuildTable();
    void plot(const RebuildLines& chart);

private:
    class Painter;
    struct Column {
        qsizetype round = 0; ///< among the chart's
        bool isSun = false;
    };

    QString outlookOf(const RebuildLine& line) const;
    void addColumn(Column column, const QString& heading, const QColor& ink);
    void paintCell(QPainter& painter, const QRect& cell, const QModelIndex& index) const;
    void paintBar(QPainter& painter, const QRect& cell, const ParmaLevels& levels, int round) const;

    RebuildLines m_chart;
    QList<Column> m_columns; ///< after the names
    int m_highest = 1;
};

class RebuildTable::Painter : public QStyledItemDelegate {
public:
    explicit Painter(RebuildTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        m_table.paintCell(*painter, option.rect, index);
        if (option.state & QStyle::State_HasFocus)
            paintBox(*painter, option.rect, 4, Qt::transparent, theme().text);
    }

private:
    RebuildTable& m_table;
};

RebuildTable::RebuildTable() {
    setAccessibleName(tr("Parma levels, round by round"));
    setItemDelegate(new Painter(*this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    verticalHeader()->hide();
    horizontalHeader()->setAccessibleName(tr("Rounds"));
    horizontalHeader()->setFixedHeight(px(roundsHeight));
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setFont(bodyFont(11));
}

QString RebuildTable::outlookOf(const RebuildLine& line) const {
    return line.wholeAfter ? phrase(tr("whole after round %1"), *line.wholeAfter)
                           : tr("not whole, as things stand");
}

void RebuildTable::addColumn(Column column, const QString& heading, const QColor& ink) {
    m_columns << column;
    const int index = static_cast<int>(m_columns.size());
    setColumnCount(index + 1);
    setHorizontalHeaderItem(index, new QTableWidgetItem(heading));
    horizontalHeaderItem(index)->setForeground(ink);
    horizontalHeaderItem(index)->setFont(bodyFont(11, ink != theme().muted));
    horizontalHeader()->setSectionResizeMode(index, column.isSun ? QHeaderView::Fixed
                                                                 : QHeaderView::Stretch);
    if (column.isSun)
        setColumnWidth(index, px(sunWidth));

    const int round = m_chart.rounds[column.round].round;
    const QString when =
        round == m_chart.now
            ? tr("now")
            : phrase(round < m_chart.now ? tr("round %1") : tr("round %1, forecast"), round);
    for (int line = 0; line < rowCount(); ++line) {
        const ParmaLevels& levels = m_chart.lines[line].levels[column.round];
        QString words = phrase(tr("%1, %2: %3 of %4 levels stand"), m_chart.lines[line].name, when,
                               levels.own + levels.lent, levels.planned);
        if (levels.lent > 0)
            words = phrase(tr("%1, %2 of them lent"), words, levels.lent);
        if (column.isSun)
            words = phrase(tr("After round %1, %2: every Parma dissolves"), round, heading);
        setItem(line, index, new QTableWidgetItem(words));
        item(line, index)->setToolTip(tooltipText(words));
    }
}

void RebuildTable::plot(const RebuildLines& chart) {
    if (chart == m_chart)
        return;
    const QPoint current(currentColumn(), currentRow());
    m_chart = chart;
    m_columns.clear();
    m_highest = 1;
    setColumnCount(1);
    setRowCount(static_cast<int>(chart.lines.size()));
    setHorizontalHeaderLabels({tr("Levels standing in round")});
    horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeaderItem(0)->setForeground(theme().muted);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, px(namesWidth));
    for (int index = 0; index < rowCount(); ++index) {
        const RebuildLine& line = chart.lines[index];
        setRowHeight(index, rebuildLineHeight(rowCount()));
        setItem(index, 0, new QTableWidgetItem(phrase("%1, %2", line.name, outlookOf(line))));
        item(index, 0)->setToolTip(tooltipText(item(index, 0)->text()));
        for (const ParmaLevels& levels : line.levels)
            m_highest = std::max(m_highest, levels.planned);
    }
    for (qsizetype index = 0; index < chart.rounds.size(); ++index) {
        const auto& [round, sun] = chart.rounds[index];
        const bool now = round == chart.now;
        addColumn({index, false}, now ? tr("now") : numberText(round),
                  now ? theme().text : theme().muted);
        if (sun)
            addColumn({index, true}, *sun == SunEvent::Sunset ? tr("sunset") : tr("sunrise"),
                      theme().spell);
    }
    setCurrentCell(current.y(), current.x());
}

void RebuildTable::paintCell(QPainter& painter, const QRect& cell, const QModelIndex& index) const {
    const RebuildLine& line = m_chart.lines[index.row()];
    if (index.column() == 0) {
        const QRect name(cell.left() + px(4), cell.bottom() - px(32), cell.width() - px(8), px(17));
        paintText(painter, name, line.name, bodyFont(13, true), theme().text);
        paintText(painter, name.translated(0, px(15)), outlookOf(line), bodyFont(11),
                  line.wholeAfter ? theme().muted : theme().warning);
    } else if (const Column& column = m_columns[index.column() - 1]; column.isSun) {
        painter.fillRect(cell.center().x(), cell.top(), px(2), cell.height(), theme().spell);
    } else {
        paintBar(painter, cell, line.levels[column.round], m_chart.rounds[column.round].round);
    }
}

void RebuildTable::paintBar(QPainter& painter, const QRect& cell, const ParmaLevels& levels,
                            int round) const {
    if (round == m_chart.now)
        painter.fillRect(cell, theme().card);
    const QRectF room = cell.adjusted(px(3), px(16), -px(3), -px(1));
    const auto block = [&](int from, int height) {
        const double unit = room.height() / m_highest;
        return QRectF(room.left(), room.bottom() - (from + height) * unit, room.width(),
                      height * unit);
    };
    const bool ahead = round > m_chart.now;
    const auto colourOf = [&](RingStyle style) {
        return faded(ringColour(style), ahead ? 0.58 : 1);
    };
    painter.fillRect(block(0, levels.planned), faded(theme().muted, 0.12));
    painter.fillRect(block(0, levels.own), colourOf(RingStyle::Parma));
    painter.fillRect(block(levels.own, levels.lent), colourOf(RingStyle::Lent));
    const QString figure =
        levels.lent > 0 ? phrase("%1+%2", levels.own, levels.lent) : numberText(levels.own);
    const QRectF above(cell.left(), block(0, levels.planned).top() - px(14), cell.width(), px(14));
    paintText(painter, above, figure, bodyFont(11, !ahead), theme().text, Qt::AlignHCenter);
}

class RebuildChart : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::RebuildChart)

public:
    explicit RebuildChart(Desk& shared) : LivePanel(shared) {
        setLayout(column({Grow{m_nothing}, Grow{m_table}}, 0));
    }

private:
    void redraw() override {
        const int room = (width() - px(namesWidth + sunWidth)) / px(roundWidth);
        const RebuildLines chart =
            rebuildLines(desk.session.history(), std::clamp(room, 2, mostRounds));
        m_table->plot(chart);
        m_table->setVisible(!chart.lines.isEmpty());
        m_nothing->setVisible(chart.lines.isEmpty());
    }
    void resizeEvent(QResizeEvent* /*event*/) override { redrawSoon(); }

    QLabel* m_nothing = wrapped(mutedLabel(
        tr("Nobody is rebuilding. When a shell falls, this shows when it will be back.")));
    RebuildTable* m_table = new RebuildTable;
};

} // namespace

QWidget* rebuildChart(Desk& desk) {
    return new RebuildChart(desk);
}

int rebuildChartHeight(const Fight& fight) {
    const qsizetype lines = rebuilders(fight).size();
    return px(roundsHeight) + std::max(1, static_cast<int>(lines)) * rebuildLineHeight(lines);
}

} // namespace parma::ui

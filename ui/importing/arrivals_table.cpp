#include "importing/arrivals_table.h"

#include "model/text.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace parma::ui {
namespace {

constexpr int nameColumn = 1;
/// The name has no tick of its own, and toggles the one for the fight.
constexpr std::array columnTicks{Arrivals::Tick::Fight, Arrivals::Tick::Fight, Arrivals::Tick::Foe,
                                 Arrivals::Tick::Hidden, Arrivals::Tick::Roster};
constexpr int columnsOfTicks = columnTicks.size();

/// Centres each tick, and marks the picked row as the other lists do.
class TickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, blend(theme().field, theme().parma, 0.18));
        if (option.state & QStyle::State_HasFocus)
            paintBox(*painter, option.rect, 4, Qt::transparent, theme().gold, 2);
        const QVariant check = index.data(Qt::CheckStateRole);
        if (index.column() == nameColumn) {
            const QString flags = index.data(Qt::UserRole).toString();
            QRect line = option.rect.adjusted(px(4), 0, -px(4), 0);
            paintText(*painter, line, flags, bodyFont(12, true), theme().warning, Qt::AlignRight);
            line.setRight(line.right() - textWidth(flags, bodyFont(12, true)));
            const bool fights =
                index.siblingAtColumn(0).data(Qt::CheckStateRole).toInt() == Qt::Checked;
            paintText(*painter, line, index.data().toString(), bodyFont(13, fights), theme().text);
        } else if (check.isValid()) {
            QStyleOptionButton box;
            box.palette = option.palette;
            box.state = QStyle::State_Enabled |
                        (check.toInt() == Qt::Checked ? QStyle::State_On : QStyle::State_Off);
            box.rect = QStyle::alignedRect(option.direction, Qt::AlignCenter, {px(16), px(16)},
                                           option.rect);
            option.widget->style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter);
        }
    }
};

} // namespace

ArrivalsTable::ArrivalsTable(Arrivals& arrivals, QLineEdit* search)
    : QTableWidget(0, columnsOfTicks), m_arrivals(arrivals), m_search(search) {
    setAccessibleName(tr("Characters"));
    setItemDelegate(new TickDelegate(this));
    setHorizontalHeaderLabels({tr("Fight"), tr("Name"), tr("Foe"), tr("Hidden"), tr("Roster")});
    QHeaderView* header = horizontalHeader();
    header->setFont(bodyFont(11));
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setMinimumSectionSize(px(30));
    for (int column = 0; column < columnsOfTicks; ++column)
        setColumnWidth(column,
                       textWidth(horizontalHeaderItem(column)->text(), header->font()) + px(12));
    header->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    horizontalHeaderItem(nameColumn)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(px(24));
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(px(260), px(60));

    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (column != nameColumn)
            toggle(row, column);
    });
    connect(this, &QTableWidget::cellDoubleClicked, this, &ArrivalsTable::toggle);
    connect(&arrivals, &Arrivals::changed, this, &ArrivalsTable::refresh);
    connect(search, &QLineEdit::textChanged, this, &ArrivalsTable::narrow);
    search->installEventFilter(this);
}

void ArrivalsTable::setFlags(const QList<int>& flags) {
    m_flags = flags;
    refresh();
}

void ArrivalsTable::pick(int index) {
    setCurrentCell(index, nameColumn);
}

void ArrivalsTable::refresh() {
    setRowCount(m_arrivals.size());
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnsOfTicks; ++column) {
            if (!item(row, column)) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            }
            const Arrivals::Tick tick = columnTicks[column];
            const QVariant check = m_arrivals.has(row, tick) ? Qt::Checked : Qt::Unchecked;
            if (column != nameColumn)
                item(row, column)
                    ->setData(Qt::CheckStateRole,
                              m_arrivals.canSet(row, tick) ? check : QVariant());
        }
        QTableWidgetItem* name = item(row, nameColumn);
        name->setText(m_arrivals.name(row));
        name->setToolTip(tooltipText(m_arrivals.name(row)));
        name->setData(Qt::UserRole,
                      m_flags.value(row) > 0 ? phrase(" %1!", m_flags[row]) : QString());
        setRowHidden(row, !name->text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
    }
    viewport()->update();
}

void ArrivalsTable::narrow() {
    refresh();
    const QString wanted = m_search->text().trimmed();
    int best = -1;
    for (int row = 0; row < rowCount() && !wanted.isEmpty(); ++row)
        if (!isRowHidden(row) &&
            (best < 0 || m_arrivals.name(row).compare(wanted, Qt::CaseInsensitive) == 0))
            best = row;
    if (best >= 0)
        pick(best);
    updateGeometries(); // or the scroll bar would still have the range of the rows shown before
    scrollTo(currentIndex(), PositionAtCenter);
}

void ArrivalsTable::toggle(int row, int column) {
    if (row < 0 || column < 0 || isRowHidden(row))
        return;
    const Arrivals::Tick tick = columnTicks[column];
    m_arrivals.set(row, tick, !m_arrivals.has(row, tick));
}

void ArrivalsTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        toggle(currentRow(), currentColumn());
    } else if (isPlainLetter(event) && m_search->isVisible()) {
        m_search->setFocus();
        m_search->setText(event->text());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

bool ArrivalsTable::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_search || event->type() != QEvent::KeyPress)
        return QTableWidget::eventFilter(watched, event);
    auto* key = static_cast<QKeyEvent*>(event);
    const bool searching = !m_search->text().isEmpty();
    if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
        QTableWidget::keyPressEvent(key);
    } else if (searching && isEnter(key)) {
        if (currentRow() >= 0 && !isRowHidden(currentRow())) {
            toggle(currentRow(), nameColumn);
            m_search->clear();
        }
    } else if (searching && key->key() == Qt::Key_Escape) {
        m_search->clear();
    } else {
        return false;
    }
    key->accept();
    return true;
}

} // namespace parma::ui

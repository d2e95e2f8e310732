#include "widgets/row_list.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace parma::ui {

namespace {

/// Where the parts of a row with chips go.
struct ChipLayout {
    QList<QRect> chips;
    int height = 0;
};

/// With no painter it only measures.
ChipLayout layOutChips(const Row& row, const QRect& box, QPainter* painter) {
    const int left = box.left() + px(12);
    const int room = box.width() - px(18);
    const QFont small = bodyFont(11);
    ChipLayout layout;
    QPoint next(left, box.top() + px(4));
    next.ry() +=
        paintWrapped(painter, next, room, row.title, bodyFont(13, true), theme().text) + px(2);
    const auto place = [&](const QString& text, const QColor& ink) {
        const QSize size(std::min(room, textWidth(text, small) + px(9)), px(18));
        if (next.x() + size.width() > left + room)
            next = {left, next.y() + px(20)};
        layout.chips << QRect(next, size);
        next.rx() += size.width() + px(3);
        if (!painter)
            return;
        paintBox(*painter, layout.chips.last(), px(5), theme().field, theme().border);
        paintText(*painter, layout.chips.last(), text, small, ink, Qt::AlignHCenter);
    };
    for (const QString& chip : row.chips)
        place(chip, theme().text);
    next = {left, next.y() + (row.chips.isEmpty() ? 0 : px(20))};
    for (const QString& note : row.notes)
        next.ry() += paintWrapped(painter, next, room, note, bodyFont(12), theme().muted);
    if (!row.link.isEmpty()) {
        next.ry() += px(2);
        place(row.link, theme().gold);
        next.ry() += px(19);
    }
    layout.height = next.y() - box.top() + px(9);
    return layout;
}

bool hasChips(const Row& row) {
    return !row.chips.isEmpty() || !row.notes.isEmpty();
}

} // namespace

class RowList::Delegate : public QStyledItemDelegate {
public:
    Delegate(RowList& list, Height height)
        : QStyledItemDelegate(&list), m_list(list), m_tall(height == Height::Tall) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) const override {
        if (const Row row = m_list.m_rows.value(index.row()); hasChips(row))
            return {px(100), layOutChips(row, m_list.viewport()->rect(), nullptr).height};
        return {px(100), m_tall ? px(46) + extraFor(m_list.m_rows.value(index.row())) : px(25)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Row row = m_list.m_rows.value(index.row());
        const QRectF box = QRectF(option.rect).adjusted(0, 0, 0, m_tall ? -4 : -1);
        const bool focused =
            m_list.hasFocus() || (m_list.m_steering && m_list.m_steering->hasFocus());
        const bool current = focused && index == m_list.currentIndex();
        QColor fill = m_tall ? theme().card : theme().panel;
        if (row.marked || (option.state & QStyle::State_MouseOver))
            fill = blend(fill, row.marked ? theme().parma : theme().text, row.marked ? 0.14 : 0.06);
        paintBox(*painter, box, 6, fill);
        if (row.accent.isValid())
            paintBox(*painter, QRectF(box.left(), box.top() + 3, 4, box.height() - 6), 2,
                     row.accent);
        if (current || row.marked)
            paintBox(*painter, box, 6, Qt::transparent, theme().gold, current ? 2 : 1);

        if (hasChips(row)) {
            layOutChips(row, option.rect, painter);
            return;
        }
        const QColor ink = row.dimmed ? theme().muted : theme().text;
        QRectF line = box.adjusted(px(12), 0, -px(8), 0);
        if (m_tall) {
            line = QRectF(line.left(), box.top() + px(3), line.width(), px(19));
            paintWrapped(painter, line.topLeft().toPoint(), qRound(line.width()), row.title,
                         bodyFont(13, true), ink);
            line.translate(0, px(17) + extraFor(row));
        }
        const QFont small = bodyFont(12);
        paintText(*painter, line, row.trailing, small, theme().muted, Qt::AlignRight);
        line.setRight(line.right() - textWidth(row.trailing, small) - px(6));
        paintText(*painter, line, m_tall ? row.detail : row.title,
                  m_tall ? small : bodyFont(13, row.marked), m_tall ? theme().muted : ink);
    }

private:
    /// A long title takes more lines, and is never cut short.
    int extraFor(const Row& row) const {
        const QFont font = bodyFont(13, true);
        const int room = m_list.viewport()->width() - px(20);
        return textWidth(row.title, font) <= room
                   ? 0
                   : paintWrapped(nullptr, {}, room, row.title, font, {}) - lineHeight(font);
    }

    RowList& m_list;
    bool m_tall;
};

RowList::RowList(const QString& name, Height height) {
    setAccessibleName(name);
    setItemDelegate(new Delegate(*this, height));
    setFrameShape(NoFrame);
    setUniformItemSizes(height == Height::Short);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
}

void RowList::setRows(const QList<Row>& rows) {

    constexpr int longestTip = 1200; // more would not fit a small screen

    if (rows == m_rows)
        return;
    m_rows = rows;

    scheduleDelayedItemsLayout();

    while (count() > rows.size())
        delete takeItem(count() - 1);
    for (int index = 0; index < rows.size(); ++index) {
        if (index == count())
            addItem(QString());
        QStringList words{rows[index].title, rows[index].detail, rows[index].trailing};
        words << rows[index].chips << rows[index].notes << rows[index].link;
        words.removeAll(QString());
        item(index)->setText(words.join(", "));
        if (const QString& description = rows[index].description; !description.isEmpty())
            words << QString()
                  << (description.size() > longestTip ? description.left(longestTip) + "…"
                                                      : description);
        item(index)->setToolTip(tooltipText(words.join('\n')));
    }
    if (currentRow() < 0)
        setCurrentRow(0);
    viewport()->update();
}

QList<QRect> RowList::chipsOf(int row) const {
    return hasChips(m_rows.value(row))
               ? layOutChips(m_rows[row], visualItemRect(item(row)), nullptr).chips
               : QList<QRect>();
}

void RowList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    if (!uniformItemSizes())
        scheduleDelayedItemsLayout();
}

void RowList::steerFrom(QWidget* field) {
    m_steering = field;
    field->installEventFilter(this);
}

bool RowList::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_steering)
        return QListWidget::eventFilter(watched, event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() != QEvent::KeyPress)
        return false;
    auto* key = static_cast<QKeyEvent*>(event);
    if (!QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
            key->key()))
        return false;
    keyPressEvent(key);
    return true;
}

void RowList::mousePressEvent(QMouseEvent* event) {
    QListWidget::mousePressEvent(event);
    if (m_carrying)
        return;
    m_pressedAt = event->pos();
    m_pressedRow = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton)) {
        QListWidget::mouseMoveEvent(event);
        return;
    }
    if (m_pressedRow < 0 || m_pressedRow >= count())
        return;
    m_carrying = m_carrying || (event->pos() - m_pressedAt).manhattanLength() >=
                                   QApplication::startDragDistance();
    if (m_carrying)
        emit carried(m_pressedRow, event->globalPosition().toPoint());
}

void RowList::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const int row = std::exchange(m_pressedRow, -1);
    if (!std::exchange(m_carrying, false)) {
        QListWidget::mouseReleaseEvent(event);
        const QList<QRect> chips = chipsOf(row);
        for (int chip = 0; chip < chips.size(); ++chip)
            if (chips[chip].contains(event->pos()))
                emit chipClicked(row, chip, viewport()->mapToGlobal(chips[chip].bottomLeft()));
    } else if (row < count()) {
        emit released(row, event->globalPosition().toPoint());
    } else {
        emit carryCancelled();
    }
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int row = indexAt(event->pos()).row(); row >= 0 && event->button() == Qt::LeftButton)
        emit picked(row);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (m_carrying && event->key() == Qt::Key_Escape) {
        m_carrying = false;
        m_pressedRow = -1;
        emit carryCancelled();
    } else if (isEnter(event) && currentRow() >= 0) {
        emit picked(currentRow());
        event->accept();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace parma::ui

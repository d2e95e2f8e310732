#include "widgets/row_list.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace parma::ui {

class RowList::Delegate : public QStyledItemDelegate {
public:
    Delegate(RowList& list, Height height)
        : QStyledItemDelegate(&list), m_list(list), m_tall(height == Height::Tall) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {px(100), px(m_tall ? 46 : 25)};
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

        const QColor ink = row.dimmed ? theme().muted : theme().text;
        QRectF line = box.adjusted(px(12), 0, -px(8), 0);
        if (m_tall) {
            line = QRectF(line.left(), box.top() + px(3), line.width(), px(19));
            paintText(*painter, line, row.title, bodyFont(13, true), ink);
            line.translate(0, px(17));
        }
        const QFont small = bodyFont(12);
        paintText(*painter, line, row.trailing, small, theme().muted, Qt::AlignRight);
        line.setRight(line.right() - textWidth(row.trailing, small) - px(6));
        paintText(*painter, line, m_tall ? row.detail : row.title,
                  m_tall ? small : bodyFont(13, row.marked), m_tall ? theme().muted : ink);
    }

private:
    RowList& m_list;
    bool m_tall;
};

RowList::RowList(const QString& name, Height height) {
    setAccessibleName(name);
    setItemDelegate(new Delegate(*this, height));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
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
    while (count() > rows.size())
        delete takeItem(count() - 1);
    for (int index = 0; index < rows.size(); ++index) {
        if (index == count())
            addItem(QString());
        QStringList words{rows[index].title, rows[index].detail, rows[index].trailing};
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
    if (!std::exchange(m_carrying, false))
        QListWidget::mouseReleaseEvent(event);
    else if (row < count())
        emit released(row, event->globalPosition().toPoint());
    else
        emit carryCancelled();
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

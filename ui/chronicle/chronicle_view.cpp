#include "chronicle/chronicle_view.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace parma::ui {
namespace {

QColor toneColour(Tone tone) {
    const std::array colours{theme().border, theme().harm,  theme().safe,
                             theme().parma,  theme().spell, theme().regoVim};
    return colours[static_cast<size_t>(tone)];
}

int headingHeight(const ChronicleModel::Item& item) {
    return item.opensRound ? px(24) : 0;
}

/// Returns the bottom of the headline and of each line. With no painter it only measures.
QList<int> paintWords(QPainter* painter, const Entry& entry, int top, int width) {
    const int left = px(13);
    const int room = width - left - px(8);
    int y = top + px(6);
    QList<int> bottoms{y += paintWrapped(painter, {left, y}, room, entry.headline,
                                         bodyFont(13, true), theme().text)};
    for (const Line& line : entry.lines)
        bottoms << (y += paintWrapped(painter, {left, y + px(1)}, room, line.text, bodyFont(12),
                                      theme().muted, px(12)) +
                         px(1));
    return bottoms;
}

} // namespace

class ChronicleView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ChronicleView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) const override {
        const ChronicleModel::Item& item = m_view.m_entries.item(index.row());
        const int width = m_view.viewport()->width();
        if (std::exchange(m_width, width) != width || m_heights.size() > mostRemembered)
            m_heights.clear();
        int& height = m_heights[index.data().toString()];
        if (height == 0)
            height = paintWords(nullptr, item.entry, 0, width).last() + px(12);
        return {width, headingHeight(item) + height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ChronicleModel::Item& item = m_view.m_entries.item(index.row());
        const QRect box = option.rect.adjusted(0, headingHeight(item), -px(2), -px(5));
        if (item.opensRound)
            paintText(*painter, QRect(px(2), option.rect.top(), box.width(), px(24)),
                      phrase(ChronicleView::tr("ROUND %1"), item.entry.round), bodyFont(11, true),
                      theme().muted);
        paintBox(*painter, box, 6, theme().card,
                 option.state & QStyle::State_Selected ? theme().gold : QColor(Qt::transparent), 2);
        paintBox(*painter, QRect(0, box.top() + 3, 4, box.height() - 6), 2,
                 toneColour(item.entry.tone));
        paintWords(painter, item.entry, box.top(), m_view.viewport()->width());
    }

private:
    static constexpr int mostRemembered = 5000;

    ChronicleView& m_view;
    // The list measures every row again whenever one is added.
    mutable QHash<QString, int> m_heights;
    mutable int m_width = 0;
};

ChronicleView::ChronicleView(ChronicleModel& entries) : m_entries(entries) {
    setAccessibleName(tr("Chronicle"));
    setModel(&entries);
    setItemDelegate(new Delegate(*this));
    setFrameShape(NoFrame);
    setMinimumHeight(px(40));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        if (verticalScrollBar()->sliderPosition() == 0)
            if (const int added = m_entries.showEarlier(); added > 0)
                scrollTo(m_entries.index(added), PositionAtTop);
    });
}

const ChronicleModel::Item* ChronicleView::picked() const {
    const QModelIndexList rows = selectedIndexes();
    return rows.size() == 1 ? &m_entries.item(rows.first().row()) : nullptr;
}

QList<Entry> ChronicleView::pickedEntries() const {
    QModelIndexList rows = selectedIndexes();
    std::sort(rows.begin(), rows.end());
    QList<Entry> entries;
    for (const QModelIndex& row : std::as_const(rows))
        entries << m_entries.item(row.row()).entry;
    return entries;
}

void ChronicleView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        emit copyRequested();
    else if (isEnter(event) && picked())
        emit correctionRequested();
    else if (event->key() == Qt::Key_Escape)
        clearSelection();
    else if (event->key() == Qt::Key_Up && selectedIndexes().isEmpty())
        setCurrentIndex(m_entries.index(m_entries.rowCount() - 1));
    else {
        if (event->key() == Qt::Key_Up && currentIndex().row() == 0)
            m_entries.showEarlier();
        QListView::keyPressEvent(event);
    }
}

Topic ChronicleView::topicAt(const QPoint& point) const {
    const QModelIndex index = indexAt(point);
    if (!selectionModel()->isSelected(index))
        return Topic::None;
    const ChronicleModel::Item& item = m_entries.item(index.row());
    const QList<int> bottoms = paintWords(
        nullptr, item.entry, visualRect(index).top() + headingHeight(item), viewport()->width());
    return item.entry.lines
        .value(std::ranges::lower_bound(bottoms, point.y()) - bottoms.begin() - 1)
        .topic;
}

void ChronicleView::mouseMoveEvent(QMouseEvent* event) {
    const bool onLink = topicAt(event->pos()) != Topic::None;
    viewport()->setCursor(onLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->setToolTip(onLink ? tr("Click for the rule") : QString());
    QListView::mouseMoveEvent(event);
}

void ChronicleView::mousePressEvent(QMouseEvent* event) {
    if (const Topic topic = topicAt(event->pos()); topic != Topic::None &&
                                                   event->button() == Qt::LeftButton &&
                                                   event->modifiers() == Qt::NoModifier)
        emit ruleRequested(topic);
    else
        QListView::mousePressEvent(event);
}

void ChronicleView::resizeEvent(QResizeEvent* event) {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        doItemsLayout(); // which Qt does only for a new height
    if (picked())
        scrollTo(selectedIndexes().first());
    else if (atEnd)
        scrollToBottom();
}

void ChronicleView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_entries.rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintWrapped(&painter, {px(2), px(4)}, viewport()->width(), tr("Nothing to show yet."),
                 bodyFont(12), theme().muted);
}

} // namespace parma::ui

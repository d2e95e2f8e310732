#include "chronicle/chronicle_view.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QWheelEvent>

namespace parma::ui {
namespace {

QColor toneColour(Tone tone) {
    const std::array colours{theme().border, theme().harm,  theme().safe,
                             theme().parma,  theme().spell, theme().regoVim};
    return colours[static_cast<size_t>(tone)];
}

QString entryText(const Entry& entry) {
    QStringList lines{entry.headline};
    for (const Line& line : entry.lines)
        lines << line.text;
    return lines.join('\n');
}

} // namespace

ChronicleView::ChronicleView(Desk& desk) : m_desk(desk) {
    setAccessibleName(tr("Chronicle"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(px(40));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { anchorTo(verticalScrollBar()->sliderPosition()); });
    connect(&desk.session, &Session::changed, this,
            [this] { showFight(m_desk.saga().current.fight); });
    connect(&desk.session, &Session::stepped, this, [this](const Resolution& resolution) {
        QStringList headlines;
        for (const Entry& entry : resolution.step.entries)
            headlines << entry.headline;
        announce(viewport(), headlines.isEmpty() ? resolution.step.name : headlines.join(' '));
    });
    showFight(desk.saga().current.fight);
}

void ChronicleView::showFight(int fight) {
    m_entries = chronicleOf(m_desk.session.history(), fight);
    m_current = static_cast<int>(m_entries.size()) - 1;
    setAccessibleDescription(m_entries.isEmpty() ? QString() : entryText(m_entries.last()));
    anchorTo(m_current);
}

int ChronicleView::paintEntry(QPainter* painter, int index, int top) {
    const Entry& entry = m_entries[index];
    const int width = viewport()->width() - px(2);
    int y = top;
    if (index == 0 || m_entries[index - 1].round != entry.round) {
        if (painter)
            paintText(*painter, QRect(px(2), y, width, px(24)), phrase(tr("ROUND %1"), entry.round),
                      bodyFont(11, true), theme().muted);
        y += px(24);
    }
    const int left = px(13);
    const int textRoom = width - left - px(6);
    if (painter) {
        const QRect box(0, y, width, top + heightOf(index) - y - px(5));
        paintBox(*painter, box, 6, theme().card,
                 hasFocus() && index == m_current ? theme().gold : QColor(Qt::transparent), 2);
        paintBox(*painter, QRect(0, y + 3, 4, box.height() - 6), 2, toneColour(entry.tone));
    }
    y += px(6);
    y += paintWrapped(painter, {left, y}, textRoom, entry.headline, bodyFont(13, true),
                      theme().text);
    for (const Line& line : entry.lines) {
        const int height = paintWrapped(painter, {left, y + px(1)}, textRoom, line.text,
                                        bodyFont(12), theme().muted, px(12)) +
                           px(1);
        if (painter)
            m_links << Link{QRect(0, y, width, height), line.topic};
        y += height;
    }
    return y + px(7) + px(5) - top;
}

void ChronicleView::anchorTo(int index) {
    m_anchor = index;
    m_sunk = 0;
    settle();
}

void ChronicleView::scrollBy(int pixels) {
    if (m_entries.isEmpty())
        return;
    m_sunk += pixels;
    while (m_anchor > 0 && m_sunk >= heightOf(m_anchor))
        m_sunk -= heightOf(m_anchor--);
    settle();
}

/// Keeps the view full, and within both ends of the chronicle.
void ChronicleView::settle() {
    const int last = static_cast<int>(m_entries.size()) - 1;
    const int room = viewport()->height();
    int filled = -m_sunk;
    for (int index = m_anchor; index >= 0 && filled < room; --index)
        filled += heightOf(index);
    m_sunk -= std::max(0, room - filled);
    while (m_sunk < 0 && m_anchor < last)
        m_sunk += heightOf(++m_anchor);
    // Still below 0, it is the room left under a chronicle too short to fill the view.
    if (m_sunk < 0 && filled >= room)
        m_sunk = 0;

    int first = 0;
    for (int height = 0; first <= last && (height += heightOf(first)) <= room;)
        ++first;
    verticalScrollBar()->setRange(std::clamp(first - 1, 0, std::max(0, last)), std::max(0, last));
    verticalScrollBar()->setPageStep(std::max(1, first));
    verticalScrollBar()->setValue(m_anchor);
    verticalScrollBar()->setEnabled(first <= last);
    viewport()->update();
}

void ChronicleView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    m_links.clear();
    if (m_entries.isEmpty())
        paintWrapped(&painter, {px(2), px(4)}, viewport()->width(), tr("Nothing has happened yet."),
                     bodyFont(12), theme().muted);
    for (int index = m_anchor, bottom = viewport()->height() + m_sunk; index >= 0 && bottom > 0;
         --index) {
        bottom -= heightOf(index);
        paintEntry(&painter, index, bottom);
    }
}

void ChronicleView::resizeEvent(QResizeEvent* /*event*/) {
    m_sunk = std::max(0, m_sunk);
    settle();
}

void ChronicleView::wheelEvent(QWheelEvent* event) {
    scrollBy(event->pixelDelta().isNull() ? event->angleDelta().y() / 2 : event->pixelDelta().y());
}

void ChronicleView::stepTo(int index) {
    m_current = std::clamp<int>(index, 0, m_entries.size() - 1);
    anchorTo(m_current);
    announce(viewport(), entryText(m_entries[m_current]));
}

void ChronicleView::keyPressEvent(QKeyEvent* event) {
    constexpr int page = 6;
    const std::map<int, int> moves{{Qt::Key_Up, -1},           {Qt::Key_Down, 1},
                                   {Qt::Key_PageUp, -page},    {Qt::Key_PageDown, page},
                                   {Qt::Key_Home, -m_current}, {Qt::Key_End, m_entries.size()}};
    const Entry* entry = m_entries.isEmpty() ? nullptr : &m_entries.at(m_current);
    if (entry && moves.contains(event->key()))
        stepTo(m_current + moves.at(event->key()));
    else if (entry && isEnter(event) && !entry->lines.isEmpty())
        emit m_desk.ruleRequested(entry->lines.first().topic);
    else if (entry && event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(entryText(*entry));
    else
        event->ignore();
}

Topic ChronicleView::topicAt(const QPoint& point) const {
    const auto found =
        std::ranges::find_if(m_links, [&](const Link& link) { return link.area.contains(point); });
    return found == m_links.end() ? Topic::None : found->topic;
}

void ChronicleView::mouseMoveEvent(QMouseEvent* event) {
    const bool onLink = topicAt(event->pos()) != Topic::None;
    viewport()->setCursor(onLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->setToolTip(onLink ? tr("Click for the rule") : QString());
}

void ChronicleView::mouseReleaseEvent(QMouseEvent* event) {
    if (const Topic topic = topicAt(event->pos());
        topic != Topic::None && event->button() == Qt::LeftButton)
        emit m_desk.ruleRequested(topic);
}

} // namespace parma::ui

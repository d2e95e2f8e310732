#include "board/drag_line.h"

#include "board/card_parts.h"
#include "rings/rings.h"
#include "theme/paint.h"
#include "theme/theme.h"

#include <QPainter>

namespace parma::ui {

DragLine::DragLine(QWidget* surface) : QWidget(surface) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void DragLine::stretch(QPointF from, QPointF to, const QRect& target, const QString& words,
                       bool refused) {
    m_line = {from, to};
    m_target = target;
    m_words = words;
    m_refused = refused;
    setAccessibleName(words);
    setGeometry(parentWidget()->rect());
    raise();
    show();
    update();
}

void DragLine::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = m_refused ? theme().warning : theme().lent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_target.isEmpty())
        paintBox(painter, m_target, cardRadius, Qt::transparent, colour, 2);
    painter.setPen(QPen(colour, 3, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(m_line);
    paintArc(painter, m_line.p2(), {1.0 * px(12), 1.0 * px(4)}, colour);

    const QFont font = bodyFont(12, true);
    const QRect seen = visibleRegion().boundingRect();
    QRectF box(0, 0, std::min(textWidth(m_words, font) + px(18), seen.width()), px(24));
    box.moveCenter(m_line.p2() +
                   QPointF(0, m_line.y2() + px(50) < seen.bottom() ? px(34) : -px(34)));
    box.moveLeft(std::max(0.0, std::min(box.left(), seen.width() - box.width())));
    paintBox(painter, box, box.height() / 2, theme().field, colour);
    paintText(painter, box, m_words, font, theme().text, Qt::AlignHCenter);
}

} // namespace parma::ui

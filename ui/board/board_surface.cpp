#include "board/board_surface.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QPaintEvent>

namespace parma::ui {

BoardSurface::BoardSurface() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

void BoardSurface::setZones(const BoardLayout& layout, const Place& place) {
    const bool narrow = layout.aegis.boundingRect().width() < px(290);
    QString label =
        phrase(narrow ? tr("Aegis %1") : tr("Aegis of the Hearth · level %1"), place.aegis);
    if (place.aegisBroken)
        label += tr(" · falling");
    if (layout.aegis == m_layout.aegis && label == m_label &&
        layout.emptyInside == m_layout.emptyInside && layout.emptyOutside == m_layout.emptyOutside)
        return;
    m_layout = layout;
    m_label = label;
    m_picture = {};
    setAccessibleName(layout.aegis.isEmpty() ? QString() : label);
    update();
}

QRectF BoardSurface::labelRect() const {
    if (m_layout.aegis.isEmpty())
        return {};
    const QPointF corner = m_layout.aegis.boundingRect().topLeft();
    return {corner + QPointF(px(22), -px(10)),
            QSizeF(textWidth(m_label, bodyFont(12, true)) + px(24), px(20))};
}

void BoardSurface::paintZones(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().aegis, 2.5));
    painter.setBrush(blend(theme().board, theme().aegis, 0.1));
    painter.drawPath(m_layout.aegis);
    const QRectF label = labelRect();
    paintBox(painter, label, label.height() / 2, theme().board, theme().aegis);
    paintText(painter, label, m_label, bodyFont(12, true), theme().aegis, Qt::AlignHCenter);
    for (const auto& [cell, text] :
         {std::pair{m_layout.emptyInside, tr("Drag a card here to bring it inside")},
          {m_layout.emptyOutside, tr("Drag a card here to take it outside")}}) {
        if (!cell)
            continue;
        painter.setPen(QPen(theme().border, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(*cell, 10, 10);
        painter.setPen(theme().muted);
        painter.setFont(bodyFont(12));
        painter.drawText(cell->adjusted(px(20), 0, -px(20), 0), Qt::AlignCenter | Qt::TextWordWrap,
                         text);
    }
}

void BoardSurface::paintEvent(QPaintEvent* event) {
    // A board that scrolls far is too large to keep as a picture.
    constexpr int tallestKept = 3000;
    QPainter painter(this);
    if (m_layout.aegis.isEmpty() || height() > tallestKept) {
        painter.fillRect(event->rect(), theme().board);
        if (!m_layout.aegis.isEmpty())
            paintZones(painter);
        return;
    }
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(theme().board);
        QPainter canvas(&m_picture);
        paintZones(canvas);
    }
    painter.drawPixmap(0, 0, m_picture);
}

} // namespace parma::ui

#include "board/board_surface.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QPaintEvent>

namespace parma::ui {

BoardSurface::BoardSurface(bool readOnly) : m_readOnly(readOnly) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

QString BoardSurface::nameOf(Side side) {
    return side == Side::Party ? tr("The party") : tr("Foes");
}

void BoardSurface::setZones(const BoardZones& zones, const Place& place) {
    const auto falling = [&](const QString& text) {
        return place.aegisBroken ? text + tr(" · falling") : text;
    };
    QString label = falling(phrase(tr("Aegis %1"), place.aegis));
    setAccessibleName(zones.aegis.isEmpty() ? QString() : label);
    if (zones.soleSideInside)
        label = falling(
            phrase(zones.aegis.width() < px(250) ? tr("%1 · Aegis %2") : tr("%1 · inside Aegis %2"),
                   nameOf(*zones.soleSideInside), place.aegis));
    if (zones == m_zones && label == m_label)
        return;
    m_zones = zones;
    m_label = label;
    m_picture = {};
    update();
}

QRectF BoardSurface::labelRect() const {
    if (m_zones.aegis.isEmpty())
        return {};
    return {m_zones.aegis.topLeft() + QPoint(px(12), -px(9)),
            QSizeF(textWidth(m_label, bodyFont(11, true)) + px(20), px(18))};
}

void BoardSurface::paintAegis(QPainter& painter) const {
    paintBox(painter, m_zones.aegis, 14, blend(theme().board, theme().aegis, 0.08), theme().aegis,
             2);
    const QRectF label = labelRect();
    paintBox(painter, label, label.height() / 2, theme().board, theme().aegis);
    paintText(painter, label, m_label, bodyFont(11, true), theme().aegis, Qt::AlignHCenter);
    if (m_readOnly)
        return;
    painter.setPen(theme().muted);
    painter.setFont(bodyFont(11));
    if (!m_zones.emptyInside.isEmpty())
        painter.drawText(m_zones.emptyInside, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag a card here to bring it inside"));
    if (const QRect strip = m_zones.emptyOutside; !strip.isEmpty()) {
        painter.save();
        painter.translate(strip.topRight());
        painter.rotate(90);
        painter.drawText(QRect(QPoint(), strip.size().transposed()), Qt::AlignCenter,
                         tr("Drag a card here to take it outside"));
        painter.restore();
    }
}

void BoardSurface::paintZones(QPainter& painter) const {
    if (!m_zones.aegis.isEmpty())
        paintAegis(painter);
    for (const SideHeading& heading : m_zones.headings)
        paintText(painter, heading.box.adjusted(px(4), 0, 0, 0), nameOf(heading.side),
                  bodyFont(11, true), theme().muted);
    for (const GroupFrame& frame : m_zones.frames)
        paintFrame(painter, frame);
}

void BoardSurface::paintEvent(QPaintEvent* event) {
    // A board that scrolls far is too large to keep as a picture, and start-up need not wait for
    // one.
    constexpr int tallestKept = 3000;
    QPainter painter(this);
    if (!std::exchange(m_painted, true) || height() > tallestKept) {
        painter.fillRect(event->rect(), theme().board);
        paintZones(painter);
        return;
    }
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = canvasFor(*this, theme().board);
        QPainter canvas(&m_picture);
        paintZones(canvas);
    }
    painter.drawPixmap(0, 0, m_picture);
}

} // namespace parma::ui

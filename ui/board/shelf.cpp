#include "board/shelf.h"

#include "board/board_surface.h"
#include "theme/paint.h"
#include "theme/theme.h"

#include <QPainter>
#include <QRegion>

namespace parma::ui {

Shelf::Shelf(BoardSurface& surface) : QWidget(&surface), m_surface(surface) {
    setMouseTracking(true);
    hide();
}

void Shelf::hold(const QList<QRect>& cards) {

    m_picture = {};
    setVisible(!cards.isEmpty());
    if (cards.isEmpty())
        return;
    QRegion region(0, 0, m_surface.width(), px(24));
    for (const QRect& card : cards)
        region += QRect(QPoint(card.left() - px(3), 0), card.bottomRight() + QPoint(px(3), px(4)));
    resize(region.boundingRect().size());
    setMask(region);
    update();
}

bool Shelf::covers(const QPoint& point) const {
    return !isHidden() && mask().contains(point - pos());
}

int Shelf::depthOver(const QRect& box) const {
    return mask().intersected(QRect(box.left(), 0, box.width(), height())).boundingRect().height();
}

void Shelf::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = canvasFor(*this, theme().board);
        QPainter canvas(&m_picture);
        m_surface.paintZones(canvas);
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace parma::ui

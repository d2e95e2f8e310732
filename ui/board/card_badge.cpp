#include "board/card_badge.h"

#include "theme/paint.h"
#include "theme/theme.h"

namespace parma::ui {

CardBadge::CardBadge(QWidget& card) : QWidget(card.parentWidget()), m_card(card) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&card, &QObject::destroyed, this, &QObject::deleteLater);
    hide();
}

void CardBadge::say(const QString& text, const QColor& colour) {
    m_text = text;
    m_colour = colour;
    setAccessibleName(text);
    resize(textWidth(text, bodyFont(10, true)) + px(16), px(13));
    follow();
    setVisible(!text.isEmpty());
    update();
}

void CardBadge::follow() {
    // Clear of the Aegis's label above a card, and of the wounds on a row.
    const int spare = m_card.width() - width();
    move(m_card.x() + (m_card.height() > px(100) ? spare - px(10) : spare / 2), m_card.y() - px(7));
    raise();
}

void CardBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), height() / 2.0, m_colour);
    paintText(painter, rect().translated(0, -1), m_text, bodyFont(10, true), theme().field,
              Qt::AlignHCenter);
}

} // namespace parma::ui

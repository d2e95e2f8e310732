#include "board/card_parts.h"

#include "theme/paint.h"
#include "theme/theme.h"

namespace parma::ui {
namespace {

/// A die in outline for "rolls own dice", and a solid one for "roll for me".
void paintDie(QPainter& painter, const QRectF& area, bool rollForMe) {
    const QColor colour = blend(theme().muted, theme().card, 0.25);
    QRectF die(0, 0, px(10), px(10));
    die.moveCenter(area.center());
    paintBox(painter, die, 2, rollForMe ? colour : QColor(Qt::transparent), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(rollForMe ? theme().card : colour);
    for (const double offset : {-0.2, 0.0, 0.2})
        painter.drawEllipse(die.center() + QPointF(offset, offset) * die.width(), 0.9, 0.9);
}

void paintCardText(QPainter& painter, const CardText& text) {
    using enum CardText::Style;
    if (text.style == Plain) {
        paintWrapped(&painter, text.box.topLeft(), text.box.width(), text.text, text.font,
                     text.ink);
        return;
    }
    const QColor fill =
        text.style == Solid ? text.ink : faded(text.ink, text.style == Quiet ? 0 : 0.06);
    paintBox(painter, text.box, px(8), fill, text.style == Quiet ? theme().border : text.ink);
    paintWrapped(&painter, text.box.topLeft() + QPoint(px(6) + 1, 0), text.box.width() - px(12),
                 text.text, text.font, text.style == Solid ? theme().field : text.ink);
}

void paintMight(QPainter& painter, QRectF bar, const Pips& might) {
    paintBox(painter, bar, bar.height() / 2, faded(theme().regoVim, 0.2));
    bar.setWidth(bar.width() * (might.length - might.lost) / might.length);
    if (bar.width() > 1)
        paintBox(painter, bar, bar.height() / 2, theme().regoVim);
}

} // namespace

void paintFace(QPainter& painter, const CardFace& face, const CardParts& parts, int span) {
    const bool able = face.absence.isEmpty();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, QRectF(QPointF(), parts.size), cardRadius,
             able ? theme().card : theme().board, theme().border);
    for (const CardText& text : parts.texts)
        paintCardText(painter, text);
    painter.setOpacity(able ? 1 : 0.5);
    if (!parts.rings.isEmpty())
        paintBareRings(painter, face.rings, ringsOn(face, parts, span), face.core, face.warded);
    for (qsizetype index = 0; index < std::min(parts.swatches.size(), face.rings.size()); ++index)
        paintBox(
            painter, parts.swatches[index], 1.5,
            faded(ringColour(face.rings[index].style), face.rings[index].level > 0 ? 1 : 0.35));
    if (face.might.length > 0)
        paintMight(painter, parts.might, face.might);
    if (face.body.length > 0)
        paintPips(painter, parts.body, face.body.lost, face.body.length, theme().harm, true);
    paintPips(painter, parts.fatigue, face.fatigue.lost, face.fatigue.length, theme().aegis);
    paintDie(painter, parts.die, face.rollForMe);
    painter.setOpacity(1);
}

} // namespace parma::ui

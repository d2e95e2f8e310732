#include "board/card_face.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

QFont trackFont() {
    return bodyFont(11);
}

void layOutTracks(CardParts& parts, const CardFace& face, const QRectF& line) {
    const int pips = face.body.length + face.fatigue.length;
    const double gap = px(3);
    double step = 0;
    // The longest pair of labels that leaves the pips large enough to click.
    for (const auto& [body, fatigue] : {std::pair{tr("Body"), tr("Fatigue")},
                                        {tr("Body"), tr("Fat.")},
                                        {initialOf(tr("Body")), initialOf(tr("Fatigue"))}}) {
        parts.bodyWord = body;
        parts.fatigueWord = fatigue;
        step = std::min<double>(
            px(13), (line.width() - textWidth(body + fatigue, trackFont()) - 4 * gap) / pips);
        if (step >= px(8.5))
            break;
    }
    double left = line.left();
    const auto take = [&](double width) {
        return QRectF(std::exchange(left, left + width), line.top(), width, line.height());
    };
    parts.bodyLabel = take(textWidth(parts.bodyWord, trackFont()) + gap);
    parts.body = take(step * face.body.length);
    const double fatigueLabel = textWidth(parts.fatigueWord, trackFont()) + gap;
    left = line.right() - step * face.fatigue.length - fatigueLabel;
    parts.fatigueLabel = take(fatigueLabel);
    parts.fatigue = take(step * face.fatigue.length);
}

/// A die in outline for "rolls own dice", and a solid one for "roll for me".
void paintDie(QPainter& painter, const QRectF& area, bool rollForMe) {
    QRectF die(0, 0, px(13), px(13));
    die.moveCenter(area.center());
    paintBox(painter, die, 3, rollForMe ? theme().muted : QColor(Qt::transparent), theme().muted);
    painter.setPen(Qt::NoPen);
    painter.setBrush(rollForMe ? theme().card : theme().muted);
    for (const double offset : {-0.22, 0.0, 0.22})
        painter.drawEllipse(die.center() + QPointF(offset, offset) * die.width(), 1.1, 1.1);
}

void paintTitle(QPainter& painter, const CardFace& face, const CardParts& parts) {
    const QFont nameFont = headingFont(parts.compact ? 18 : 21);
    const QFont tagFont = bodyFont(11);
    const double spare = parts.title.width() - textWidth(face.name, nameFont) - px(5);
    // The name matters more than the tag, which the tooltip repeats.
    if (spare >= textWidth(face.tag, tagFont))
        paintText(painter, parts.title, face.tag, tagFont, theme().muted, Qt::AlignRight);
    // Cut in the middle, since copies differ only in the number at the end.
    const QFont font = spare < -px(5) ? headingFont(16) : nameFont;
    paintText(painter, parts.title,
              QFontMetricsF(font).elidedText(face.name, Qt::ElideMiddle, parts.title.width()), font,
              theme().text);
}

void paintChips(QPainter& painter, const QStringList& chips, const QRectF& line) {
    const QFont font = bodyFont(10.5);
    const double gap = px(3);
    double total = -gap;
    for (const QString& chip : chips)
        total += textWidth(chip, font) + px(12) + gap;
    const QStringList shown = total <= line.width() ? chips : QStringList{chips.join(", ")};
    double left = line.center().x() - std::min(total, line.width()) / 2;
    for (const QString& chip : shown) {
        const QRectF box(left, line.top(),
                         std::min<double>(textWidth(chip, font) + px(12), line.width()),
                         line.height() - 1);
        paintBox(painter, box, box.height() / 2, theme().field, theme().regoVim);
        paintText(painter, box.adjusted(px(5), 0, -px(5), 0), chip, font, theme().text,
                  Qt::AlignHCenter);
        left = box.right() + gap;
    }
}

void paintDown(QPainter& painter, const QString& word, const QRectF& area) {
    const QFont font = bodyFont(13, true);
    QRectF banner(0, 0, std::min<double>(area.width(), textWidth(word, font) + px(20)), px(24));
    banner.moveCenter(area.center());
    paintBox(painter, banner, 5, theme().field, theme().harm, 1.5);
    paintText(painter, banner, word, font, theme().harm, Qt::AlignHCenter);
}

} // namespace

CardParts partsOf(const CardFace& face, QSize size) {
    CardParts parts{.compact = size.height() < px(195) || size.width() < px(165)};
    const double margin = px(parts.compact ? 8 : 11);
    QRectF rest =
        QRectF(QPointF(), size)
            .adjusted(margin, px(parts.compact ? 3 : 6), -margin, -px(parts.compact ? 3 : 6));
    const auto takeBottom = [&](double height) {
        rest.setBottom(rest.bottom() - height);
        return QRectF(rest.left(), rest.bottom(), rest.width(), height);
    };
    const double titleHeight = px(parts.compact ? 22 : 26);
    parts.die = QRectF(rest.right() - px(17), rest.top(), px(20), titleHeight);
    parts.title = {rest.left(), rest.top(), rest.width() - px(20), titleHeight};
    rest.setTop(parts.title.bottom());
    layOutTracks(parts, face, takeBottom(px(parts.compact ? 17 : 20)));
    parts.status = takeBottom(px(parts.compact ? 15 : 18));
    if (!face.chips.isEmpty())
        parts.chips = takeBottom(px(16));
    parts.rings = rest.adjusted(0, 1, 0, -px(2));
    return parts;
}

void paintFace(QPainter& painter, const CardFace& face, QSize size) {
    const CardParts parts = partsOf(face, size);
    const bool down = !face.down.isEmpty();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, QRectF(QPointF(), size), cardRadius, down ? theme().board : theme().card,
             theme().border);
    if (face.foe)
        paintBox(painter, QRectF(0, parts.title.top() + px(4), 4, parts.title.height() - px(8)), 2,
                 theme().harm);
    paintTitle(painter, face, parts);
    paintDie(painter, parts.die, face.rollForMe);

    painter.setOpacity(down ? 0.45 : 1);
    paintRings(painter, face.rings, layOutRings(face.rings, parts.rings), face.core, face.warded);
    painter.setOpacity(1);
    if (down)
        paintDown(painter, face.down, parts.rings);
    paintChips(painter, face.chips, parts.chips);
    const std::array inks{theme().muted, theme().gold, theme().harm};
    paintText(painter, parts.status.adjusted(-px(5), 0, px(5), 0), face.status,
              bodyFont(parts.compact ? 10.5 : 12), inks[static_cast<size_t>(face.mood)],
              Qt::AlignHCenter);

    paintText(painter, parts.bodyLabel, parts.bodyWord, trackFont(), theme().muted);
    paintPips(painter, parts.body, face.body.lost, face.body.length, theme().harm);
    paintText(painter, parts.fatigueLabel, parts.fatigueWord, trackFont(), theme().muted);
    paintPips(painter, parts.fatigue, face.fatigue.lost, face.fatigue.length, theme().aegis);
}

} // namespace parma::ui

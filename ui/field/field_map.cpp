#include "field/field_map.h"

#include "model/limits.h"
#include "model/text.h"
#include "theme/paint.h"
#include "theme/theme.h"

#include <QPainter>
#include <QRegularExpression>

namespace parma::ui {
namespace {

/// Whole words where it can be: "Darius" of "Darius of Flambeau", "Soldier 3" of "Standard Soldier
/// 3".
QString shortName(const QString& name, const QFontMetricsF& metrics, double width) {
    QStringList words = name.split(' ');
    const auto fits = [&] { return metrics.horizontalAdvance(words.join(' ')) <= width; };
    const bool numbered = parseNumber(words.last()).has_value();
    while (!fits() && words.size() > (numbered ? 2 : 1))
        numbered ? words.removeFirst() : words.removeLast();
    if (numbered)
        return metrics.elidedText(words.join(' '), Qt::ElideMiddle, width);
    // An article or a preposition ends no name.
    while (words.size() > 1 && words.join(' ') != name && words.last().size() <= 3)
        words.removeLast();
    return metrics.elidedText(words.first().size() <= 3 ? name : words.join(' ').remove(','),
                              Qt::ElideRight, width);
}

} // namespace

FieldMap::FieldMap(QList<Token> tokens, const QRectF& world, const QRectF& area, double unit)
    : m_tokens(std::move(tokens)), m_area(area), m_unit(unit) {
    const double roomEach =
        std::sqrt(area.width() * area.height() / static_cast<double>(m_tokens.size() + 4));
    m_radius = std::clamp(roomEach / 7, 7 * unit, 22 * unit);
    m_cell = {std::min((m_tokens.size() > 10 ? 58 : 78) * unit, roomEach),
              2 * m_radius + 28 * unit};
    const double scale =
        std::max(1e-3, std::min((area.width() - 2 * m_cell.width()) / world.width(),
                                (area.height() - 1.6 * m_cell.height()) / world.height()));
    m_toScreen.translate(area.center().x(), area.center().y() - 8 * unit)
        .scale(scale, scale)
        .translate(-world.center().x(), -world.center().y());
    double waiting = area.right() + m_cell.width() / 2;
    for (const Token& token : std::as_const(m_tokens))
        m_spots << (token.at ? onScreen(*token.at)
                             : QPointF(waiting -= m_cell.width(), area.bottom()));
    standAside();
}

QRectF FieldMap::boundsOf(const QList<Token>& tokens, const Circle& circle) {
    QRectF bounds;
    const auto hold = [&](Point point, double margin) {
        bounds |= QRectF(point.x - margin, point.y - margin, 2 * margin, 2 * margin);
    };
    for (const Token& token : tokens)
        if (token.at)
            hold(*token.at, 2);
    if (circle.radius > 0 || bounds.isEmpty())
        hold(circle.centre, std::max(circle.radius, 2));
    return bounds;
}

void FieldMap::standAside() {
    const QRectF room = m_area.adjusted(m_cell.width() / 2, m_radius + 4 * m_unit,
                                        -m_cell.width() / 2, m_radius - m_cell.height());
    const int passes = m_spots.size() > 100 ? 10 : 120;
    const QList<QPointF> homes = m_spots;
    for (int pass = 0; pass < passes; ++pass) {
        // A pull that fades leaves each as near his true place as the others allow.
        const double pull = std::max(0.0, 0.2 * (1 - 1.5 * pass / passes));
        for (qsizetype index = 0; index < m_spots.size(); ++index)
            m_spots[index] += (homes[index] - m_spots[index]) * pull;
        for (qsizetype one = 0; one < m_spots.size(); ++one)
            for (qsizetype other = 0; other < one; ++other) {
                // The nudge parts those in a straight file, who could otherwise only push along it.
                const QPointF apart = m_spots[one] - m_spots[other] +
                                      QPointF((one + other) % 2 == 0 ? 0.3 : -0.2, 0.1);
                const QPointF share(apart.x() / m_cell.width(), apart.y() / m_cell.height());
                const double nearness = std::max(std::abs(share.x()), std::abs(share.y()));
                if (nearness >= 1)
                    continue;
                const QPointF push = apart * ((1 - nearness) / std::max(nearness, 1e-3) * 0.3);
                m_spots[one] += push;
                m_spots[other] -= push;
            }
        for (QPointF& spot : m_spots)
            spot = {qBound(room.left(), spot.x(), std::max(room.left(), room.right())),
                    qBound(room.top(), spot.y(), std::max(room.top(), room.bottom()))};
    }
}

Point FieldMap::onField(QPointF point) const {
    const QPointF paces = m_toScreen.inverted().map(point);
    return rounded({paces.x(), paces.y()});
}

qsizetype FieldMap::tokenAt(QPointF point) const {
    for (qsizetype index = 0; index < m_spots.size(); ++index)
        if (QRectF(m_spots[index] - QPointF(m_cell.width() / 2, m_radius + 2), m_cell)
                .contains(point))
            return index;
    return -1;
}

QFont FieldMap::font(double size, bool bold) const {
    QFont font = bodyFont(size, bold);
    font.setPixelSize(std::max(9, qRound(size * m_unit)));
    return font;
}

void FieldMap::paintCircle(QPainter& painter, Point centre, double paces, const QColor& colour,
                           const QString& label) const {
    const QPointF middle = onScreen(centre);
    const double radius = paces * scale();
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(faded(colour, 0.06));
    painter.drawEllipse(middle, radius, radius);
    const int width = textWidth(label, font(12, true)) + 8;
    const bool toRight = middle.x() < m_area.center().x();
    paintText(painter,
              QRectF(middle.x() + (toRight ? radius - width : 6 - radius), middle.y() - 9 * m_unit,
                     width, 18 * m_unit),
              label, font(12, true), colour);
}

void FieldMap::paintToken(QPainter& painter, const Token& token, QPointF spot) const {
    const QRectF box(spot - QPointF(m_radius, m_radius), QSizeF(2, 2) * m_radius);
    painter.setOpacity(token.faint || token.down ? 0.4 : 1);
    const double corner = token.foe && token.rings.isEmpty() ? m_radius / 4 : m_radius;
    if (token.highlight.isValid())
        paintBox(painter, box.adjusted(-4, -4, 4, 4), corner + 4, Qt::transparent, token.highlight,
                 2.5);
    paintBox(painter, box, corner, theme().card, theme().text, 1.5);
    static const QRegularExpression number("[0-9]{1,3}$");
    const QString digits = number.match(token.name).captured();
    const QString core = token.down ? "×" : digits.isEmpty() ? initialOf(token.name) : digits;
    if (token.rings.isEmpty())
        paintText(painter, box, core, font(m_radius / m_unit, true), theme().text,
                  Qt::AlignHCenter);
    else
        paintBareRings(painter, token.rings, layOutToScale(token.rings, box, spanOf(token.rings)),
                       token.down ? core : QString(), false);
    painter.setOpacity(token.faint || token.down ? 0.7 : 1);
    const QRectF line(spot.x() - m_cell.width() / 2, box.bottom() + m_unit, m_cell.width(),
                      14 * m_unit);
    paintText(painter, line, shortName(token.name, QFontMetricsF(font(11)), line.width()), font(11),
              theme().text, Qt::AlignHCenter);
    paintText(painter, line.translated(0, 12 * m_unit), token.note, font(11, true),
              token.noteColour, Qt::AlignHCenter);
    painter.setOpacity(1);
}

void FieldMap::paintScale(QPainter& painter) const {
    int paces = 1;
    for (int step = 0; paces * scale() < 50 * m_unit && paces < limits::number; ++step)
        paces = step % 3 == 1 ? paces / 2 * 5 : paces * 2;
    const QPointF start(m_area.left() + 12 * m_unit, m_area.bottom() - 10 * m_unit);
    painter.setPen(QPen(theme().muted, 1.5));
    painter.drawLine(start, start + QPointF(paces * scale(), 0));
    paintText(painter, QRectF(start.x(), start.y() - 17 * m_unit, 120 * m_unit, 16 * m_unit),
              pacesText(paces), font(11), theme().muted);
}

void FieldMap::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter);
    painter.setBrush(theme().muted);
    painter.setPen(QPen(faded(theme().muted, 0.5), 1));
    for (qsizetype index = 0; index < m_tokens.size(); ++index)
        if (const auto& at = m_tokens[index].at) {
            painter.drawLine(onScreen(*at), m_spots[index]);
            painter.drawEllipse(onScreen(*at), 2, 2);
        }
    for (qsizetype index = 0; index < m_tokens.size(); ++index)
        paintToken(painter, m_tokens[index], m_spots[index]);
}

} // namespace parma::ui

#include "players/players_scene.h"

#include "rules/arithmetic.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QPainter>

#include <algorithm>

namespace parma::ui {

/// The order takes a second column before its lines shrink, and they shrink only so far. What
/// then does not fit is left out, the furthest from its turn first.
void PlayersScene::layOutSide(const QRectF& area) {
    const int count = static_cast<int>(m_view.order.size());
    const double room = area.height() * 0.56;
    const int mostRows = std::max(2, static_cast<int>(room / std::max(26 * m_unit, 15.0)));
    const int columns = count > std::min(10, mostRows) ? 2 : 1;
    const int lines = std::min(count, columns * mostRows);
    const int rows = divideUp(lines, columns);
    const QSizeF cell(area.width() / columns,
                      std::min(std::max(34 * m_unit, 15.0), room / std::max(1, rows)));
    const int named = lines < count ? lines - 1 : count;
    const int first =
        named < count ? std::max(0, static_cast<int>(m_view.order.indexOf(m_view.turn))) : 0;
    for (int line = 0; line < lines; ++line) {
        const int across = line / rows;
        const QRectF box(
            area.topLeft() + QPointF(across * cell.width(), line % rows * cell.height()), cell);
        const int place = (first + line) % count;
        m_order << (line < named ? OrderLine{box, place + 1, m_view.order[place]}
                                 : OrderLine{box, 0, phrase(tr("and %1 more"), count - named)});
    }
    m_chronicle = area.adjusted(0, count == 0 ? 0 : rows * cell.height() + 16 * m_unit, 0, 0);
}

void PlayersScene::paintOrder(QPainter& painter) const {
    for (const auto& [box, number, text] : m_order) {
        const bool acting = number > 0 && text == m_view.turn;
        const double height = box.height();
        if (acting)
            paintBox(painter, box, 8 * m_unit, theme().card, theme().gold, 2);
        if (number > 0)
            paintText(painter, QRectF(box.topLeft(), QSizeF(height * 0.9, height)),
                      numberText(number), sized(bodyFont(), height * 0.5),
                      acting ? theme().gold : theme().muted, Qt::AlignRight);
        const bool gone = !m_view.absenceOf(text).isEmpty();
        paintFitted(painter, box.adjusted(height * 1.15, 0, -4 * m_unit, 0), text,
                    sized(bodyFont(13, acting), height * 0.66),
                    number == 0 || gone ? theme().muted : theme().text);
    }
}

/// Newest at the top, as far as there is room, and each round under its number.
void PlayersScene::paintChronicle(QPainter& painter) const {
    const int width = qRound(m_chronicle.width());
    const QFont label = sized(bodyFont(13, true), 15 * m_unit);
    const bool roomy = m_chronicle.height() > 300 * m_unit;
    double top = m_chronicle.top();
    int round = 0;
    for (auto line = m_view.chronicle.rbegin(); line != m_view.chronicle.rend(); ++line) {
        const bool newest = line == m_view.chronicle.rbegin();
        const QFont font =
            sized(bodyFont(13, newest), ((newest ? 21 : 18) + (roomy ? 2 : 0)) * m_unit);
        const double heading = line->round == round ? 0 : lineHeight(label) * 1.2;
        const int height = paintWrapped(nullptr, {}, width, line->text, font);
        if (!newest && top + heading + height > m_chronicle.bottom())
            break;
        if (line->round != round) {
            round = line->round;
            const QString words = phrase(tr("ROUND %1"), round);
            const QRectF box(m_chronicle.left(), top, width, lineHeight(label));
            paintText(painter, box, words, label, theme().gold);
            painter.setPen(theme().border);
            painter.drawLine(
                QPointF(box.left() + textWidth(words, label) + 10 * m_unit, box.center().y()),
                QPointF(box.right(), box.center().y()));
        }
        paintWrapped(&painter, QPointF(m_chronicle.left(), top + heading).toPoint(), width,
                     line->text, font, newest ? theme().text : theme().muted);
        top += heading + height + 10 * m_unit;
    }
}

} // namespace parma::ui

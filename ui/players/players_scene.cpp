#include "players/players_scene.h"

#include "rules/arithmetic.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

constexpr int foesInRow = 5;

QList<Ring> seenRings(const SeenAlly& ally) {
    if (ally.resistance)
        return ringsOf(*ally.resistance);
    QList<Ring> rings;
    for (const SeenShell& shell : ally.shells)
        rings << Ring{ringStyle(shell.kind, shell.lent), shell.level, shell.plan};
    return rings;
}

/// "−3 Medium", or initials once there are several.
QString woundsLine(const SeenAlly& ally) {
    QStringList parts;
    if (ally.penalty != 0)
        parts << numberText(ally.penalty);
    for (const Grade grade : ally.wounds)
        parts << (ally.wounds.size() == 1 && grade < Grade::Incapacitating
                      ? gradeName(grade)
                      : initialOf(gradeName(grade)));
    return parts.join(' ');
}

} // namespace

PlayersScene::PlayersScene(const PlayersView& view, QSize size)
    : m_view(view), m_size(size), m_unit(std::min(size.width() / 1280.0, size.height() / 720.0)) {
    const double gap = 20 * m_unit;
    const double side = 340 * m_unit;
    m_header = {gap, gap / 2, m_size.width() - 2 * gap, 64 * m_unit};
    QRectF rest(QPointF(gap, m_header.bottom() + gap / 2),
                QPointF(m_size.width() - side - 2 * gap, m_size.height() - gap));
    const double orderHeight =
        std::min<double>(static_cast<double>(view.order.size()) * 34 * m_unit, rest.height() / 2);
    m_order = {rest.right() + gap, rest.top(), side, orderHeight};
    m_chronicle = {QPointF(m_order.left(), m_order.bottom() + (view.order.isEmpty() ? 0 : gap)),
                   QPointF(m_order.right(), rest.bottom())};
    const int foeRows = divideUp(static_cast<int>(view.foes.size()), foesInRow);
    m_foes = {rest.left(), rest.top(), rest.width(),
              std::min(foeRows * 62 * m_unit, rest.height() / 3)};
    rest.setTop(m_foes.bottom());
    layOutParty(rest);
}

void PlayersScene::layOutParty(const QRectF& area) {
    const int count = static_cast<int>(m_view.party.size());
    const auto cellFor = [&](int columns) {
        return QSizeF(area.width() / columns, area.height() / divideUp(count, columns));
    };
    const auto merit = [&](int columns) {
        return std::min(cellFor(columns).width(), cellFor(columns).height() / 1.25);
    };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried)
        columns = merit(tried) > merit(columns) ? tried : columns;
    for (int index = 0; index < count; ++index) {
        const QSizeF cell = cellFor(columns);
        const int line = index / columns;
        const double inset = std::min(6 * m_unit, cell.height() / 20);
        m_cards << QRectF(area.topLeft() +
                              QPointF(index % columns * cell.width(), line * cell.height()),
                          cell)
                       .adjusted(inset, inset, -inset, -inset);
    }
}

QFont PlayersScene::sized(QFont font, double size) const {
    font.setPixelSize(std::max(8, qRound(size * m_unit)));
    return font;
}

QRectF PlayersScene::foeBox(qsizetype index) const {
    const int count = static_cast<int>(m_view.foes.size());
    const QSizeF cell(m_foes.width() / std::clamp(count, 3, foesInRow),
                      m_foes.height() / divideUp(count, foesInRow));
    const auto line = static_cast<int>(index / foesInRow);
    const double inset = std::min(6 * m_unit, cell.height() / 10);
    return QRectF(m_foes.topLeft() +
                      QPointF(index % foesInRow * cell.width(), line * cell.height()),
                  cell)
        .adjusted(inset, inset, -inset, -inset);
}

RingLayout PlayersScene::ringsOfAlly(qsizetype index) const {
    const QRectF card = m_cards[index];
    const QRectF area = card.adjusted(card.width() * 0.04, card.height() * 0.17,
                                      -card.width() * 0.04, -card.height() * 0.13);
    return layOutRings(seenRings(m_view.party[index]), area,
                       std::max(0.7, std::min(area.width(), area.height()) / px(135)));
}

RingLayout PlayersScene::ringsAt(const QString& name) const {
    if (const qsizetype foe = m_view.foes.indexOf(name); foe >= 0)
        return {.centre = foeBox(foe).center(), .outer = foeBox(foe).height() / 2};
    const qsizetype ally =
        std::ranges::find(m_view.party, name, &SeenAlly::name) - m_view.party.begin();
    return ally < m_cards.size() ? ringsOfAlly(ally) : RingLayout{};
}

void PlayersScene::paint(QPainter& painter) const {
    painter.fillRect(QRectF(QPointF(), m_size), theme().board);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeader(painter);
    for (qsizetype index = 0; index < m_view.foes.size(); ++index) {
        const QRectF box = foeBox(index);
        const bool acting = m_view.foes[index] == m_view.turn;
        const QString& name = m_view.foes[index];
        const bool gone = m_view.fallen.contains(name) || m_view.fled.contains(name);
        const QColor border = gone ? theme().border : theme().harm;
        paintBox(painter, box, 10 * m_unit, gone ? theme().board : theme().card,
                 acting ? theme().gold : border, acting ? 3 : 1);
        if (gone)
            paintText(painter, box.adjusted(0, box.height() * 0.62, 0, 0),
                      m_view.fled.contains(name) ? tr("Has fled") : tr("Fallen"),
                      sized(bodyFont(), box.height() / m_unit * 0.3), theme().harm,
                      Qt::AlignHCenter);
        paintText(painter, box.adjusted(8, 0, -8, gone ? -box.height() * 0.3 : 0), name,
                  sized(headingFont(), std::min(26.0, box.height() / m_unit * 0.5)),
                  gone ? theme().muted : theme().text, Qt::AlignHCenter);
    }
    for (qsizetype index = 0; index < m_cards.size(); ++index)
        paintAlly(painter, index);
    paintOrder(painter);
    paintChronicle(painter);
}

void PlayersScene::paintHeader(QPainter& painter) const {
    paintText(painter, m_header, phrase(tr("Round %1"), m_view.round), sized(headingFont(), 44),
              theme().text);
    if (m_view.aegis > 0)
        paintText(painter, m_header, phrase(tr("Aegis %1"), m_view.aegis), sized(bodyFont(), 26),
                  theme().aegis, Qt::AlignHCenter);
    if (m_view.sunIn > 0)
        paintText(painter, m_header,
                  phrase(tr("%1 in %2"), sunName(m_view.nextSun), roundsText(m_view.sunIn)),
                  sized(bodyFont(13, true), 28), theme().spell, Qt::AlignRight);
}

void PlayersScene::paintAlly(QPainter& painter, qsizetype index) const {
    const SeenAlly& ally = m_view.party[index];
    const QRectF card = m_cards[index];
    const bool acting = ally.name == m_view.turn;
    const bool down = !ally.absence.isEmpty();
    const double line = std::min(card.height() * 0.15, card.width() * 0.2);
    paintBox(painter, card, 12 * m_unit, down ? theme().board : theme().card,
             acting ? theme().gold : theme().border, acting ? 3 : 1);
    paintText(painter, QRectF(card.left() + 8, card.top() + line * 0.1, card.width() - 16, line),
              ally.name, sized(headingFont(), line * 0.72 / m_unit), theme().text,
              Qt::AlignHCenter);
    painter.setOpacity(down ? 0.45 : 1);
    const RingLayout rings = ringsOfAlly(index);
    paintRings(painter, seenRings(ally), rings,
               ally.resistance ? numberText(ally.resistance->figure()) : initialOf(ally.name));
    if (ally.resistance && ally.resistance->addsForm) {
        const QFont small = sized(bodyFont(), rings.core * 0.26 / m_unit);
        const QRectF under(rings.centre + QPointF(-rings.core, rings.core * 0.4),
                           QSizeF(2 * rings.core, rings.core * 0.4));
        paintText(painter, under, tr("+ Form"), small, theme().muted, Qt::AlignHCenter);
        if (ally.resistance->parmaDown)
            paintText(painter, under.translated(0, rings.outer - rings.core * 0.3),
                      tr("Parma down"), sized(bodyFont(13, true), rings.core * 0.3 / m_unit),
                      theme().harm, Qt::AlignHCenter);
    }
    painter.setOpacity(1);

    if (down) {
        const QRectF banner(card.left() + 8, card.center().y() - line * 0.4, card.width() - 16,
                            line * 0.8);
        paintBox(painter, banner, 6 * m_unit, theme().field, theme().harm);
        paintText(painter, banner, ally.absence, sized(bodyFont(13, true), line * 0.45 / m_unit),
                  theme().harm, Qt::AlignHCenter);
    }
    const double height = line * 0.55;
    QRectF track(card.left() + card.width() * 0.04, card.bottom() - height * 1.35,
                 card.width() * 0.44, height);
    for (const auto& [word, seen, colour] : {std::tuple{tr("Body"), ally.body, theme().harm},
                                             {tr("Fatigue"), ally.fatigue, theme().aegis}}) {
        const QFont font = sized(bodyFont(), height * 0.8 / m_unit);
        if (m_view.woundsBySize && colour == theme().harm) {
            paintText(painter, track, woundsLine(ally), font, colour);
        } else {
            paintText(painter, track, word.left(1), font, theme().muted);
            paintPips(painter, track.adjusted(height * 0.7, 0, 0, 0), seen.lost, seen.length,
                      colour);
        }
        track.translate(card.width() * 0.49, 0);
    }
}

void PlayersScene::paintOrder(QPainter& painter) const {
    const double height =
        m_order.height() / std::max(1.0, static_cast<double>(m_view.order.size()));
    for (int index = 0; index < m_view.order.size(); ++index) {
        const QRectF line(m_order.left(), m_order.top() + index * height, m_order.width(), height);
        const bool acting = m_view.order[index] == m_view.turn;
        if (acting)
            paintBox(painter, line, 8 * m_unit, theme().card, theme().gold, 2);
        paintText(painter, line.adjusted(14 * m_unit, 0, -8, 0), m_view.order[index],
                  sized(bodyFont(13, acting), height * 0.66 / m_unit),
                  acting ? theme().text : theme().muted);
    }
}

/// Newest at the top, as far as there is room.
void PlayersScene::paintChronicle(QPainter& painter) const {
    const int width = qRound(m_chronicle.width());
    double top = m_chronicle.top();
    for (auto line = m_view.chronicle.rbegin(); line != m_view.chronicle.rend(); ++line) {
        const bool newest = line == m_view.chronicle.rbegin();
        const QFont font = sized(bodyFont(13, newest), newest ? 24 : 20);
        const int height = paintWrapped(nullptr, {}, width, line->text, font);
        if (!newest && top + height > m_chronicle.bottom())
            break;
        paintWrapped(&painter, QPointF(m_chronicle.left(), top).toPoint(), width, line->text, font,
                     newest ? theme().text : theme().muted);
        top += height + 12 * m_unit;
    }
}

} // namespace parma::ui

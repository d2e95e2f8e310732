#include "players/players_scene.h"

#include "rules/arithmetic.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace parma::ui {
namespace {

constexpr int smallestLetters = 9;

} // namespace

PlayersScene::PlayersScene(const PlayersView& view, QSize size)
    : m_view(view), m_size(size), m_unit(std::min(size.width() / 1280.0, size.height() / 720.0)) {
    const double gap = 20 * m_unit;
    m_header = {gap, gap / 2, m_size.width() - 2 * gap, 64 * m_unit};
    QRectF rest(QPointF(gap, m_header.bottom() + gap / 2),
                QPointF(m_size.width() - gap, m_size.height() - gap));
    if (view.begun) {
        const double side = (view.order.size() > 10 ? 400 : 340) * m_unit;
        layOutSide({rest.right() - side, rest.top(), side, rest.height()});
        rest.setRight(rest.right() - side - gap);
    }
    if (!view.tokens.isEmpty()) {
        layOutGround({rest.left(), rest.top(), rest.width(), rest.height() * 0.44});
        rest.setTop(m_ground.bottom() + gap / 4);
    }
    const int foeRows =
        listsFoes() ? divideUp(static_cast<int>(view.foes.size()), foeColumns()) : 0;
    m_foes = {rest.left(), rest.top(), rest.width(),
              std::min(foeRows * (foeRows > 2 ? 44 : 62) * m_unit,
                       rest.height() / (view.party.size() > 12 ? 4 : 3))};
    rest.setTop(m_foes.bottom());
    layOutParty(rest);
}

bool PlayersScene::listsFoes() const {
    return std::ranges::any_of(m_view.foes,
                               [&](const QString& foe) {
                                   return std::ranges::count(m_view.tokens, foe,
                                                             &SeenToken::name) == 0 &&
                                          !m_view.fled.contains(foe);
                               }) ||
           m_view.tokens.isEmpty();
}

void PlayersScene::layOutGround(const QRectF& area) {
    QList<Token> tokens;
    for (const auto& [name, at] : m_view.tokens) {
        Token token{.name = name,
                    .at = at,
                    .foe = m_view.foes.contains(name),
                    .down = m_view.fallen.contains(name),
                    .highlight = name == m_view.turn ? theme().parma : QColor(),
                    .note = m_view.conditionsText(name),
                    .noteColour = theme().regoVim};
        if (const auto ally = std::ranges::find(m_view.party, name, &SeenAlly::name);
            ally != m_view.party.end()) {
            token.down = ally->outOfAction;
            for (const SeenShell& shell : ally->shells)
                token.rings << Ring{ringStyle(shell.kind, shell.lent), shell.level, shell.plan};
        }
        tokens << token;
    }
    m_ground = area;
    m_map = FieldMap(tokens, FieldMap::boundsOf(tokens, m_view.aegisCircle), area, 1.2 * m_unit);
}

QRectF PlayersScene::cellOf(const QRectF& area, qsizetype index, qsizetype count,
                            int columns) const {
    const QSizeF cell(area.width() / columns,
                      area.height() / divideUp(static_cast<int>(count), columns));
    const int line = static_cast<int>(index) / columns;
    const int place = static_cast<int>(index) % columns;
    const double inset = std::min(6 * m_unit, cell.height() / 16);
    return QRectF(area.topLeft() + QPointF(place * cell.width(), line * cell.height()), cell)
        .adjusted(inset, inset, -inset, -inset);
}

QFont PlayersScene::sized(QFont font, double size) {
    font.setPixelSize(std::max(smallestLetters, qRound(size)));
    return font;
}

void PlayersScene::paintFitted(QPainter& painter, const QRectF& box, const QString& text,
                               QFont font, const QColor& colour, Qt::Alignment alignment) const {
    const double least = std::max(13 * m_unit, font.pixelSize() * 0.6);
    while (font.pixelSize() > std::max<double>(least, smallestLetters) &&
           textWidth(text, font) >= box.width())
        font.setPixelSize(font.pixelSize() - 1);
    paintText(painter, box, QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, box.width()),
              font, colour, alignment);
}

int PlayersScene::foeColumns() const {
    const int count = static_cast<int>(m_view.foes.size());
    if (count > 20)
        return std::max(6, divideUp(count, 7));
    return count > 12 ? 5 : std::clamp(count, 3, 4);
}

QRectF PlayersScene::foeBox(qsizetype index) const {
    return cellOf(m_foes, index, m_view.foes.size(), foeColumns());
}

RingLayout PlayersScene::ringsAt(const QString& name) const {
    if (const auto token = std::ranges::find(m_view.tokens, name, &SeenToken::name);
        token != m_view.tokens.end() && m_view.foes.contains(name))
        return {.centre = m_map.spotOf(token - m_view.tokens.begin()),
                .outer = m_map.tokenRadius()};
    if (const qsizetype foe = m_view.foes.indexOf(name); foe >= 0)
        return {.centre = foeBox(foe).center(), .outer = foeBox(foe).height() / 2};
    const qsizetype ally =
        std::ranges::find(m_view.party, name, &SeenAlly::name) - m_view.party.begin();
    return ally < m_seats.size() ? ringsOfAlly(ally) : RingLayout{};
}

void PlayersScene::paint(QPainter& painter) const {
    painter.fillRect(QRectF(QPointF(), m_size), theme().board);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_view.begun) {
        paintQuiet(painter);
        return;
    }
    paintHeader(painter);
    if (!m_ground.isEmpty()) {
        paintBox(painter, m_ground, 12 * m_unit, theme().field, theme().border);
        if (const auto& [centre, radius] = m_view.aegisCircle; radius > 0)
            m_map.paintCircle(painter, centre, radius, theme().aegis, {});
        m_map.paint(painter);
    }
    for (qsizetype index = 0, count = listsFoes() ? m_view.foes.size() : 0; index < count; ++index)
        paintFoe(painter, index);
    for (qsizetype index = 0; index < m_seats.size(); ++index) {
        const SeenAlly& ally = m_view.party[index];
        const bool acting = ally.acting;
        paintBox(painter, m_seats[index].box, (m_seats[index].isTile ? 8 : 12) * m_unit,
                 ally.absence.isEmpty() ? theme().card : theme().board,
                 acting ? theme().gold : theme().border, acting ? 3 : 1);
        if (m_seats[index].isTile)
            paintTile(painter, index);
        else
            paintCard(painter, index);
    }
    paintOrder(painter);
    paintChronicle(painter);
}

void PlayersScene::paintQuiet(QPainter& painter) const {
    const QPointF centre(m_size.width() / 2, m_size.height() / 2 - 60 * m_unit);
    for (int ring = 0; ring < 3; ++ring)
        paintArc(painter, centre, {(56 + 34 * ring) * m_unit, (22 - 5 * ring) * m_unit},
                 faded(theme().parma, 0.8 - 0.25 * ring));
    paintText(painter, QRectF(0, centre.y() + 160 * m_unit, m_size.width(), 64 * m_unit),
              tr("There is nothing to show"), sized(headingFont(), 44 * m_unit), theme().text,
              Qt::AlignHCenter);
}

void PlayersScene::paintHeader(QPainter& painter) const {
    paintText(painter, m_header, phrase(tr("Round %1"), m_view.round),
              sized(headingFont(), 44 * m_unit), theme().text);
    if (m_view.aegis > 0)
        paintText(painter, m_header, phrase(tr("Aegis %1"), m_view.aegis),
                  sized(bodyFont(), 26 * m_unit), theme().aegis, Qt::AlignHCenter);
    if (m_view.sunIn > 0)
        paintText(painter, m_header,
                  phrase(tr("%1 in %2"), sunName(m_view.nextSun), roundsText(m_view.sunIn)),
                  sized(bodyFont(13, true), 28 * m_unit), theme().spell, Qt::AlignRight);
}

void PlayersScene::paintFoe(QPainter& painter, qsizetype index) const {
    const QRectF box = foeBox(index);
    const QString& name = m_view.foes[index];
    const bool acting = name == m_view.turn;
    const QString absence = m_view.absenceOf(name);
    const bool gone = !absence.isEmpty();
    const QColor border = gone ? theme().border : theme().muted;
    paintBox(painter, box, 8 * m_unit, gone ? theme().board : theme().card,
             acting ? theme().gold : border, acting ? 3 : 1);
    const QString note = gone ? absence : m_view.conditionsText(name);
    const bool noted = !note.isEmpty();
    if (noted)
        paintFitted(
            painter,
            box.adjusted(6 * m_unit, box.height() * 0.58, -6 * m_unit, -box.height() * 0.04), note,
            sized(bodyFont(), box.height() * 0.32), gone ? theme().harm : theme().regoVim,
            Qt::AlignHCenter);
    paintFitted(painter, box.adjusted(6 * m_unit, 0, -6 * m_unit, noted ? -box.height() * 0.36 : 0),
                name,
                sized(headingFont(), std::min(26 * m_unit, box.height() * (noted ? 0.45 : 0.56))),
                gone ? theme().muted : theme().text, Qt::AlignHCenter);
}

} // namespace parma::ui

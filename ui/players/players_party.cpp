#include "players/players_scene.h"

#include "rules/arithmetic.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace parma::ui {
namespace {

QList<Ring> seenRings(const SeenAlly& ally) {
    if (ally.resistance)
        return ringsOf(*ally.resistance);
    QList<Ring> rings;
    for (const SeenShell& shell : ally.shells)
        rings << Ring{ringStyle(shell.kind, shell.lent), shell.level, shell.plan};
    return rings;
}

bool hasOwnRings(const SeenAlly& ally) {
    return (ally.resistance && ally.resistance->addsForm) ||
           std::ranges::any_of(ally.shells, [](const SeenShell& shell) { return !shell.lent; });
}

/// "−3 Medium", or initials once there are several.
QString woundsLine(const SeenAlly& ally) {
    QStringList parts;
    if (ally.penalty != 0)
        parts << numberText(ally.penalty);
    for (const Grade grade : ally.wounds)
        if (grade < Grade::Incapacitating) // a word elsewhere says that he is down
            parts << (ally.wounds.size() == 1 ? gradeName(grade) : initialOf(gradeName(grade)));
    return parts.join(' ');
}

/// His outlook and then his effects, in at most so many lines.
QStringList notesOn(const SeenAlly& ally, qsizetype most) {
    QStringList notes = QStringList{ally.outlook} + ally.otherEffects();
    notes.removeAll(QString());
    if (const qsizetype over = notes.size() - most; over > 0 && most > 0)
        notes[most - 1] = phrase(tr("%1 · %2 more"), notes[most - 1], over);
    return notes.mid(0, most);
}

/// The height of a card's name, by which its other words are sized.
double titleHeight(const QRectF& card) {
    return std::min(card.height() * 0.15, card.width() * 0.2);
}

double noteHeight(const QRectF& card, double unit) {
    return std::clamp(titleHeight(card) * 0.62, 18 * unit, 28 * unit);
}

} // namespace

void PlayersScene::layOutParty(QRectF area) {
    constexpr int fewEnoughForCards = 6;
    constexpr int mostCards = 10;
    const QList<SeenAlly>& party = m_view.party;
    const bool tilesOnly = std::ranges::count_if(party, hasOwnRings) > mostCards;
    QList<qsizetype> cards;
    QList<qsizetype> tiles;
    for (qsizetype index = 0; index < party.size(); ++index)
        (party.size() <= fewEnoughForCards || (hasOwnRings(party[index]) && !tilesOnly) ? cards
                                                                                        : tiles)
            << index;
    m_seats.resize(party.size());

    if (const int count = static_cast<int>(tiles.size()); count > 0) {
        const double room = area.height() * (cards.isEmpty() ? 1 : 0.58);
        constexpr double shape = 3; // of a tile, whose few lines need little height
        const int columns =
            std::max(count > 9 ? 4 : 3, qRound(std::sqrt(count * area.width() / room / shape)));
        const double height =
            std::min(room, divideUp(count, columns) * (cards.isEmpty() ? 108 : 84) * m_unit);
        const QRectF strip(area.left(), cards.isEmpty() ? area.top() : area.bottom() - height,
                           area.width(), height);
        for (int place = 0; place < count; ++place)
            m_seats[tiles[place]] = {cellOf(strip, place, count, columns), true};
        area.setBottom(strip.top());
    }
    if (!cards.isEmpty())
        layOutCards(area, cards);
}

void PlayersScene::layOutCards(const QRectF& area, const QList<qsizetype>& allies) {
    const int count = static_cast<int>(allies.size());
    const auto merit = [&](int columns) {
        return std::min(area.width() / columns, area.height() / divideUp(count, columns) / 1.25);
    };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried)
        columns = merit(tried) > merit(columns) ? tried : columns;
    for (int place = 0; place < count; ++place) {
        const QRectF card = cellOf(area, place, count, columns);
        m_seats[allies[place]] = {card};
        const int room =
            std::max(1, static_cast<int>(card.height() * 0.27 / noteHeight(card, m_unit)));
        m_noteLines = std::max(m_noteLines,
                               static_cast<int>(notesOn(m_view.party[allies[place]], room).size()));
    }
}

RingLayout PlayersScene::ringsOfAlly(qsizetype index) const {
    const QRectF box = m_seats[index].box;
    const QList<Ring> rings = seenRings(m_view.party[index]);
    if (m_seats[index].isTile) {
        if (rings.isEmpty())
            return {.centre = box.center(), .outer = box.height() / 2};
        const double side = std::min(box.height() * 0.8, box.width() * 0.22);
        return layOutToScale(rings,
                             {box.left() + 5 * m_unit, box.center().y() - side / 2, side, side},
                             spanOf(rings));
    }
    const double title = titleHeight(box);
    const QRectF area = box.adjusted(box.width() * 0.04, title * 1.15, -box.width() * 0.04,
                                     -title * 0.85 - m_noteLines * noteHeight(box, m_unit));
    return layOutRings(rings, area, std::max(0.7, std::min(area.width(), area.height()) / px(135)));
}

void PlayersScene::paintCard(QPainter& painter, qsizetype index) const {
    const SeenAlly& ally = m_view.party[index];
    const QRectF card = m_seats[index].box;
    const QRectF inner = card.adjusted(card.width() * 0.04, 0, -card.width() * 0.04, 0);
    const double line = titleHeight(card);
    const auto strip = [&](double top, double height) {
        return QRectF(inner.left(), top, inner.width(), height);
    };
    paintFitted(painter, strip(card.top() + line * 0.1, line), ally.name,
                sized(headingFont(), line * 0.72), theme().text, Qt::AlignHCenter);
    painter.setOpacity(ally.absence.isEmpty() ? 1 : 0.45);
    const RingLayout rings = ringsOfAlly(index);
    paintRings(painter, seenRings(ally), rings,
               ally.resistance ? numberText(ally.resistance->figure()) : initialOf(ally.name));
    if (ally.resistance && ally.resistance->addsForm) {
        const QRectF under(rings.centre + QPointF(-rings.core, rings.core * 0.4),
                           QSizeF(2 * rings.core, rings.core * 0.4));
        paintText(painter, under, tr("+ Form"), sized(bodyFont(), rings.core * 0.26), theme().muted,
                  Qt::AlignHCenter);
        if (ally.resistance->parmaDown)
            paintText(painter, under.translated(0, rings.outer - rings.core * 0.3),
                      tr("Parma down"), sized(bodyFont(13, true), rings.core * 0.3), theme().harm,
                      Qt::AlignHCenter);
    }
    painter.setOpacity(1);

    if (!ally.absence.isEmpty()) {
        const QFont font = sized(bodyFont(13, true), line * 0.45);
        const double spare =
            std::max(0.0, inner.width() - textWidth(ally.absence, font) - line) / 2;
        const QRectF banner =
            strip(rings.centre.y() - line * 0.4, line * 0.8).adjusted(spare, 0, -spare, 0);
        paintBox(painter, banner, 6 * m_unit, theme().field, theme().harm);
        paintText(painter, banner, ally.absence, font, theme().harm, Qt::AlignHCenter);
    }
    const double height = noteHeight(card, m_unit);
    double top = card.bottom() - line * 0.8 - m_noteLines * height;
    for (const QString& note : notesOn(ally, m_noteLines)) {
        const bool isOutlook = !ally.outlook.isEmpty() && note.startsWith(ally.outlook);
        paintFitted(painter, strip(top, height), note,
                    sized(bodyFont(13, isOutlook), height * 0.76),
                    isOutlook ? theme().gold : theme().regoVim, Qt::AlignHCenter);
        top += height;
    }
    paintTracks(painter, strip(card.bottom() - line * 0.74, line * 0.55), ally);
}

void PlayersScene::paintTile(QPainter& painter, qsizetype index) const {
    const SeenAlly& ally = m_view.party[index];
    QRectF words = m_seats[index].box.adjusted(8 * m_unit, 2 * m_unit, -6 * m_unit, -3 * m_unit);
    if (const QList<Ring> rings = seenRings(ally); !rings.isEmpty()) {
        const RingLayout layout = ringsOfAlly(index);
        paintBareRings(painter, rings, layout, {}, false);
        words.setLeft(layout.centre.x() + layout.outer + 6 * m_unit);
    }
    const QString figures =
        ally.resistance ? ally.resistance->figureText() : numbersText(ally.levels());
    const QColor ringInk = ally.shells.isEmpty() || hasOwnRings(ally) ? theme().gold : theme().lent;
    // Under the name and the tracks, what matters most comes first.
    QList<std::pair<QString, QColor>> notes{{ally.absence, theme().harm},
                                            {ally.otherEffects().join(" · "), theme().regoVim},
                                            {ally.outlook, theme().gold},
                                            {figures, ringInk}};
    notes.removeIf([](const auto& note) { return note.first.isEmpty(); });
    const int room = words.height() > 66 * m_unit ? 2 : 1;
    QRectF line(words.topLeft(), QSizeF(words.width(), words.height() / (2.4 + room)));
    paintFitted(painter, line.adjusted(0, 0, 0, line.height() * 0.4), ally.name,
                sized(headingFont(), line.height() * 1.15),
                ally.absence.isEmpty() ? theme().text : theme().muted);
    line.translate(0, line.height() * 1.4);
    paintTracks(painter, line, ally);
    for (const auto& [text, ink] : notes.mid(0, room)) {
        line.translate(0, line.height());
        paintFitted(painter, line, text, sized(bodyFont(), line.height() * 0.88), ink);
    }
}

void PlayersScene::paintTracks(QPainter& painter, const QRectF& line, const SeenAlly& ally) const {
    const double height = line.height();
    const QFont font = sized(bodyFont(), height * 0.85);
    const auto paintTrack = [&](const QRectF& box, const QString& word, const SeenTrack& track,
                                const QColor& colour) {
        paintText(painter, box, initialOf(word), font, theme().muted);
        QRectF pips = box.adjusted(font.pixelSize() * 0.85, 0, 0, 0);
        pips.setWidth(std::min(pips.width(), track.length * height));
        paintPips(painter, pips, track.lost, track.length, colour);
    };
    const QRectF half(line.topLeft(), QSizeF(line.width() * 0.48, height));
    if (m_view.woundsBySize)
        paintFitted(painter, half, woundsLine(ally), font, theme().harm);
    else
        paintTrack(half, tr("Body"), ally.body, theme().harm);
    paintTrack(half.translated(line.width() * 0.52, 0), tr("Fatigue"), ally.fatigue, theme().aegis);
}

} // namespace parma::ui

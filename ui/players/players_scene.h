#pragma once

#include "field/field_map.h"
#include "rings/rings.h"
#include "view/players_view.h"

#include <QCoreApplication>

namespace parma::ui {

/// The players' view laid out for a screen of some size. Everything grows with the screen.
class PlayersScene {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::PlayersScene)

public:
    /// One line of the turn order.
    struct OrderLine {
        QRectF box;
        int number = 0; ///< 0 on the line that counts those left out
        QString text;
    };

    PlayersScene(const PlayersView& view, QSize size);

    void paint(QPainter& painter) const;
    /// Where a combatant is. A foe has a centre, and no rings.
    RingLayout ringsAt(const QString& name) const;
    const QList<OrderLine>& order() const { return m_order; }

private:
    /// One of the party has a card with large rings or, in a crowd, a tile of a few lines.
    struct Seat {
        QRectF box;
        bool isTile = false;
    };

    // players_scene.cpp
    /// One box of a grid, a little inside its cell.
    QRectF cellOf(const QRectF& area, qsizetype index, qsizetype count, int columns) const;
    /// `size` is in pixels of this screen.
    static QFont sized(QFont font, double size);
    /// One line, which shrinks a little to fit and then loses its middle, so a number survives.
    void paintFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                     const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft) const;
    int foeColumns() const;
    /// False if the field has them all.
    bool listsFoes() const;
    void layOutGround(const QRectF& area);
    QRectF foeBox(qsizetype index) const;
    void paintHeader(QPainter& painter) const;
    void paintQuiet(QPainter& painter) const;
    void paintFoe(QPainter& painter, qsizetype index) const;

    // players_party.cpp
    void layOutParty(QRectF area);
    void layOutCards(const QRectF& area, const QList<qsizetype>& allies);
    RingLayout ringsOfAlly(qsizetype index) const;
    void paintCard(QPainter& painter, qsizetype index) const;
    void paintTile(QPainter& painter, qsizetype index) const;
    void paintTracks(QPainter& painter, const QRectF& line, const SeenAlly& ally) const;

    // players_side.cpp
    void layOutSide(const QRectF& area);
    void paintOrder(QPainter& painter) const;
    void paintChronicle(QPainter& painter) const;

    const PlayersView& m_view;
    QSizeF m_size;
    double m_unit; ///< a pixel of a 1280 by 720 screen
    QRectF m_header;
    QRectF m_foes;
    QRectF m_ground;
    FieldMap m_map;
    QList<Seat> m_seats;
    int m_noteLines = 0; ///< under the rings of every card, so that their rings are alike
    QList<OrderLine> m_order;
    QRectF m_chronicle;
};

} // namespace parma::ui

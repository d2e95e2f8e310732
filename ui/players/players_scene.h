#pragma once

#include "rings/rings.h"
#include "view/players_view.h"

#include <QCoreApplication>

namespace parma::ui {

/// The players' view laid out for a screen of some size. Everything grows with the screen.
class PlayersScene {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::PlayersScene)

public:
    PlayersScene(const PlayersView& view, QSize size);

    void paint(QPainter& painter) const;
    /// Where a combatant is. A foe has a centre, and no rings.
    RingLayout ringsAt(const QString& name) const;

private:
    void layOutParty(const QRectF& area);
    QFont sized(QFont font, double size) const;
    QRectF foeBox(qsizetype index) const;
    RingLayout ringsOfAlly(qsizetype index) const;
    void paintHeader(QPainter& painter) const;
    void paintAlly(QPainter& painter, qsizetype index) const;
    void paintOrder(QPainter& painter) const;
    void paintChronicle(QPainter& painter) const;

    const PlayersView& m_view;
    QSizeF m_size;
    double m_unit; ///< a pixel of a 1280 by 720 screen
    QRectF m_header;
    QRectF m_foes;
    QRectF m_order;
    QRectF m_chronicle;
    QList<QRectF> m_cards;
};

} // namespace parma::ui

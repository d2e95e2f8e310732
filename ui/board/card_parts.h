#pragma once

#include "board/card_face.h"

namespace parma::ui {

/// Words on a card. They wrap within their box, and are never cut short.
struct CardText {
    enum class Style { Plain, Outlined, Quiet, Solid };

    QRect box;
    QString text;
    QFont font;
    QColor ink;
    Style style = Style::Plain; ///< all but the first are pills
    QString tip;
};

/// Where the parts of a face go at some width.
struct CardParts {
    QSize size;
    QList<CardText> texts;
    QRect rings;
    QList<QRect> swatches; ///< beside each shell's line
    QRect wounds;
    QRect body;
    QRect fatigue;
    QRect might;
    QRect die;
    QRect raise; ///< "Parma down"
};

/// `rings` is the diameter of the largest rings on the board.
int heightOf(const CardFace& face, int width, int rings);
/// What does not fit gives way, the least urgent first, and a label counts it.
CardParts partsOf(const CardFace& face, QSize size, int rings);
/// The largest that leave room for their list on a card of this width.
int ringsBesideList(int width);
/// The largest that it holds with the list under them.
int ringsAboveList(int width);

/// `span` is that of the widest rings on the board, which fill their square.
RingLayout ringsOn(const CardFace& face, const CardParts& parts, int span);
void paintFace(QPainter& painter, const CardFace& face, const CardParts& parts, int span);

constexpr double cardRadius = 8;

} // namespace parma::ui

#pragma once

#include <QPainterPath>
#include <QRect>

namespace parma::ui {

struct BoardLayout {
    int height = 0; ///< more than the room given, if the cards must scroll
    QList<QRect> inside;
    QList<QRect> outside;
    QPainterPath aegis;
    /// A place to drop a card, in a zone that has none.
    std::optional<QRect> emptyInside;
    std::optional<QRect> emptyOutside;
};

/// Makes the cards as large as will fit. Those inside the Aegis fill the columns on the left.
BoardLayout layOutBoard(QSize room, int inside, int outside, bool hasAegis);

} // namespace parma::ui

#pragma once

#include "board/board_layout.h"
#include "model/fight.h"

#include <QWidget>

namespace parma::ui {

/// What lies under the cards: the Aegis as a boundary, with its label.
class BoardSurface : public QWidget {
    Q_OBJECT

public:
    BoardSurface();

    void setZones(const BoardLayout& layout, const Place& place);
    const QPainterPath& boundary() const { return m_layout.aegis; }
    QRectF labelRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintZones(QPainter& painter) const;

    BoardLayout m_layout;
    QString m_label;
    QPixmap m_picture;
};

} // namespace parma::ui

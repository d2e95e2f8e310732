#pragma once

#include "board/board_layout.h"

#include <QWidget>

namespace parma::ui {

/// What lies under the cards: the Aegis as a boundary, the sides' headings and the groups' frames.
class BoardSurface : public QWidget {
    Q_OBJECT

public:
    explicit BoardSurface(bool readOnly);

    void setZones(const BoardZones& zones, const Place& place);
    const BoardZones& zones() const { return m_zones; }
    QRectF labelRect() const;

    void paintZones(QPainter& painter) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString nameOf(Side side);
    void paintAegis(QPainter& painter) const;

    bool m_readOnly;
    BoardZones m_zones;
    QString m_label;
    QPixmap m_picture;
    bool m_painted = false;
};

} // namespace parma::ui

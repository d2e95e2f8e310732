#pragma once

#include <QPixmap>
#include <QWidget>

namespace parma::ui {

class BoardSurface;

/// The top of the board, which stays behind the pinned cards while the rest scrolls under it.
class Shelf : public QWidget {
public:
    explicit Shelf(BoardSurface& surface);

    /// Reaches down to these cards, as they stand before any scrolling. With none, it hides.
    void hold(const QList<QRect>& cards);
    /// `point` is on the surface.
    bool covers(const QPoint& point) const;
    /// How far down it reaches over this box's column.
    int depthOver(const QRect& box) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardSurface& m_surface;

    QPixmap m_picture;
};

} // namespace parma::ui

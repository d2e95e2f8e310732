#pragma once

#include "field/field_map.h"
#include "model/ids.h"

#include <QPixmap>
#include <QWidget>

namespace parma::ui {

class Desk;

/// The storyguide's field. Tokens are dragged to move, and take spells and weapons as cards do.
class FieldView : public QWidget {
    Q_OBJECT

public:
    explicit FieldView(Desk& desk);

    QPoint spotOf(CombatantId who) const;
    QPoint spotOf(Point point) const { return m_map.onScreen(point).toPoint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        CombatantId who = CombatantId::None;
        QPointF from;
        QPointF to;
        bool begun = false;
    };

    void refresh();
    QList<Token> tokens() const;
    CombatantId whoIsAt(QPointF point) const;
    /// Where the token that is being dragged would stand.
    Point draggedTo() const;
    void drop(bool alone);
    void paintReach(QPainter& painter) const;
    void paintDrag(QPainter& painter) const;
    void step(QPoint direction, Qt::KeyboardModifiers modifiers);

    Desk& m_desk;
    FieldMap m_map;
    QList<CombatantId> m_shown; ///< in the order of the map's tokens
    QRectF m_world;             ///< stays as it is until someone leaves it
    double m_zoom = 1;
    std::optional<Drag> m_drag;
    QString m_pictureFile;
    QPixmap m_picture;
};

} // namespace parma::ui

#pragma once

#include "model/ground.h"
#include "rings/rings.h"

#include <QTransform>

namespace parma::ui {

struct Token {
    QString name;
    std::optional<Point> at; ///< with none, it waits along the bottom edge
    QList<Ring> rings;
    bool foe = false;
    bool down = false;
    bool faint = false; ///< out of range, or hidden
    QColor highlight;
    QString note; ///< under its name
    QColor noteColour;
};

/// The field from above, for both windows. Tokens that would overlap stand aside, each with a line
/// to its true place.
class FieldMap {
public:
    FieldMap() = default;
    /// `world` is in paces, and is fitted into `area`. `unit` is the size of a pixel of text.
    FieldMap(QList<Token> tokens, const QRectF& world, const QRectF& area, double unit);

    /// The paces that hold all these, and the circle.
    static QRectF boundsOf(const QList<Token>& tokens, const Circle& circle);

    QPointF onScreen(Point point) const { return m_toScreen.map(QPointF(point.x, point.y)); }
    Point onField(QPointF point) const;
    double scale() const { return m_toScreen.m11(); }
    QPointF spotOf(qsizetype token) const { return m_spots[token]; }
    /// −1 for none.
    qsizetype tokenAt(QPointF point) const;
    double tokenRadius() const { return m_radius; }

    void paintCircle(QPainter& painter, Point centre, double paces, const QColor& colour,
                     const QString& label) const;
    void paint(QPainter& painter) const;

private:
    void standAside();
    void paintToken(QPainter& painter, const Token& token, QPointF spot) const;
    void paintScale(QPainter& painter) const;
    QFont font(double size, bool bold = false) const;

    QList<Token> m_tokens;
    QRectF m_area;
    double m_unit = 1;
    double m_radius = 0;
    QSizeF m_cell; ///< what a token takes, with its words
    QTransform m_toScreen;
    QList<QPointF> m_spots;
};

} // namespace parma::ui

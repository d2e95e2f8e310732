#pragma once

#include "model/shell.h"
#include "view/seen_resistance.h"

#include <QPainter>

/// Shells drawn as concentric rings. Both windows use these.
namespace parma::ui {

enum class RingStyle { Parma, Lent, RegoVim };

struct Ring {
    RingStyle style = RingStyle::Parma;
    int level = 0;
    int plan = 0;
    int struck = 0;
    bool doomed = false; ///< it falls as the round ends

    int gain = 0;              ///< the levels that this round will add
    bool aroundFigure = false; ///< the only ring, with its figure in the core

    bool operator==(const Ring&) const = default;
};

RingStyle ringStyle(ShellKind kind, bool lent);
QColor ringColour(RingStyle style);
QList<Ring> ringsOf(const Shells& shells);
/// One ring for a Parma, raised or down, and none for Might.
QList<Ring> ringsOf(const SeenResistance& resistance);

struct Band {
    double radius = 0; ///< to its middle
    double width = 0;
};

struct RingLayout {
    QPointF centre;
    double core = 0;  ///< the radius of the disc in the middle
    double outer = 0; ///< that of the outermost edge
    double scale = 1; ///< of the labels
    QList<Band> bands;
    QRectF ladder; ///< where the labels go, if the rings are too thin to carry them
};

RingLayout layOutRings(const QList<Ring>& rings, const QRectF& area, double scale = 1);

/// What rings take from the core outward, in levels, with the gaps between them.
int spanOf(const QList<Ring>& rings);
/// On a scale at which rings of this `span` would fill `area`, and with no room for labels.
RingLayout layOutToScale(const QList<Ring>& rings, const QRectF& area, int span);

void paintBareRings(QPainter& painter, const QList<Ring>& rings, const RingLayout& layout,
                    const QString& coreText, bool warded);
/// With their figures.

void paintRings(QPainter& painter, const QList<Ring>& rings, const RingLayout& layout,
                const QString& coreText, bool warded = false);

/// Strokes a share of a band, clockwise from `from`; both are in turns from the top.
void paintArc(QPainter& painter, const QPointF& centre, const Band& band, const QBrush& brush,
              double share = 1, double from = 0);

/// A row of pips, the first `lost` of them filled. Each is a square as high as `area`.
/// With `tinted`, the empty ones have the colour too.
void paintPips(QPainter& painter, const QRectF& area, int lost, int length, const QColor& colour,
               bool tinted = false);

} // namespace parma::ui

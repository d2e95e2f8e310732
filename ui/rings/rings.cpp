#include "rings/rings.h"

#include "rules/arithmetic.h"
#include "rules/shells.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <numbers>

namespace parma::ui {
namespace {

constexpr int gapLevels = 4;

double labelHeight(double scale) {
    return px(14) * scale;
}

QFont ringFont(double scale) {
    return bodyFont(10.5 * scale, true);
}

/// Thicker for a higher level, and all thinner together if they would not fit.
void fitBands(RingLayout& layout, const QList<Ring>& rings, double radius) {
    layout.core = std::clamp(radius * (rings.isEmpty() ? 0.6 : 0.23), 8.0,
                             px(rings.isEmpty() ? 22 : 17) * layout.scale);
    const double gap = (rings.size() > 5 ? 1.0 : 2.0) * layout.scale;
    const auto wanted = [&](const Ring& ring) {
        return px(10 + 0.55 * std::min(ring.plan, 40)) * layout.scale + gap;
    };
    double total = 0;
    for (const Ring& ring : rings)
        total += wanted(ring);
    const double shrink = std::min(1.0, (radius - layout.core) / std::max(total, 1.0));
    layout.outer = layout.core + total * shrink;
    layout.bands.clear();
    double edge = layout.outer;
    for (const Ring& ring : rings) {
        const double room = wanted(ring) * shrink;
        const double width = std::max(room - gap, room * 0.6);
        layout.bands << Band{edge - width / 2, width};
        edge -= room;
    }
}

bool isFigureRing(const QList<Ring>& rings) {
    return !rings.isEmpty() && rings.first().aroundFigure;
}

/// A core wide enough for the figure, in a ring that is thicker for a stronger Parma.
RingLayout layOutFigureRing(const Ring& ring, const QRectF& area) {
    constexpr double thickestAt = 30;
    const double radius = std::min(area.width(), area.height()) / 2;
    const double core = radius * 0.52;
    const double inner = radius * 0.6;
    const double width =
        std::max(3.0, (radius - inner) * std::clamp(ring.plan / thickestAt, 0.2, 1.0));
    return {.centre = area.center(),
            .core = core,
            .outer = inner + width,
            .bands = {{inner + width / 2, width}}};
}

bool labelsCollide(const RingLayout& layout) {
    return std::ranges::adjacent_find(layout.bands, [&](const Band& outer, const Band& inner) {
               return outer.radius - inner.radius < labelHeight(layout.scale) - 2;
           }) != layout.bands.end();
}

void paintBeads(QPainter& painter, const QPointF& centre, const Band& band, double share) {
    const int beads = qRound(2 * std::numbers::pi * band.radius / std::max(band.width * 0.75, 5.0));
    const double size = std::max(band.width * 0.16, 0.9);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().card);
    for (int bead = 0; bead < beads * share; ++bead) {
        const double angle = 2 * std::numbers::pi * (bead + 0.5) / beads;
        painter.drawEllipse(centre + QPointF(std::sin(angle), -std::cos(angle)) * band.radius, size,
                            size);
    }
}

void paintGhost(QPainter& painter, const QPointF& centre, const Band& band, const QColor& colour) {
    paintArc(painter, centre, band, faded(colour, 0.13));
    painter.setPen(QPen(faded(colour, 0.75), 1, Qt::DashLine));
    painter.drawEllipse(centre, band.radius, band.radius);
}

/// Dark stripes, which close their circle where the shell would fall.
void paintDamage(QPainter& painter, const QPointF& centre, const Band& band, double share) {
    QLinearGradient stripes(0, 0, px(3), px(3));
    const QColor dark = theme().onParma;
    stripes.setSpread(QGradient::RepeatSpread);
    stripes.setStops({{0, faded(dark, 0.1)},
                      {0.15, dark},
                      {0.55, dark},
                      {0.7, faded(dark, 0.1)},
                      {1, faded(dark, 0.1)}});
    paintArc(painter, centre, band, stripes, share);
}

/// A Parma shell is solid, a lent one beaded, and a Rego Vim shell made of blocks.
void paintRing(QPainter& painter, const QPointF& centre, const Ring& ring, const Band& band) {
    const QColor colour = faded(ringColour(ring.style), ring.doomed ? 0.5 : 1);
    const double share = static_cast<double>(ring.level) / std::max(1, ring.plan);
    if (share < 1)
        paintGhost(painter, centre, band, colour);
    if (ring.gain > 0)
        paintArc(painter, centre, band, faded(colour, 0.4),
                 static_cast<double>(ring.gain) / ring.plan, share);
    if (ring.level == 0)
        return;
    if (ring.style == RingStyle::RegoVim) {
        const int blocks = std::max(10, qRound(band.radius / 2.6));
        for (int block = 0; block < blocks; ++block)
            paintArc(painter, centre, band, colour, 0.76 / blocks,
                     static_cast<double>(block) / blocks);
    } else {
        paintArc(painter, centre, band, colour, share);
    }
    if (ring.style == RingStyle::Lent)
        paintBeads(painter, centre, band, share);
    if (ring.struck > 0)
        paintDamage(painter, centre, band,
                    share *
                        std::min(1.0, static_cast<double>(ring.struck) / fallsAbove(ring.level)));
}

QString levelLabel(const Ring& ring) {
    if (ring.style == RingStyle::RegoVim && ring.level == 0)
        return tr("gone");
    return ring.level == ring.plan ? numberText(ring.level)
                                   : phrase("%1/%2", ring.level, ring.plan);
}

QString struckLabel(const Ring& ring) {
    if (ring.struck == 0 || ring.level == 0)
        return {};
    return ring.doomed ? tr("falling") : phrase(tr("struck for %1"), ring.struck);
}

void paintPill(QPainter& painter, const QPointF& centre, const QString& text, const QColor& border,
               const QColor& ink, double scale) {
    const QFont font = ringFont(scale);
    QRectF box(0, 0, textWidth(text, font) + px(10) * scale, labelHeight(scale));
    box.moveCenter(centre);
    paintBox(painter, box, box.height() / 2, theme().field, border);
    paintText(painter, box, text, font, ink, Qt::AlignHCenter);
}

void paintPills(QPainter& painter, const QList<Ring>& rings, const RingLayout& layout) {
    for (qsizetype index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        const QPointF down(0, layout.bands[index].radius);
        paintPill(painter, layout.centre + down, levelLabel(ring), ringColour(ring.style),
                  theme().text, layout.scale);
        if (const QString struck = struckLabel(ring); !struck.isEmpty())
            paintPill(painter, layout.centre - down, struck, theme().harm, theme().harm,
                      layout.scale);
    }
}

double rungHeight(double scale) {
    return px(12.5) * scale;
}

/// The width of a column of the ladder.
double rungWidth(const QList<Ring>& rings, double scale) {
    int widest = 0;
    for (const Ring& ring : rings)
        widest = std::max(widest, textWidth((levelLabel(ring) + ' ' + struckLabel(ring)).trimmed(),
                                            ringFont(scale)));
    return widest + px(11) * scale;
}

/// The labels in columns, outermost first.
void paintLadder(QPainter& painter, const QList<Ring>& rings, const RingLayout& layout) {
    const QFont font = ringFont(layout.scale);
    const QSizeF rung(rungWidth(rings, layout.scale), rungHeight(layout.scale));
    const int rows = std::max(1, qRound(layout.ladder.height() / rung.height()));
    const int room = rows * std::max(1, qRound(layout.ladder.width() / rung.width()));
    for (int index = 0; index < std::min<qsizetype>(rings.size(), room); ++index) {
        const int across = index / rows;
        QRectF box(layout.ladder.topLeft() +
                       QPointF(across * rung.width(), index % rows * rung.height()),
                   rung);
        if (index == room - 1 && rings.size() > room) {
            paintText(painter, box, signedText(rings.size() - index), font, theme().muted);
            break;
        }
        const Ring& ring = rings[index];
        paintBox(painter, QRectF(box.left(), box.top() + 1.5, 4 * layout.scale, box.height() - 3),
                 1.5, faded(ringColour(ring.style), ring.level == 0 ? 0.35 : 1));
        box.setLeft(box.left() + px(7) * layout.scale);
        paintText(painter, box, levelLabel(ring), font,
                  ring.level == 0 ? theme().muted : theme().text);
        paintText(painter, box.adjusted(0, 0, -px(3), 0), struckLabel(ring), font, theme().harm,
                  Qt::AlignRight);
    }
}

} // namespace

RingStyle ringStyle(ShellKind kind, bool lent) {
    if (kind == ShellKind::RegoVim)
        return RingStyle::RegoVim;
    return lent ? RingStyle::Lent : RingStyle::Parma;
}

QColor ringColour(RingStyle style) {
    const std::array colours{theme().parma, theme().lent, theme().regoVim};
    return colours[static_cast<size_t>(style)];
}

QList<Ring> ringsOf(const Shells& shells) {
    QList<Ring> rings;
    for (const Shell& shell : shells)
        rings << Ring{ringStyle(shell.kind, shell.isLent()), shell.level, shell.plan, shell.struck,
                      shell.knockedDown && shell.level > 0};
    return rings;
}

QList<Ring> ringsOf(const SeenResistance& resistance) {
    using enum SeenResistance::Source;
    if (resistance.source == Might)
        return {};
    const int worth = std::max(1, resistance.base); // a Parma worth 0 is still raised
    return {{.style = resistance.source == SharedParma ? RingStyle::Lent : RingStyle::Parma,
             .level = resistance.source == Nothing ? 0 : worth,
             .plan = worth,
             .aroundFigure = true}};
}

RingLayout layOutRings(const QList<Ring>& rings, const QRectF& area, double scale) {
    if (isFigureRing(rings))
        return layOutFigureRing(rings.first(), area);
    RingLayout layout{.centre = area.center(), .scale = scale};
    fitBands(layout, rings, std::min(area.width(), area.height()) / 2);
    if (!labelsCollide(layout))
        return layout;
    const QSizeF rung(rungWidth(rings, scale), rungHeight(scale));
    const int mostRows = std::max(1, static_cast<int>(area.height() / rung.height()));
    const int mostColumns = std::max(1, static_cast<int>(area.width() * 0.6 / rung.width()));
    const int count = static_cast<int>(rings.size());
    const int columns = std::min(divideUp(count, mostRows), mostColumns);
    const int rows = std::min(divideUp(count, columns), mostRows);
    const double gap = px(6);
    const QSizeF ladder(columns * rung.width(), rows * rung.height());
    fitBands(layout, rings,
             std::max(12.0, std::min(area.width() - ladder.width() - gap, area.height()) / 2));
    layout.centre.rx() -= (ladder.width() + gap) / 2;
    layout.ladder = {layout.centre + QPointF(layout.outer + gap, -ladder.height() / 2), ladder};
    return layout;
}

int spanOf(const QList<Ring>& rings) {
    int span = 0;
    for (const Ring& ring : rings)
        span += ring.plan + gapLevels;
    return span;
}

RingLayout layOutToScale(const QList<Ring>& rings, const QRectF& area, int span) {
    if (isFigureRing(rings))
        return layOutFigureRing(rings.first(), area);
    const double radius = std::min(area.width(), area.height()) / 2;
    RingLayout layout{.centre = area.center(),
                      .core = std::max(radius * 0.21, std::min<double>(px(7), radius * 0.4))};
    const double unit = (radius - layout.core) / std::max(1, span);
    layout.outer = layout.core + unit * spanOf(rings);
    double edge = layout.outer;
    for (const Ring& ring : rings) {
        const double width = std::max(unit * ring.plan, 1.0);
        layout.bands << Band{edge - width / 2, width};
        edge -= unit * (ring.plan + gapLevels);
    }
    return layout;
}

void paintArc(QPainter& painter, const QPointF& centre, const Band& band, const QBrush& brush,
              double share, double from) {
    constexpr int turn = 360 * 16;
    const QRectF circle(centre - QPointF(band.radius, band.radius),
                        QSizeF(band.radius, band.radius) * 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(brush, band.width, Qt::SolidLine, Qt::FlatCap));
    if (share >= 1)
        painter.drawEllipse(circle);
    else
        painter.drawArc(circle, qRound((0.25 - from) * turn), -qRound(share * turn));
}

void paintBareRings(QPainter& painter, const QList<Ring>& rings, const RingLayout& layout,
                    const QString& coreText, bool warded) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < rings.size(); ++index)
        paintRing(painter, layout.centre, rings[index], layout.bands[index]);
    const QRectF core(layout.centre - QPointF(layout.core, layout.core),
                      QSizeF(layout.core, layout.core) * 2);
    paintBox(painter, core, layout.core, theme().field, warded ? theme().regoVim : theme().border,
             warded ? 2.5 : 1);
    QFont font = bodyFont(12, true);
    font.setPixelSize(std::max(9, qRound(layout.core * 0.85)));
    paintText(painter, core.adjusted(-8, 0, 8, 0), coreText, font, theme().text, Qt::AlignHCenter);
}

void paintRings(QPainter& painter, const QList<Ring>& rings, const RingLayout& layout,
                const QString& coreText, bool warded) {
    paintBareRings(painter, rings, layout, coreText, warded);

    if (isFigureRing(rings))
        return;
    if (layout.ladder.isEmpty())
        paintPills(painter, rings, layout);
    else
        paintLadder(painter, rings, layout);
}

void paintPips(QPainter& painter, const QRectF& area, int lost, int length, const QColor& colour,
               bool tinted) {
    const double step = area.width() / length;
    const double radius = std::min(step, area.height()) * 0.37;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int pip = 0; pip < length; ++pip) {
        painter.setPen(
            QPen(pip < lost || tinted ? colour : theme().muted, std::max(1.0, radius / 4)));
        painter.setBrush(pip < lost ? QBrush(colour) : QBrush());
        painter.drawEllipse(QPointF(area.left() + (pip + 0.5) * step, area.center().y()), radius,
                            radius);
    }
}

} // namespace parma::ui

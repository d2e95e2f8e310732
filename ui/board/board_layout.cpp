#include "board/board_layout.h"

#include "rules/arithmetic.h"
#include "theme/theme.h"

namespace parma::ui {
namespace {

struct Grid {
    int rows = 1;
    int columns = 1;
    int insideCells = 0; ///< counted down the columns
    QSize card;
    double merit = -1e9;
};

struct Spacing {
    int side = px(14);
    int top = 0;
    int gap = 0;
};

/// With `straight`, the boundary runs between two columns, at the cost of some empty cells.
Grid tryGrid(QSize room, const Spacing& spacing, int inside, int outside, int rows, bool straight) {
    const QSize smallest(px(138), px(130));
    const QSize full(px(180), px(208));
    const QSize largest(px(236), px(270));
    Grid grid{.rows = rows, .insideCells = straight ? divideUp(inside, rows) * rows : inside};
    grid.columns = divideUp(grid.insideCells + (straight ? std::max(outside, 1) : outside), rows);
    const int width = (room.width() - 2 * spacing.side + spacing.gap) / grid.columns - spacing.gap;
    const int height =
        (room.height() - spacing.top - spacing.side + spacing.gap) / rows - spacing.gap;
    grid.card = QSize(std::max(width, 1), std::max(height, smallest.height())).boundedTo(largest);
    if (width < smallest.width())
        grid.merit = -1e6 + width;
    else if (height < smallest.height())
        grid.merit = -rows;
    else
        grid.merit = std::min({1.0 * width / full.width(), 1.0 * height / full.height(), 1.15});
    grid.merit += straight ? std::min(0.2, std::max(0.02, grid.merit - 0.9)) : 0;
    return grid;
}

bool readsEarlier(const QRect& a, const QRect& b) {
    return std::pair(a.top(), a.left()) < std::pair(b.top(), b.left());
}

QPainterPath boundaryAround(const QList<QRect>& cells, int reach) {
    // The cells fill whole columns and part of one more, so two rectangles cover them.
    QRect tall;
    QRect wide;
    const QRect last = cells.last();
    for (const QRect& cell : cells) {
        if (cell.left() < last.left())
            tall |= cell;
        if (cell.top() <= last.top())
            wide |= cell;
    }
    const auto around = [&](const QRect& rect) {
        QPainterPath path;
        path.addRoundedRect(QRectF(rect).adjusted(-reach, -reach - px(6), reach, reach), 15, 15);
        return path;
    };
    return tall.isNull() || wide.contains(tall) ? around(wide) : around(wide).united(around(tall));
}

} // namespace

BoardLayout layOutBoard(QSize room, int inside, int outside, bool hasAegis) {
    const Spacing spacing{.top = px(hasAegis ? 28 : 14), .gap = px(hasAegis ? 14 : 10)};
    const int insideWanted = hasAegis ? std::max(inside, 1) : 0;
    Grid best;
    for (int rows = 1; rows <= std::max(1, insideWanted + outside); ++rows)
        for (const bool straight : {true, false})
            if (straight || (hasAegis && insideWanted + outside > 0))
                if (const Grid grid = tryGrid(room, spacing, insideWanted, outside, rows, straight);
                    grid.merit > best.merit)
                    best = grid;

    const QSize pitch = best.card + QSize(spacing.gap, spacing.gap);
    const QSize used(best.columns * pitch.width() - spacing.gap,
                     best.rows * pitch.height() - spacing.gap);
    BoardLayout layout{.height = used.height() + spacing.top + spacing.side};
    const QPoint corner((room.width() - used.width()) / 2,
                        spacing.top + std::max(0, room.height() - layout.height) / 2);
    for (int cell = 0; cell < best.rows * best.columns; ++cell)
        (cell < best.insideCells ? layout.inside : layout.outside) << QRect(
            corner + QPoint(cell / best.rows * pitch.width(), cell % best.rows * pitch.height()),
            best.card);
    if (hasAegis)
        layout.aegis = boundaryAround(layout.inside, spacing.gap / 2);
    std::ranges::sort(layout.inside, readsEarlier);
    std::ranges::sort(layout.outside, readsEarlier);
    if (hasAegis && inside == 0)
        layout.emptyInside = layout.inside.first();
    if (hasAegis && outside == 0 && !layout.outside.isEmpty())
        layout.emptyOutside = layout.outside.first();
    layout.inside.resize(inside);
    layout.outside.resize(outside);
    return layout;
}

} // namespace parma::ui

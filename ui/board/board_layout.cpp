#include "board/board_layout.h"

#include "board/card_parts.h"
#include "rules/arithmetic.h"
#include "theme/theme.h"

#include <map>
#include <span>

namespace parma::ui {
namespace {

/// Some columns, in which camps stand one above the other.
struct Lane {
    QList<const Camp*> camps;
    int columns = 1;
    int width = 0; ///< of each

    bool inside() const { return camps.first()->inside; }
    bool hasCards() const {
        return std::ranges::any_of(camps,
                                   [](const Camp* camp) { return camp->blocks.first().magi > 0; });
    }
};

Camp campOf(const Fight& fight, Side side, bool inside) {
    const auto belongs = [&](const Combatant& each) {
        return each.sheet.side == side && (fight.place.aegis > 0 && each.status.inside) == inside;
    };
    Camp camp{side, inside};
    for (const Group& group : fight.groups) {
        QList<CombatantId> members = group.members;
        members.removeIf([&](CombatantId who) { return !belongs(fight[who]); });
        if (!members.isEmpty())
            camp.blocks << Block{
                members, group.members.first(), titleOf(fight, group),
                static_cast<int>(std::ranges::count_if(
                    members, [&](CombatantId who) { return fight[who].isMagus(); }))};
    }

    for (const Combatant& each : fight.combatants)
        if (belongs(each) && !fight.groupOf(each.id))
            camp.blocks << Block{.members = {each.id}, .magi = each.isMagus() ? 1 : 0};
    std::ranges::stable_sort(camp.blocks, std::greater(), [](const Block& block) {
        return block.magi == 0 ? 0 : block.isFramed() ? 1 : 2;
    });
    // Her own order comes before that, and newcomers after it.
    const auto seatOf = [&](CombatantId who) {
        return fight[who].status.seat > 0 ? fight[who].status.seat : INT_MAX;
    };
    for (Block& block : camp.blocks)
        std::ranges::stable_sort(block.members, {}, seatOf);
    std::ranges::stable_sort(camp.blocks, {},
                             [&](const Block& block) { return seatOf(block.members.first()); });
    return camp;
}

class BoardPlanner {
public:
    BoardPlanner(QSize room, const CardSeating& seating, const CardHeight& heightOf,
                 int largestRings)
        : m_room(room), m_largestRings(largestRings), m_heightOf(heightOf),
          m_hasAegis(seating.hasAegis) {
        for (const Camp& camp : seating.camps) {
            (camp.inside ? m_inside : m_outside) << camp;
            for (const Block& block : camp.blocks)
                if (!block.isFramed() && block.magi > 0)
                    m_loneMagi << block.members;
        }
    }

    BoardLayout best() {
        for (const QList<Lane>& inside : lanesFor(m_inside))
            for (const QList<Lane>& outside : lanesFor(m_outside)) {
                QList<Lane> lanes = inside + outside;
                tryColumns(lanes, 0);
            }
        return m_best;
    }

private:
    /// Two camps stand side by side or, where that is too wide, one above the other.
    static QList<QList<Lane>> lanesFor(const QList<Camp>& camps) {
        if (camps.size() == 2)
            return {{Lane{{&camps[0]}}, Lane{{&camps[1]}}}, {Lane{{&camps[0], &camps[1]}}}};
        return {camps.isEmpty() ? QList<Lane>() : QList{Lane{{&camps[0]}}}};
    }

    int stripWidth() const {
        return !m_hasAegis           ? 0
               : m_inside.isEmpty()  ? px(84) + m_laneGap
               : m_outside.isEmpty() ? px(22) + m_laneGap
                                     : 0;
    }

    /// All the width that is not cards.
    int overhead(const QList<Lane>& lanes) const {
        int width = 2 * m_margin + (m_hasAegis ? m_reach : 0) + stripWidth() - m_laneGap;
        for (const Lane& lane : lanes)
            width += (lane.columns - 1) * m_gap + m_laneGap;
        return width;
    }

    static int columnsOf(const QList<Lane>& lanes, bool withCardsOnly = false) {
        int columns = 0;
        for (const Lane& lane : lanes)
            columns += !withCardsOnly || lane.hasCards() ? lane.columns : 0;
        return columns;
    }

    /// In steps of four pixels, so that few widths have to be measured.
    static int shareOf(int width, int columns) {
        return std::clamp(width / columns / 4 * 4, px(110), px(440));
    }

    int columnWidth(const QList<Lane>& lanes) const {
        return shareOf(m_room.width() - overhead(lanes), columnsOf(lanes));
    }

    /// Columns of one width and, if those are narrow, with the rows giving way to the cards.
    void tryWidths(const QList<Lane>& lanes) {
        const int even = columnWidth(lanes);
        judge(lanes, even, even);
        const int wide = columnsOf(lanes, true);
        const int slim = columnsOf(lanes) - wide;
        if (wide > 0 && slim > 0 && even >= m_narrowest && even < px(230))
            judge(lanes, shareOf(m_room.width() - overhead(lanes) - slim * px(172), wide), px(172));
    }

    void tryColumns(QList<Lane>& lanes, qsizetype index) {
        if (index == lanes.size()) {
            tryWidths(lanes);
            return;
        }
        qsizetype members = 0;
        for (const Camp* camp : std::as_const(lanes[index].camps))
            for (const Block& block : camp->blocks)
                members += block.members.size();
        do {
            tryColumns(lanes, index + 1);
            ++lanes[index].columns;
        } while (lanes[index].columns <= members && columnWidth(lanes) >= m_narrowest);
        lanes[index].columns = 1;
    }

    /// The layout with the largest rings from `least` to `most` that `suits`, if any does.
    std::optional<BoardLayout> largest(const QList<Lane>& lanes, int least, int most,
                                       const auto& suits) {
        const int step = px(4);
        std::optional<BoardLayout> found;
        for (int low = 0, high = divideUp(most - least, step); least <= most && low <= high;) {
            // The least is tried first, since most ways of sharing the columns fail even there.
            const int middle = found ? (low + high + 1) / 2 : low;
            BoardLayout layout = arranged(lanes, std::min(most, least + middle * step));
            if (suits(layout)) {
                found = std::move(layout);
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return found;
    }

    /// The same, for cards of a width. Rings push their list under them only to grow by much.
    std::optional<BoardLayout> largestOn(const QList<Lane>& lanes, int width, int most,
                                         const auto& suits) {
        most = std::min(most, m_largestRings);
        const int beside = std::min(most, ringsBesideList(width));
        auto found = largest(lanes, std::min(beside, px(60)), beside, suits);
        if (found && found->rings == beside)
            if (auto above = largest(lanes, beside + px(16),
                                     std::min(most, ringsAboveList(width - 2 * m_inset)), suits))
                return above;
        return found;
    }

    /// A card is pinned if only pinned cards are above it, and rows can still be read below it.
    std::map<CombatantId, QRect> pinnedIn(const BoardLayout& layout) const {
        std::map<CombatantId, QRect> pinned;
        for (const auto& [who, box] : layout.cards) {
            if (!m_loneMagi.contains(who))
                continue;
            const QRect card = box;
            bool topmost = true;
            int floor = m_room.height();
            for (const auto& [other, place] : layout.cards) {
                if (other == who || place.left() > card.right() || place.right() < card.left())
                    continue;
                if (place.top() < card.top())
                    topmost = topmost && pinned.contains(other);
                else
                    floor = m_room.height() - px(120);
            }
            if (topmost && card.bottom() < floor)
                pinned[who] = card;
        }
        return pinned;
    }

    void judge(QList<Lane> lanes, int width, int rowWidth) {
        for (Lane& lane : lanes)
            lane.width = lane.hasCards() ? width : rowWidth;
        const int ease = std::min(rowWidth, px(280)) / 3 + px(8) * static_cast<int>(lanes.size());
        const int cramped = 100'000 * std::max(0, m_narrowest - width);
        const auto fits = [&](const BoardLayout& each) { return each.height <= m_room.height(); };
        if (const auto whole = largestOn(lanes, width, INT_MAX, fits)) {
            const int listBelow = whole->rings > ringsBesideList(width) ? px(16) : 0;
            offer(*whole, ease + whole->rings - listBelow - cramped);
            return;
        }
        constexpr int scrolling = 100'000;
        if (m_merit > -scrolling / 2)
            return;
        const auto keepsMagi = [&](const BoardLayout& each) {
            return std::ssize(pinnedIn(each)) == m_loneMagi.size();
        };
        auto layout = largestOn(lanes, width, px(120), keepsMagi);
        if (!layout)
            layout = arranged(lanes, std::min(ringsBesideList(width), px(60)));
        layout->pinned = pinnedIn(*layout);
        const int loose = static_cast<int>(m_loneMagi.size() - std::ssize(layout->pinned));
        offer(*layout,
              6 * (ease + layout->rings) - layout->height - px(400) * loose - scrolling - cramped);
    }

    void offer(const BoardLayout& layout, int merit) {
        if (merit > m_merit) {
            m_merit = merit;
            m_best = layout;
        }
    }

    BoardLayout arranged(const QList<Lane>& lanes, int rings) {
        BoardLayout layout{.rings = rings};
        BoardZones& zones = layout.zones;
        int spare = m_room.width() - overhead(lanes);
        for (const Lane& lane : lanes)
            spare -= lane.width * lane.columns;
        spare = std::max(0, spare);
        // The scroll bar that comes with an open drawer is wider than the margin.
        const int start = std::min(m_margin + spare / 2, 2 * m_margin + spare - scrollBarWidth);
        int left = start + (m_hasAegis ? m_reach : 0) + (m_inside.isEmpty() ? stripWidth() : 0);
        int edge = left; // where the first lane outside the Aegis begins
        if (m_inside.size() == 1)
            zones.soleSideInside = m_inside.first().side;
        for (const Lane& lane : lanes) {
            const int across = lane.columns * (lane.width + m_gap) - m_gap;
            int top = px(lane.inside() ? 28 : 8);
            for (const Camp* camp : lane.camps) {
                if (!lane.inside() || !zones.soleSideInside) {
                    zones.headings << SideHeading{{left, top - px(3), across, px(18)}, camp->side};
                    top += px(20);
                }
                top = placeCamp(layout, *camp, {left, top}, lane.width, lane.columns) + px(4);
            }
            layout.height = std::max(layout.height, top + (lane.inside() ? m_reach : 0) - px(4));
            left += across + m_laneGap;
            edge = lane.inside() ? left : edge;
        }
        if (!m_hasAegis)
            return layout;
        zones.aegis =
            QRect(QPoint(start, px(12)), QPoint(edge - m_laneGap + m_reach,
                                                std::max(layout.height, m_room.height()) - px(6)));
        if (m_inside.isEmpty())
            zones.emptyInside = zones.aegis.adjusted(m_reach, px(15), -m_reach, -m_reach);
        if (m_outside.isEmpty())
            zones.emptyOutside = {edge, zones.aegis.top(), px(22), zones.aegis.height()};
        return layout;
    }

    /// Each block goes to the shortest column. Returns the bottom of the longest.
    int placeCamp(BoardLayout& layout, const Camp& camp, QPoint corner, int width, int columns) {
        constexpr int longestFrame = 6;
        QList<int> bottoms(columns, corner.y());
        for (const Block& block : camp.blocks) {
            const int count = static_cast<int>(block.members.size());
            const int share = divideUp(count, std::min(columns, divideUp(count, longestFrame)));
            for (int first = 0; first < count; first += share) {
                const auto bottom = std::ranges::min_element(bottoms);
                const int left =
                    corner.x() + static_cast<int>(bottom - bottoms.begin()) * (width + m_gap);
                *bottom = placeBlock(
                    layout, block,
                    std::span(block.members).subspan(first, std::min(share, count - first)),
                    {left, *bottom}, width);
            }
        }
        return std::ranges::max(bottoms);
    }

    int placeBlock(BoardLayout& layout, const Block& block, std::span<const CombatantId> members,
                   QPoint corner, int width) {
        const int inset = block.isFramed() ? m_inset : 0;
        const int title = block.isFramed() ? heightOfTitle(block, width) : 0;
        int top = corner.y() + title;
        for (const CombatantId who : members) {
            const int height = m_heightOf(who, width - 2 * inset, layout.rings);
            layout.cards.emplace_back(who,
                                      QRect(corner.x() + inset, top, width - 2 * inset, height));
            top += height + inset;
        }
        if (block.isFramed())
            layout.zones.frames << GroupFrame{{corner, QSize(width, top - corner.y())},
                                              {corner, QSize(width, title)},
                                              block.title,
                                              block.vanguard,
                                              members.front()};
        return top + px(5);
    }

    int heightOfTitle(const Block& block, int width) {
        int& height = m_titleHeights[{block.vanguard, width}];
        return height = height > 0 ? height : titleHeight(block.title, width);
    }

    QSize m_room;
    int m_largestRings;
    const CardHeight& m_heightOf;
    bool m_hasAegis;
    int m_margin = px(6);
    int m_gap = px(6);
    int m_laneGap = px(16);
    int m_reach = px(8); ///< of the Aegis, beyond the cards inside it
    int m_inset = px(4); ///< of rows in a frame
    int m_narrowest = px(184);
    QList<Camp> m_inside;
    QList<Camp> m_outside;

    QList<CombatantId> m_loneMagi; ///< in no group
    std::map<std::pair<CombatantId, int>, int> m_titleHeights;
    BoardLayout m_best;
    int m_merit = INT_MIN;
};

} // namespace

CardSeating seatingOf(const Fight& fight) {
    CardSeating seating{.hasAegis = fight.place.aegis > 0};
    for (const bool inside : {true, false})
        for (const Side side : {Side::Party, Side::Foe})
            if (const Camp camp = campOf(fight, side, inside); !camp.blocks.isEmpty())
                seating.camps << camp;
    for (const Combatant& each : fight.combatants)
        seating.sitters << Sitter{each.id, each.name(), each.sheet.kind, each.sheet.side,
                                  each.status.seat};
    return seating;
}

bool stillSuits(const CardSeating& old, const CardSeating& now) {
    if (old.sitters != now.sitters || (now.hasAegis && !old.hasAegis))
        return false;
    std::map<CombatantId, std::pair<const Camp*, const Block*>> places;
    for (const Camp& camp : old.camps)
        for (const Block& block : camp.blocks)
            for (const CombatantId who : block.members)
                places[who] = {&camp, &block};
    for (const Camp& camp : now.camps)
        for (const Block& block : camp.blocks)
            for (const CombatantId who : block.members) {
                const auto [oldCamp, oldBlock] = places[who];
                const bool sameFrame =
                    oldBlock->isFramed() &&
                    std::ranges::all_of(oldBlock->members, [&](CombatantId each) {
                        return block.members.contains(each);
                    });
                if ((now.hasAegis && oldCamp->inside != camp.inside) ||
                    (block.isFramed() && !sameFrame))
                    return false;
            }
    return true;
}

BoardZones zonesNow(BoardZones zones, const Fight& fight) {
    zones.frames.removeIf([&](const GroupFrame& frame) { return !fight.groupOf(frame.member); });
    for (GroupFrame& frame : zones.frames) {
        const Group& group = *fight.groupOf(frame.member);
        frame.title = titleOf(fight, group);
        frame.vanguard = group.members.first();
    }
    if (fight.place.aegis == 0)
        zones.aegis = zones.emptyInside = zones.emptyOutside = {};
    return zones;
}

BoardLayout layOutBoard(QSize room, const CardSeating& seating, const CardHeight& heightOf,
                        int largestRings) {
    return seating.camps.isEmpty() ? BoardLayout()
                                   : BoardPlanner(room, seating, heightOf, largestRings).best();
}

} // namespace parma::ui

#pragma once

#include "board/group_frame.h"

#include <functional>
#include <map>

namespace parma::ui {

/// What stays together in a column: one combatant, or a group in its frame.
struct Block {
    QList<CombatantId> members;
    CombatantId vanguard = CombatantId::None; ///< if it is a group
    QString title;
    int magi = 0;

    bool isFramed() const { return vanguard != CombatantId::None; }
};

/// One side, on one side of the Aegis.
struct Camp {
    Side side = Side::Party;
    bool inside = false;
    QList<Block> blocks;
};

/// What fixes one card's place and size. Nothing in it changes unless the storyguide changes it.
struct Sitter {
    CombatantId who = CombatantId::None;
    QString name;
    Kind kind = Kind::Mundane;
    Side side = Side::Party;
    int seat = 0;

    bool operator==(const Sitter&) const = default;
};

/// All that a layout takes from the fight, but for the heights of the cards.
struct CardSeating {
    QList<Sitter> sitters;
    QList<Camp> camps;
    bool hasAegis = false;
};

CardSeating seatingOf(const Fight& fight);
/// Whether a layout for `old` will do. It does when a group has broken up or the Aegis has fallen.
bool stillSuits(const CardSeating& old, const CardSeating& now);

struct SideHeading {
    QRect box;
    Side side = Side::Party;

    bool operator==(const SideHeading&) const = default;
};

/// All that is drawn under the cards.
struct BoardZones {
    QList<GroupFrame> frames;
    QList<SideHeading> headings;
    QRect aegis;
    std::optional<Side> soleSideInside; ///< the Aegis's label is then its heading
    /// A place to drop a card, in a zone that has none.
    QRect emptyInside;
    QRect emptyOutside;

    bool operator==(const BoardZones&) const = default;
};

/// Those that are still there, with their present titles.
BoardZones zonesNow(BoardZones zones, const Fight& fight);
struct BoardLayout {
    int height = 0; ///< more than the room given, if the cards must scroll
    int rings = 0;  ///< the diameter of the largest
    QList<std::pair<CombatantId, QRect>> cards; ///< in reading order, those inside the Aegis first
    BoardZones zones;
    /// The magi who stay where they are while the rest scroll, and the boxes of their cards.
    std::map<CombatantId, QRect> pinned;
};

/// The height of someone's card or row, at a width and with rings of a diameter.
using CardHeight = std::function<int(CombatantId who, int width, int rings)>;

/// Chooses the columns that let the rings be largest with everyone in sight. Those inside the Aegis
/// are on the left, the party before the foes, and the magi at the top.
BoardLayout layOutBoard(QSize room, const CardSeating& seating, const CardHeight& heightOf,
                        int largestRings);

} // namespace parma::ui

#pragma once

#include "play/history.h"

#include <optional>

/// The figures of the rebuild chart. A line counts the Parma shells that a magus made, whoever
/// bears them.
namespace parma::ui {

struct ParmaLevels {
    int own = 0;
    int lent = 0;
    int planned = 0;
    bool whole = true;

    bool operator==(const ParmaLevels&) const = default;
};

struct RebuildLine {
    QString name;
    QList<ParmaLevels> levels; ///< for each of the chart's rounds
    std::optional<int> wholeAfter;

    bool operator==(const RebuildLine&) const = default;
};

struct ChartedRound {
    int round = 0;
    std::optional<SunEvent> sunAfter;

    bool operator==(const ChartedRound&) const = default;
};

struct RebuildLines {
    int now = 0;
    QList<ChartedRound> rounds;
    QList<RebuildLine> lines;

    bool operator==(const RebuildLines&) const = default;
};

/// The magi still in action with a shell that is short of its plan, or falls as this round ends.
QList<CombatantId> rebuilders(const Fight& fight);
/// What stood in past rounds before they closed, what stands now, and what will stand if nobody
/// strikes: `count` rounds in all.
RebuildLines rebuildLines(const History& history, int count);

} // namespace parma::ui

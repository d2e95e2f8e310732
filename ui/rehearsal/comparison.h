#pragma once

#include "rehearsal/encounter.h"
#include "rehearsal/tally.h"

#include <optional>

namespace parma::ui {

/// An encounter, and what its fights have come to so far.
struct Rehearsed {
    Encounter board; ///< before the supposition
    Supposition supposition;
    Encounter encounter;
    Tally tally;

    /// Null for someone who is not in it.
    const Fate* fateOf(CombatantId who) const;
};

/// The present figures, and the earlier ones to set beside them. Changes of one kind in a row count
/// as one, so two bandits taken away in turn are compared with the board that had both.
class Comparison {
public:
    const Rehearsed& now() const { return m_now; }
    /// Null if there are none, or they are of the present encounter.
    const Rehearsed* earlier() const;
    /// "Earlier, with Bandit 5 and Bandit 6".
    QString earlierTitle() const;

    /// Returns whether that makes another encounter, which has no figures yet.
    bool turnTo(const Encounter& board, const Supposition& supposition);
    /// Keeps whichever tally has more fights.
    void record(const Tally& tally);

    bool isPinned() const { return m_pinned; }
    /// The present figures become the earlier ones. While pinned, they stay so.
    void setPinned(bool pinned);

private:
    enum class Change { None, WhatIf, Fewer, More, Round, Other };
    Change changeTo(const Encounter& board) const;

    Rehearsed m_now;
    std::optional<Rehearsed> m_earlier;
    Change m_lastChange = Change::None;
    bool m_pinned = false;
};

} // namespace parma::ui

#pragma once

#include "play/history.h"

namespace parma {

/// Where a rehearsal starts from.
struct Encounter {
    Settings settings;
    Fight fight;
    bool turnSpent = false; ///< whoever has the turn has acted in it already
    QStringList unmet;      ///< why part of a supposition could not be had

    bool operator==(const Encounter&) const = default;
};

/// The fight on the table, as it stands.
Encounter encounterIn(const History& history);
/// A saga that holds this fight alone.
Saga sagaOf(const Encounter& encounter);

enum class LayoutTried { AsItStands, FewThick, ManyThin };

/// Something to try that leaves the saga as it is.
struct Supposition {
    LayoutTried layout = LayoutTried::AsItStands; ///< for the party's magi, whole
    std::optional<ResistanceRule> resistance;
    Play party = Play::Clever;
    Play foes = Play::Clever;

    bool operator==(const Supposition&) const = default;
};

Encounter supposing(Encounter encounter, const Supposition& supposition);

} // namespace parma

#pragma once

#include "model/fight.h"

namespace parma {

/// Someone's Magic Resistance by the book, before it is known which spell will meet it.
struct SeenResistance {
    enum class Source { Nothing, Might, OwnParma, SharedParma, Relic };

    Source source = Source::Nothing;
    int base = 0; ///< what that source is worth
    int aura = 0;
    bool addsForm = false;
    bool parmaDown = false; ///< his own

    /// A magus's may be below 0, for his Form is still to come.
    int figure() const { return addsForm ? base + aura : std::max(0, base + aura); }
    /// "23 + Form".
    QString figureText() const;
    /// "Parma 20 + aura 3".
    QString termsText() const;
    /// "Magic Resistance 23 + Form, Parma down".
    QString text() const;
    bool operator==(const SeenResistance&) const = default;
};

} // namespace parma

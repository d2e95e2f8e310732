#pragma once

#include "play/history.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <array>

/// What an evening did to the party, for their character sheets.
namespace parma {

/// A place in the saga's line from which an evening may count.
struct EveningStart {
    QString name;
    int position = 0;
};

/// The likeliest first, and never none. `opened` is how long the line was when the saga was opened.
QList<EveningStart> eveningStarts(const History& history, int opened);

struct Reckoning {
    QString now;    ///< empty for something that he does not have
    QString change; ///< empty if the evening left it as it was
};

struct EveningRow {
    QString name;
    bool hidden = false;            ///< from the players
    std::array<Reckoning, 4> items; ///< under eveningHeadings()
};

struct Evening {
    QList<EveningRow> party; ///< all who were in it, though they have since left
    QString stores;          ///< how the covenant's vis changed, if it did
    QString text;            ///< for the players: without anyone hidden or any prepared fight
};

/// Wounds, vis, Confidence and Warping.
QStringList eveningHeadings();
Evening eveningFrom(const History& history, int position);

} // namespace parma

#pragma once

#include "model/fight.h"

namespace parma {

enum class Season { Spring, Summer, Autumn, Winter };

struct Date {
    int year = 0;
    Season season = Season::Spring;

    bool operator==(const Date&) const = default;
};

enum class VisUse { Other, Extraction, Aegis, Dues, Enchanting, Research, Casting, Change };

/// One line of the ledger.
struct VisEntry {
    Date date;
    VisUse use = VisUse::Other;
    Art art = Art::Vi;
    int pawns = 0; ///< into the stores, or out of them if negative
    QString reason;

    bool operator==(const VisEntry&) const = default;
};

using Ledger = QList<VisEntry>;

/// Vis owed every year.
struct Due {
    QString reason;
    Art art = Art::Vi;
    int pawns = 0;

    bool operator==(const Due&) const = default;
};

struct Covenant {
    Aura aura; ///< at home, where vis is extracted
    ByArt stores;
    QList<Due> dues;
    Date today{1220, Season::Spring}; ///< of the latest entry

    bool operator==(const Covenant&) const = default;
};

QString seasonName(Season season);
QString summary(const Date& date);
QString visUseName(VisUse use);

} // namespace parma

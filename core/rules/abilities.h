#pragma once

#include "rules/traits.h"
#include "rules/virtues.h"

/// Abilities as they count in the totals that do not ask `modifiersOf` for them.
namespace parma {

/// 0 if he is not Puissant in it, or his score includes that.
inline int puissanceIn(const Sheet& sheet, QStringView ability) {
    int bonus = 0;
    forEachBoon(sheet, [&](const Boon& boon) {
        if (const auto* modify = boon.part.as<part::Modify>();
            modify && boon.counted == Counted::InScores &&
            ability.compare(modify->trait, Qt::CaseInsensitive) == 0)
            bonus = modify->by;
    });
    return bonus;
}

/// One that has no member of its own.
inline int abilityInUse(const Sheet& sheet, QStringView name) {
    return abilityOf(sheet, name) + puissanceIn(sheet, name);
}

inline int certamenInUse(const Sheet& sheet) {
    return sheet.certamen + puissanceIn(sheet, u"Certamen");
}

inline int leadershipInUse(const Sheet& sheet) {
    return sheet.leadership + puissanceIn(sheet, u"Leadership");
}

inline int penetrationInUse(const Sheet& sheet) {
    return sheet.penetration + puissanceIn(sheet, u"Penetration");
}

} // namespace parma

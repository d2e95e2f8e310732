#pragma once

#include "model/combatant.h"

/// What the Virtues and Flaws that a sheet names do in a fight.
namespace parma {

/// A change to a rule, which no part can say.
enum class Knack {
    None,
    Puissant,  ///< in an Art
    Deficient, ///< likewise
    Deft,      ///< in a Form
    Quiet,
    Subtle,
    Mute,
    Handless,
    Methodical,
    Diedne,
    NeverExerts,
    AlwaysExerts,
    Rigid,
    Enfeebled,
    Unpredictable,
    TwilightProne,
    Withstands,
    Vulnerable,
    Mythic,
    Painful,
    LifeBoost,
    LifeLinked,
    ShortRanged,
    ShortLived,
    Slow,
    Disorientating,
    Elemental,
    Flawless,
    Wasteful,
    Mercurian,
    OnlyCeremonial,
    Incompatible, ///< with the pairs of Arts after its name
    FearsDivine,
    FearsFaerie,
    FearsInfernal,
    Sensitive,
    Stockade,
    FlawedParma,       ///< against a Form
    LimitedResistance, ///< likewise
};

/// Where it is counted already.
enum class Counted {
    Nowhere,
    InScores,
    InFatigueTrack,
    InEffect, ///< it hangs on circumstances, and counts only while an effect of its name lasts
};

/// One thing that a Virtue or Flaw does: a knack, or else a part.
struct Boon {
    QString source; ///< its name as the sheet has it
    Knack knack = Knack::None;
    std::optional<Art> art; ///< of the knack
    Part part;
    Counted counted = Counted::Nowhere;
};

/// Each list of names is read once by each thread.
QList<Boon> boonsOf(const QStringList& virtues);
bool isCountedAlready(const Sheet& sheet, Counted counted);

void forEachBoon(const Sheet& sheet, const auto& use) {
    if (sheet.virtues.isEmpty())
        return;
    const QList<Boon> boons = boonsOf(sheet.virtues);
    for (const Boon& boon : boons)
        if (boon.counted == Counted::Nowhere || !isCountedAlready(sheet, boon.counted))
            use(boon);
}

int timesTaken(const Sheet& sheet, Knack knack, std::optional<Art> art = {});
inline bool hasKnack(const Sheet& sheet, Knack knack, std::optional<Art> art = {}) {
    return timesTaken(sheet, knack, art) > 0;
}
/// The name on the sheet that gives it, or nothing.
QString sourceOf(const Sheet& sheet, Knack knack);

/// An effect for each that hangs on circumstances, which the storyguide judges.
QList<Effect> circumstancesOf(const Sheet& sheet);

/// His scores as they count in a total, with Puissant Arts.
ByArt artsInUse(const Sheet& sheet);
/// The same for a Form, unless a Flaw keeps it out of his resistance.
int resistingForm(const Sheet& sheet, Art form);
bool isDeficientIn(const Sheet& sheet, Art art);

} // namespace parma

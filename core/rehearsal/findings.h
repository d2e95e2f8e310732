#pragma once

#include "rehearsal/encounter.h"
#include "rehearsal/plan.h"
#include "rehearsal/tally.h"

/// A rehearsal in words, for the window and the command line.
namespace parma {

/// "71%". Only what never happened reads 0%, and only what always did reads 100%.
QString shareText(const Estimate& share);
/// "±0.9", in points of a per cent.
QString marginText(const Estimate& share);
/// "71% ±0.9".
QString estimateText(const Estimate& share);
/// "The party wins".
QString endingName(Ending ending);

struct Findings {
    QString outcome;    ///< who wins, and how soon
    QString cost;       ///< who of the party dies or falls
    QStringList parmas; ///< of the party, the likeliest to be down first
};

Findings findingsOf(const Encounter& encounter, const Tally& tally);

/// What this encounter has that a rehearsal does not play.
QStringList leftOutOf(const Encounter& encounter, const RehearsalPlan& plan);

} // namespace parma

#pragma once

#include "narrate/narration.h"
#include "rules/parts.h"

/// What the parts of a spell, a venom or a lasting effect did, in words.
namespace parma {

QString consequenceText(const Narration& story, CombatantId target, const Consequences& done);
/// The players learn of a foe only what can be seen.
QString seenConsequenceText(const Narration& story, CombatantId target, const Consequences& done);
QList<Line> consequenceLines(const Consequences& done);
/// "die 5 + Stamina 1 = 6 against 6".
Line traitLine(const TraitRoll& roll);

} // namespace parma

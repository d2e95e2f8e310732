#pragma once

#include "narrate/narration.h"
#include "narrate/wording.h"
#include "rules/harm.h"

/// Wounds and damage in words.
namespace parma {

/// "Hugh takes a medium wound."; empty if it did nothing.
QString hurtText(const QString& name, const Hurt& hurt);
/// The same for the players, who learn of a foe only that he falls.
QString seenHurtText(const Combatant& victim, const Hurt& hurt);
/// Several blows on one victim, as one sentence.
QString hurtText(const QString& name, const QList<Hurt>& hurts);
QString seenHurtText(const Combatant& victim, const QList<Hurt>& hurts);
QString healedText(const QString& name, const Hurt& healed);
/// "a light wound and a heavy wound", or "no wound".
QString woundsText(const QList<Injury>& wounds);
/// "a light wound, 2 levels of Fatigue lost", or "unhurt".
QString harmText(const QList<Injury>& wounds, int body, int fatigue);
/// "Dead", "Unconscious", "Has fled"; empty for one who can fight.
QString absenceText(const Combatant& combatant);

Topic topicOf(const HarmRules& rules);
Sum lessSoak(Sum sum, const SoakTerms& soak);
QList<Line> damageLines(const Damage& damage);
void tellDamage(const Narration& story, const Damage& damage);

} // namespace parma

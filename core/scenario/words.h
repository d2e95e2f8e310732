#pragma once

#include "model/saga.h"
#include "model/spell_action.h"
#include "rules/attack.h"
#include "rules/casting.h"
#include "rules/recovery.h"

#include <span>

/// The word for each value of an enum, in the enum's order. They are public: rename none.
namespace parma {

// clang-format off
constexpr auto wordsFor(Kind) { return std::array{"mundane", "magus", "creature"}; }
constexpr auto wordsFor(Side) { return std::array{"party", "foe"}; }
constexpr auto wordsFor(Realm) { return std::array{"magic", "faerie", "infernal", "divine"}; }
constexpr auto wordsFor(Placement) { return std::array{"outside", "inside"}; }
constexpr auto wordsFor(Duration) { return std::array{"until_removed", "rounds", "diameter", "sun", "concentration"}; }
constexpr auto wordsFor(SunEvent) { return std::array{"sunset", "sunrise"}; }
constexpr auto wordsFor(Season) { return std::array{"spring", "summer", "autumn", "winter"}; }
constexpr auto wordsFor(VisUse) { return std::array{"other", "extraction", "aegis", "dues", "enchanting", "research", "casting", "change"}; }
constexpr auto wordsFor(Rounding) { return std::array{"up", "down"}; }
constexpr auto wordsFor(DoubleBotch) { return std::array{"spell_fails", "spell_lands"}; }
constexpr auto wordsFor(ShellsFall) { return std::array{"at_once", "end_of_round"}; }
constexpr auto wordsFor(PartialShells) { return std::array{"protect", "inert"}; }
constexpr auto wordsFor(FailedAbort) { return std::array{"reroll", "stands"}; }
constexpr auto wordsFor(Method) { return std::array{"formulaic", "spontaneous", "effortless", "fast"}; }
constexpr auto wordsFor(Response) { return std::array{"ignore", "abort", "control"}; }
constexpr auto wordsFor(AbortCost) { return std::array{"fatigue", "round"}; }
constexpr auto wordsFor(MarginUse) { return std::array{"carry", "spend"}; }
constexpr auto wordsFor(Outcome) { return std::array{"stopped", "resisted", "affected", "through", "missed", "immune"}; }
constexpr auto wordsFor(CastingOutcome) { return std::array{"cast", "failed", "botched", "aborted", "lost_concentration"}; }
constexpr auto wordsFor(Grade) { return gradeWords; }
constexpr auto wordsFor(WoundRule) { return std::array{"body_levels", "by_size"}; }
constexpr auto wordsFor(InitiativeRule) { return std::array{"once", "each_round"}; }
constexpr auto wordsFor(Whereabouts) { return std::array{"present", "fled", "awaited"}; }
constexpr auto wordsFor(Stance) { return std::array{"attack", "defence"}; }
constexpr auto wordsFor(Play) { return std::array{"clever", "simple"}; }
constexpr auto wordsFor(Pace) { return std::array{"walk", "hurry", "run"}; }
constexpr auto wordsFor(Cover) { return std::array{"none", "quarter", "half", "three_quarters", "near_total"}; }
constexpr auto wordsFor(Concealment) { return std::array{"none", "light", "medium", "heavy", "total"}; }
constexpr auto wordsFor(Period) { return std::array{"sun", "week", "month", "season"}; }
constexpr auto wordsFor(Landing) { return std::array{"missed", "botched", "hit"}; }
constexpr auto wordsFor(CertamenRule) { return std::array{"fourth", "fifth"}; }
constexpr auto wordsFor(ResistanceRule) { return std::array{"shells", "book"}; }
constexpr auto wordsFor(SpellRange) { return rangeWords; }
constexpr auto wordsFor(SpellDuration) { return durationWords; }
constexpr auto wordsFor(SpellTarget) { return targetWords; }
constexpr auto wordsFor(Voice) { return std::array{"firm", "loud", "quiet", "none"}; }
constexpr auto wordsFor(Gestures) { return std::array{"bold", "exaggerated", "subtle", "none"}; }
constexpr auto wordsFor(Purpose) { return std::array{"rebuilding", "envelope", "casting", "abort", "control", "power", "spell", "resistance", "damage", "initiative", "exchange", "attack", "defence", "soak", "recovery", "plain", "aim", "concentration", "speed", "twilight", "trait", "dispel"}; }
constexpr auto wordsFor(Condition) { return std::array{"asleep", "helpless", "held", "prone", "invisible", "blind", "silenced", "deaf", "stunned", "disarmed", "frightened", "calmed", "controlled", "flying", "lame", "numb", "twilight"}; }
constexpr auto wordsFor(Nature) { return std::array{"human", "animal", "plant", "spirit", "elemental", "corpse", "thing"}; }
constexpr auto wordsFor(Quarry) { return std::array{"human", "animal", "plant", "spirit", "elemental", "corpse", "thing", "mind", "cunning"}; }
constexpr auto wordsFor(Wits) { return std::array{"intelligent", "cunning", "none"}; }
constexpr auto wordsFor(Armour) { return std::array{"whole", "half", "none"}; }
constexpr auto wordsFor(Total) { return std::array{"attack", "defence", "damage", "soak", "attacks_at", "grappled", "initiative", "casting", "penetration", "aim", "concentration", "recovery", "resistance", "speed", "twilight", "certamen", "wound_penalty", "fatigue_penalty", "roll", "size", "physical", "all", "str", "sta", "dex", "qik"}; }
constexpr auto wordsFor(Way) { return std::array{"formulaic", "spontaneous", "ritual"}; }
constexpr auto wordsFor(Danger) { return std::array{"harm", "weapons", "mundane_weapons", "spells", "beings"}; }
namespace part {
constexpr auto wordsFor(Dispel::Reach) { return std::array{"one", "all"}; }
constexpr auto wordsFor(Break::Cause) { return std::array{"harmed", "attacks"}; }
constexpr auto wordsFor(If) { return std::array{"always", "failed", "botched", "passed"}; }
constexpr auto wordsFor(When) { return std::array{"now", "each_round", "later_rounds", "struggle", "past_armour"}; }
constexpr auto wordsFor(On) { return std::array{"target", "caster"}; }
} // namespace part
// clang-format on

template <class Enum>
QString wordFor(Enum value) {
    return QLatin1String(wordsFor(value)[static_cast<size_t>(value)]);
}

} // namespace parma

#pragma once

#include "model/combatant.h"
#include "rules/dice.h"
#include "rules/modifiers.h"

/// Recovering from wounds by Size.
namespace parma {

/// `Sun` is one sunrise or sunset, at which only the incapacitated roll.
enum class Period { Sun, Week, Month, Season };
enum class Mending { Worsens, Stays, Improves };

struct RecoveryRoll {
    Injury wound; ///< as it was
    int stamina = 0;
    Rolled rolled;
    Mending result = Mending::Stays;
    Modifiers effects;
};

/// Makes every roll that falls due in the period. `care` is the healer's Chirurgy and any magical
/// aid.
QList<RecoveryRoll> recoverFromWounds(Combatant& patient, Period period, int care, Table& table);
bool needsRollAtSun(const Combatant& combatant);

} // namespace parma

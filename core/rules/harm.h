#pragma once

#include "model/combatant.h"
#include "rules/dice.h"
#include "rules/modifiers.h"
#include "rules/ruleset.h"

/// Damage, in Body levels or in wounds by Size. All harm is dealt here.
namespace parma {

struct Hurt {
    CombatantId victim = CombatantId::None;
    std::optional<Grade> wound;
    int body = 0; ///< levels lost
    int fatigue = 0;
    bool down = false; ///< he is out of action after it

    bool any() const { return wound || body > 0 || fatigue > 0; }
};

/// From 0 to 5: the number of its grade, or the Body levels that it costs.
int severityOf(const Combatant& victim, const HarmRules& rules, int excess);
/// The same for harm that has been done, with 1 for each Fatigue level.
int severityOf(const Hurt& hurt);

Hurt takeBlow(Combatant& victim, const HarmRules& rules, int excess);
Hurt takeScuffleBlow(Combatant& victim, const HarmRules& rules, int excess);
Hurt takeWound(Combatant& victim, const HarmRules& rules, Grade grade);
/// So many Body levels, or a wound of the grade with that number.
Hurt takeLevels(Combatant& victim, const HarmRules& rules, int levels);
Hurt tire(Combatant& victim, int levels);
/// Removes his worst wound of that grade or less, and returns what it had cost him.
Hurt heal(Combatant& patient, const HarmRules& rules, Grade grade);

struct SoakTerms {
    int soak = 0;
    std::optional<Art> form;
    int formBonus = 0;

    Modifiers effects;

    int sum() const { return soak + formBonus + effects.sum(); }
};

/// What a spell's damage is, besides its bonus.
struct Sting {
    std::optional<Art> form;
    bool cold = false; ///< of Ignem, but no ward against fire helps
    Armour armour = Armour::Whole;
};

SoakTerms soakOf(const Combatant& victim, const Sting& sting = {});

/// A spell, a fall or a fire.
struct Damage {
    Rolled rolled; ///< the bonus is its damage
    SoakTerms soak;
    std::optional<int> soakDie; ///< with any Confidence spent on it
    Hurt hurt;

    int excess() const {
        return rolled.botch > 0 ? 0 : rolled.total() - soak.sum() - soakDie.value_or(0);
    }
};

/// Only the dice. It changes nothing, so every path can be taken through it.
Damage rollDamage(const Combatant& victim, const HarmRules& rules, CombatantId by, int damage,
                  const Sting& sting, Table& table);
Damage dealDamage(Combatant& victim, const HarmRules& rules, CombatantId by, int damage,
                  const Sting& sting, Table& table);

/// Turns Body levels into wounds or wounds into Body levels, whichever these rules count.
void convertHarm(Combatant& combatant, const HarmRules& rules);

} // namespace parma

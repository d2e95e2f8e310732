#pragma once

#include "model/fight.h"
#include "rules/harm.h"
#include "rules/traits.h"

/// Plays the parts of a spell, a power or a lasting effect.
namespace parma {

struct Expired {
    Expired(CombatantId on, const Effect& ended)
        : bearer(on), effect(ended.name), unnamed(ended.unnamed), secret(ended.secret) {}

    CombatantId bearer;
    QString effect;
    bool unnamed;
    bool secret;
};

/// All that some parts did.
struct Consequences {
    QList<TraitRoll> rolls;
    QList<Damage> damage;
    QList<Hurt> hurts; ///< all that they cost the target, the damage included
    QList<Hurt> healed;
    QList<Hurt> toCaster;
    QList<Effect> effects; ///< as they began
    QStringList wards;     ///< that stopped some damage
    std::optional<int> dispelledUpTo;
    std::optional<Rolled> dispelDie;
    QStringList dispelled;
    bool parmaDispelled = false;
    QList<Condition> ended;
    QList<Condition> endedOpenly; ///< those of them that were no secret
    int drained = 0;

    bool any() const {
        return !rolls.isEmpty() || !damage.isEmpty() || !effects.isEmpty() || drained != 0 ||
               std::ranges::any_of(hurts + healed, &Hurt::any);
    }
};

/// Where some parts come from.
struct Cause {
    CombatantId by = CombatantId::None;
    Effect effect;         ///< what the lasting ones go into
    bool reminds = false;  ///< it is left even if they have nothing that lasts
    bool onWeapon = false; ///< what it does for a weapon, it does for the one in hand alone
};

/// Plays what happens at once, and leaves the rest in effects.
Consequences land(Fight& fight, const Ruleset& rules, const Cause& cause, const Parts& parts,
                  CombatantId target, Table& table);

/// Plays those parts of an effect on him that belong to each round, or else to a try at escape.
Consequences playAgain(Fight& fight, const Ruleset& rules, CombatantId bearer, const Effect& effect,
                       bool struggle, Table& table);

/// What a hit with that weapon of his brings with it.
Parts venomOf(const Combatant& wielder, const QString& weapon, bool wounds, bool passesArmour);

} // namespace parma

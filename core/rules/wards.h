#pragma once

#include "model/fight.h"
#include "model/spell_action.h"

/// What keeps a spell or a blow from doing anything: a ward, or the nature of its target.
namespace parma {

struct Menace {
    enum class Kind { MundaneWeapon, MagicalWeapon, Damage, Spell };
    Kind kind = Kind::Damage;
    std::optional<Art> form;
    int damage = 0;
    bool missile = false;
    const Combatant* by = nullptr;
};

/// The name of what stops it wholly, if anything does.
std::optional<QString> wardAgainst(const Combatant& victim, const Menace& menace);
/// The same, and a ward that works once is used up.
std::optional<QString> spendWard(Combatant& victim, const Menace& menace);

/// The Form that wards and Soak bonuses take its damage for. Cold is no fire.
std::optional<Art> formOfHarm(const Arts& arts);

/// Whether a fast-cast defence keeps it from him: one of half its level on him, or of its whole
/// level on any of its targets.
bool isDeflected(const Fight& fight, const SpellAction& action, CombatantId target);

/// Why the spell can do nothing to him, in a few words: "no effect on a beast".
std::optional<QString> immunityOf(const Fight& fight, const SpellAction& action,
                                  const Combatant& target);
/// Uses up any ward that works once, and has made him immune to it.
void spendWards(Fight& fight, const SpellAction& action, CombatantId target);

} // namespace parma

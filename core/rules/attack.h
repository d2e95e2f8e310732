#pragma once

#include "rules/defence.h"
#include "rules/effects.h"
#include "rules/harm.h"
#include "rules/spell.h"
#include "rules/wards.h"

/// A blow with a weapon, a scuffle, a grapple, and getting away from them.
namespace parma {

enum class Landing { Missed, Botched, Hit };

/// The modifiers that the book gives, for the window to offer.
constexpr int penaltyForRangeIncrement = -3;
constexpr int penaltyForScufflingWithWeapon = -3;

/// What a trip or a disarming needs, and what it does.
struct Manoeuvre {
    int advantage = 0;
    Condition condition = Condition::Prone;
};
std::optional<Manoeuvre> manoeuvreOf(Manner manner);

struct AttackPlan {
    struct Defender {
        CombatPlan defence;
        SoakTerms soak;
        Members members;
        bool warded = false; ///< the blow can do nothing to the one who defends
    };

    CombatPlan attack;
    Members attackers;
    Manner manner = Manner::Blow;
    bool charges = false;
    int damage = 0;
    std::optional<Art> magicalForm; ///< on a weapon that must cross resistance
    std::optional<int> penetration; ///< of the spell that made it so
    Modifiers damageEffects;
    Menace menace; ///< without its `by`
    Defender target;
    std::optional<Defender> guard;

    int damageDone() const { return damage + damageEffects.sum(); }
};

/// The dice of an attack, before any harm is done.
struct Clash {
    CombatRoll attack;
    CombatRoll defence;
    std::optional<CombatRoll> botchedGuard;
    bool guarded = false; ///< the guard took it
    Landing landing = Landing::Missed;
    int advantage = 0;
    int excess = 0;
};

struct AttackResult {
    AttackPlan plan;
    Clash clash;
    std::optional<SpellResult> magic;
    QVarLengthArray<Hurt, 2> blows;
    QStringList wards; ///< that stopped a blow
    QList<Repetition> venom;
    bool manoeuvred = false;
    double charged = 0; ///< paces
    std::optional<int> ruling;
    std::optional<int> hold; ///< a grapple's strength after a hit; 0 if he has broken free
};

/// The weapon that the attack is made with. Throws a Refusal if there is none.
const Weapon& weaponOf(const Fight& fight, const Attack& attack);
void requireLegal(const Fight& fight, const Ruleset& rules, const Attack& attack);
/// Throws a Refusal if the rules forbid it.
AttackPlan planAttack(const Fight& fight, const Ruleset& rules, const Attack& attack);
/// Changes nothing, so the odds can take every path through it.
Clash rollClash(const AttackPlan& plan, Table& table);
/// What a magical weapon sends at those whom it hits.
SpellAction magicOf(const AttackPlan& plan, const QList<CombatantId>& victims);
AttackResult playAttack(Fight& fight, const Ruleset& rules, const Attack& attack, Table& table);

struct Disengage {
    Fighter by;
    bool flee = false;
};

struct DisengageResult {
    CombatRoll defence;
    QList<CombatRoll> attacks;
    bool free = false;
};

void requireLegal(const Fight& fight, const Ruleset& rules, const Disengage& disengage);
DisengageResult playDisengage(Fight& fight, const Ruleset& rules, const Disengage& disengage,
                              Table& table);

} // namespace parma

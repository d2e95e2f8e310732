#pragma once

#include "model/fight.h"
#include "rules/arithmetic.h"
#include "rules/attack.h"
#include "rules/dice.h"
#include "rules/ruleset.h"

/// Certamen in the fifth edition: the duellists attack in turn, each with one of the two Arts.
namespace parma {

struct DuelAttack {
    CombatantId by = CombatantId::None;
    Art attackArt = Art::Cr;
    Art defenceArt = Art::Vi;
    int vis = 0;
    int defenderVis = 0; ///< his opponent's, whoever challenged
};

/// The bonus to an attack or to a defence.
struct ArtTerms {
    int characteristic = 0;
    int art = 0;
    int tremere = 0;
    int vis = 0;
    int penalty = 0;
    bool deficient = false;
    Modifiers effects;

    int sum() const { return characteristic + art + tremere + vis + penalty + effects.sum(); }
    int botchDice() const { return effects.stressBotchDice(); }
    int totalOf(const Rolled& rolled) const {
        return divideDown(rolled.counted(), deficient ? 2 : 1);
    }
};

struct DuelAttackPlan {
    CombatantId attacker = CombatantId::None;
    CombatantId defender = CombatantId::None;
    ArtTerms attack;
    ArtTerms defence;
    AbilityTerms weakening;  ///< Intelligence and Penetration
    AbilityTerms resistance; ///< Stamina and the Parma score
};

struct DuelClash {
    Rolled attack;
    Rolled defence;
    Landing landing = Landing::Missed;
    int advantage = 0;
    int levels = 0; ///< of Fatigue, however few he has left
};

struct DuelAttackResult {
    DuelAttackPlan plan;
    DuelClash clash;
    int fatigue = 0; ///< the levels really lost
};

/// Throws a Refusal if the rules forbid it.
DuelAttackPlan planDuelAttack(const Fight& fight, const Ruleset& rules, const DuelAttack& attack);
void requireLegal(const Fight& fight, const Ruleset& rules, const DuelAttack& attack);
/// Changes nothing, so the odds can take every path through it.
DuelClash rollDuelClash(const DuelAttackPlan& plan, Table& table);
/// All that an attack does to the fight, once its dice are known. Returns the Fatigue lost.
int settleDuelAttack(Fight& fight, const DuelAttack& attack, int levels);
DuelAttackResult playDuelAttack(Fight& fight, const Ruleset& rules, const DuelAttack& attack,
                                Table& table);

struct DuelSpeed {
    AbilityTerms terms; ///< Quickness and Finesse
    Rolled rolled;
};

/// The challenger's roll, then the defender's.
std::array<DuelSpeed, 2> rollDuelSpeeds(const Fight& fight, Table& table);
/// The challenger has a tie.
CombatantId quickerOf(const Duel& duel, const std::array<DuelSpeed, 2>& speeds);
/// He attacks first in every round that has not begun. Throws a Refusal.
void putFirst(Fight& fight, CombatantId duellist);

/// Whose attack is next; None until there is an order.
CombatantId nextAttacker(const Duel& duel);
/// The attacks that keep each duellist to both Arts in the round: four to open it, and one to
/// answer.
QList<DuelAttack> nextAttacks(const Duel& duel);

} // namespace parma

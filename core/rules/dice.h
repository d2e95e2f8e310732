#pragma once

#include "model/spell_action.h"
#include "rules/modifiers.h"

#include <algorithm>

namespace parma {

enum class Purpose {
    RebuildConcentration,
    EnvelopeConcentration,
    Casting,
    Abort,
    Control,
    Power,
    SpellResistance,
    TargetResistance,
    Damage,
    Initiative,
    Exchange,
    Attack,
    Defence,
    Soak,
    Recovery,
    Plain,
    Aim,
    Concentration,
    Speed,
    Twilight,
    Trait, ///< to resist an effect, or to escape it
    Dispel,
};

/// A stress roll that the rules call for.
struct Roll {
    Purpose purpose = Purpose::Casting;
    CombatantId by = CombatantId::None;
    int bonus = 0;
    int botchDice = 1;
    std::optional<int> ease;
    CombatantId against = CombatantId::None;
    bool envelope = false; ///< it belongs to the envelope, and not to the spell inside
    bool simple = false;   ///< 1 to 10, with no doubling and no botch
    int copy = 0;          ///< of a multiple casting, from 1
    int divisor = 1;       ///< of the total
};

/// The bonus to a roll of a characteristic + an Ability, kept apart so that the chronicle can
/// name each term.
struct AbilityTerms {
    int characteristic = 0;
    int ability = 0;
    int penalty = 0;
    int mastery = 0;
    Modifiers effects;

    int sum() const { return characteristic + ability + penalty + mastery + effects.sum(); }
    int botchDice() const { return effects.stressBotchDice(); }
};

/// The casting die shows a zero, and no botch die has been rolled.
struct ZeroQuestion {
    CombatantId caster = CombatantId::None;
    bool envelope = false;
    int botchDice = 0;
    int finesse = 0;     ///< the bonus to the Abort and Control rolls
    int abortEase = 0;   ///< before the botch dice
    int controlEase = 0; ///< before the botch dice
    int easePerZero = 0;
    int confidence = 0; ///< the most that he can risk
    int copy = 0;
};

enum class MarginUse { Carry, Spend };

struct MarginQuestion {
    CombatantId winner = CombatantId::None;
    int margin = 0;
};

/// The only source of dice and decisions: typed in, rolled, listed, or enumerated for the odds.
class Table {
public:
    virtual ~Table() = default;

    /// The value after any doubling; 0 for a first zero.
    virtual int stressDie(const Roll& roll) = 0;
    /// How many of the roll's botch dice show a zero.
    virtual int botchZeros(const Roll& roll) = 0;
    virtual ZeroChoice onZero(const ZeroQuestion& question) = 0;
    virtual MarginUse onMargin(const MarginQuestion& question) = 0;
    /// The Confidence points spent on a roll that has been seen, and did not botch.
    virtual int confidenceOn(const Roll& /*roll*/) { return 0; }
    /// Whether the latest stress die was worked back from a total, so that a 0 is no zero.
    virtual bool wasCalled() const { return false; }
};

constexpr int bonusForConfidence = 3;
constexpr int dieFaces = 10;

/// A 1 is rolled again and doubled.
constexpr bool rollsAgain(int face) {
    return face == 1;
}

/// The value of a stress die that shows `face` after `ones` ones.
int stressValue(int ones, int face);

/// Reads the roll's die face by face. `nextFace` is told how many ones have shown.
int readDie(const Roll& roll, const auto& nextFace) {
    if (roll.simple)
        return (nextFace(0) + dieFaces - 1) % dieFaces + 1;
    for (int ones = 0;; ++ones)
        if (const int face = nextFace(ones); !rollsAgain(face))
            return stressValue(ones, face);
}

/// Counts the zeros on its botch dice. `faceOf` is told which of them it is, from 1.
int readBotchDice(const Roll& roll, const auto& faceOf) {
    int zeros = 0;
    for (int die = 1; die <= roll.botchDice; ++die)
        zeros += faceOf(die) == 0 ? 1 : 0;
    return zeros;
}

struct Rolled {
    int die = 0;
    int bonus = 0;
    int botch = 0; ///< its magnitude

    int confidence = 0;  ///< the bonus from points spent on it
    bool called = false; ///< as a total

    int total() const { return die + bonus + confidence; }
    /// The book's total: a botch is 0, or the bonus if that is lower.
    int counted() const { return botch > 0 ? std::min(0, bonus) : total(); }
    bool meets(int ease) const { return botch == 0 && total() >= ease; }
};

/// A stress die, and its botch dice if it shows a zero.
Rolled rollStress(const Roll& roll, Table& table);

} // namespace parma

#pragma once

#include "model/ids.h"
#include "model/spell.h"

namespace parma {

/// How a spell comes to fly.
enum class Delivery {
    Strike, ///< already cast at the table
    Cast,
    Power,
    Item,
};

enum class Method { Formulaic, Spontaneous, Effortless, Fast };

enum class Voice { Firm, Loud, Quiet, None };
enum class Gestures { Bold, Exaggerated, Subtle, None };

/// What becomes of a spell at one target.
enum class Outcome { Stopped, Resisted, Affected, Through, Missed, Immune };
inline constexpr std::array allOutcomes{Outcome::Stopped, Outcome::Resisted, Outcome::Affected,
                                        Outcome::Through, Outcome::Missed,   Outcome::Immune};

struct Overruling {
    CombatantId target = CombatantId::None;
    Outcome outcome = Outcome::Stopped;

    bool operator==(const Overruling&) const = default;
};

/// Someone sends a spell at some targets.
struct SpellAction {
    Delivery delivery = Delivery::Strike;
    CombatantId by = CombatantId::None; ///< None: from outside, with no Penetration talent
    QList<CombatantId> at;
    Spell spell;
    std::optional<QString> thing; ///< what it is cast on when `at` is empty; with no name, no one

    std::optional<int> penetration; ///< called out, in place of rolling
    int envelope = 0;               ///< the level of a Creo Vim envelope, or 0
    bool willing = false;

    Method method = Method::Formulaic;
    int vis = 0;
    int modifier = 0;
    int botchDice = 0;               ///< extra ones
    std::optional<Arts> finalStrike; ///< the Arts of the duel that he won
    std::optional<int> penalty;      ///< for wounds and Fatigue when an interrupted action began

    QList<Overruling> overruled;
    bool retargeted = false;

    bool multiple = false; ///< a copy for each name in `at`, which may then repeat
    int multiplier = 1;    ///< of his Penetration, for an Arcane Connection
    Voice voice = Voice::Firm;
    Gestures gestures = Gestures::Bold;
    bool tiring = false; ///< its penetration is called out, and it costs a Fatigue level
    bool forceless = false;
    bool ceremonial = false;
    bool deflects = false; ///< it does nothing but defend those in `at` from the next spell
    int boost = 0;         ///< Fatigue levels, for Life Boost
    int declared = 0;      ///< the total, for Life-Linked Spontaneous Magic

    bool operator==(const SpellAction&) const = default;
};

enum class Response { Ignore, Abort, Control };
enum class AbortCost { Fatigue, Round };

/// What a caster does about a zero on his casting die.
struct ZeroChoice {
    Response response = Response::Ignore;
    AbortCost abortCost = AbortCost::Fatigue;
    int confidence = 0; ///< risked on Control

    bool operator==(const ZeroChoice&) const = default;
};

} // namespace parma

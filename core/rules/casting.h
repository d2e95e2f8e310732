#pragma once

#include "model/fight.h"
#include "rules/dice.h"
#include "rules/harm.h"
#include "rules/ruleset.h"

/// The casting roll, and a zero on its die.
namespace parma {

/// Everything in a casting total but the die.
struct CastingTerms {
    std::optional<int> printed; ///< in place of the next three
    Art techniqueArt = Art::Cr; ///< a requisite, if that is lower
    Art formArt = Art::Vi;
    bool usesStamina = true;
    int technique = 0;
    int form = 0;
    int characteristic = 0;
    int aura = 0;
    int vis = 0;
    int modifier = 0;
    int penalty = 0;
    int ceremony = 0; ///< Artes Liberales and Philosophiae
    int haste = 0;
    int certamen = 0;
    int focus = 0;
    int mastery = 0;
    int encumbrance = 0;
    int wordsAndGestures = 0;
    int standing = 0; ///< from his Virtues and Flaws
    Modifiers effects;

    int sum() const {
        return printed.value_or(technique + form + characteristic) + aura + vis + modifier +
               penalty + ceremony + haste + certamen + focus + mastery + encumbrance +
               wordsAndGestures + standing + effects.sum();
    }
};

/// What Virtues and Flaws make of the Fatigue that a casting costs.
struct Toll {
    int factor = 1;
    int more = 0;  ///< if it costs any
    int fewer = 0; ///< likewise, down to one
    int boost = 0; ///< spent whatever happens
    bool mythic = false;
};

/// One casting, worked out up to its first die.
struct CastingPlan {
    CombatantId caster = CombatantId::None;
    bool envelope = false;
    Method method = Method::Formulaic; ///< formulaic for a fast casting of a spell mastered for it
    int level = 0;
    CastingTerms terms;
    int divisor = 1; ///< doubled for a Deficient Art
    bool deficient = false;
    int foreignAegis = 0; ///< it comes off after any division
    int pawns = 0;        ///< all that it uses
    bool ritual = false;
    int needed = 0; ///< the total that casts it
    bool rollsDie = true;
    int botchDice = 1;
    AbilityTerms finesse; ///< for Abort and Control
    int talent = 0;       ///< added to penetration
    int levelCost = 0;    ///< taken off penetration
    FailedAbort failedAbort = FailedAbort::Reroll;
    bool zeroChoice = true;
    bool warps = false;
    int twilightFrom = 2; ///< the points of Warping that risk it
    int penetrationDivisor = 1;
    Toll toll;
    int declared = 0;      ///< the total that he makes up with his own life
    bool dieCounts = true; ///< false if it is rolled only for a botch
    bool forceless = false;

    /// Before any life is spent on it.
    int reachedWith(int die) const;
    int totalWith(int die) const {
        return declared > 0 ? std::max(declared, reachedWith(die)) : reachedWith(die);
    }
    int penetrationWith(int die) const;
    /// Whatever is rolled, so even where the penetration is called out.
    bool alwaysTires() const { return method == Method::Spontaneous || method == Method::Fast; }
};

/// The penalty for wounds and Fatigue that applies throughout this action.
int actionPenalty(const Fight& fight, const SpellAction& action);
/// Those that he adds, and a pawn for each magnitude of a ritual.
int pawnsUsed(const Sheet& caster, const CastingRules& rules, const SpellAction& action);
int bonusFor(Voice voice);
int bonusFor(Gestures gestures);

CastingPlan planCasting(const Fight& fight, const Ruleset& rules, const SpellAction& action);
CastingPlan planEnvelope(const Fight& fight, const Ruleset& rules, const SpellAction& action);

enum class CastingOutcome { Cast, Failed, Botched, Aborted, LostConcentration };

/// What becomes of Confidence that was risked on Control.
enum class RiskedFate { BackAfterScene, BackAfterStory, OneLostForGood };

/// What followed a zero on the casting die.
struct Zero {
    ZeroChoice choice;
    int zeros = 0;                ///< on the botch dice
    std::optional<Rolled> rescue; ///< the Abort or Control roll
    int ease = 0;
    std::optional<int> freshZeros; ///< after a failed Abort
    RiskedFate fate = RiskedFate::BackAfterScene;
};

struct Casting {
    CastingOutcome outcome = CastingOutcome::Cast;
    int die = 0;
    std::optional<int> total; ///< if it came as far as comparing one
    int botch = 0;
    int fatigue = 0;
    std::optional<Zero> zero;
    int confidence = 0; ///< the bonus from points spent on it
    int warping = 0;
    bool risksTwilight = false;
    bool longTerm = false; ///< its Fatigue
    int shortfall = 0;     ///< from the total that he declared
    bool called = false;   ///< as a total

    int confidenceRisked() const { return zero ? zero->choice.confidence : 0; }
};

/// `confidence` is what he has at hand. Changes nothing.
Casting rollCasting(const CastingPlan& plan, int confidence, Table& table);

/// Takes the Fatigue, the extra round and the Confidence that a casting cost. Returns the wound of
/// a ritual or a life-linked spell that costs more Fatigue than he has.
Hurt payForCasting(Combatant& caster, const HarmRules& rules, const Casting& casting);

} // namespace parma

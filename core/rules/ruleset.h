#pragma once

#include "model/settings.h"

/// The figures and switches that the rules read. Only here does a setting become one of them, so
/// no rule asks which edition is being played.
namespace parma {

class Resistance;

struct CastingRules {
    int pawnBonus = 5;
    int hastePenalty = -5;
    int hasteBotchDice = 0;
    bool spontaneousUsesStamina = false;
    bool effortlessRollsDie = true;
    bool levelCostsPenetration = false;
    bool powerRollsDie = true;
    int powerCostFactor = 0;      ///< penetration lost for each Might point
    bool powerFeelsPlace = false; ///< the aura, and a foreign Aegis, which an item feels too
    bool warnsOfLimits = false;
    bool timesFastCasting = false;
    bool confidenceAfterRoll = false;
    bool botchesWarp = false;
    bool rituals = false;        ///< they have a total, a Fatigue table and a cost of their own
    bool masteries = false;      ///< all the book's abilities of mastery work
    bool upkeepIsTested = false; ///< each Diameter, if he is hurt or keeps up several spells
    FailedAbort failedAbort = FailedAbort::Reroll;
    bool zeroChoice = true;
};

struct ShellRules {
    Rounding rounding = Rounding::Up;
    DoubleBotch doubleBotch = DoubleBotch::SpellFails;
    ShellsFall shellsFall = ShellsFall::AtOnce;
    bool partialShellsWork = true;
    bool regoVimCountsParma = false;
};

struct HarmRules {
    bool bySize = false;
};

struct CombatRules {
    bool botchTotalsZero = false;
    bool penaltyOnInitiative = false;
    bool castersGoByQuickness = false;
    bool tiesAreRolled = false;
    bool duellistsAreHelpless = false;
    bool heldStrikeOnlyHolder = false;
};

struct Ruleset {
    Ruleset(const Settings& settings);

    CastingRules casting;
    const Resistance* resistance; ///< never null
    ShellRules shells;
    HarmRules harm;
    CombatRules combat;
    bool initiativeEachRound;
    bool fifthCertamen;
};

} // namespace parma

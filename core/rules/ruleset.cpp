#include "rules/ruleset.h"

#include "rules/resistance.h"

namespace parma {
namespace {

constexpr CastingRules fifthEditionCasting{.pawnBonus = 2,
                                           .hastePenalty = -10,
                                           .hasteBotchDice = 2,
                                           .spontaneousUsesStamina = true,
                                           .effortlessRollsDie = false,
                                           .levelCostsPenetration = true,
                                           .powerRollsDie = false,
                                           .powerCostFactor = 5,
                                           .powerFeelsPlace = true,
                                           .warnsOfLimits = true,
                                           .timesFastCasting = true,
                                           .confidenceAfterRoll = true,
                                           .botchesWarp = true,
                                           .rituals = true,
                                           .masteries = true,
                                           .upkeepIsTested = true};

constexpr CombatRules fifthEditionCombat{.botchTotalsZero = true,
                                         .penaltyOnInitiative = true,
                                         .castersGoByQuickness = true,
                                         .tiesAreRolled = true,
                                         .duellistsAreHelpless = true,
                                         .heldStrikeOnlyHolder = true};

} // namespace

Ruleset::Ruleset(const Settings& settings)
    : casting(settings.edition == Edition::Fifth ? fifthEditionCasting : CastingRules{}),
      resistance(&resistanceUnder(settings.resistance)), shells{.rounding = settings.rounding,
                                                                .doubleBotch = settings.doubleBotch,
                                                                .shellsFall = settings.shellsFall,
                                                                .partialShellsWork =
                                                                    settings.partialShells ==
                                                                    PartialShells::Protect,
                                                                .regoVimCountsParma =
                                                                    settings.regoVimCountsParma},
      harm{.bySize = settings.wounds == WoundRule::BySize},
      combat(settings.edition == Edition::Fifth ? fifthEditionCombat : CombatRules{}),
      initiativeEachRound(settings.initiative == InitiativeRule::EachRound),
      fifthCertamen(settings.certamen == CertamenRule::Fifth) {
    casting.failedAbort = settings.failedAbort;
    casting.zeroChoice = settings.zeroChoice;
}

} // namespace parma

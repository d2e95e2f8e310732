#include "rules/certamen_fourth.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/abilities.h"
#include "rules/certamen.h"
#include "rules/condition.h"
#include "rules/virtues.h"

namespace parma {
namespace {

/// A botched Certamen roll counts as 0.
int duelTotal(const Rolled& rolled) {
    return rolled.botch > 0 ? 0 : rolled.total();
}

SpentMargin spendMargin(const Combatant& winner, Combatant& loser, int margin, Table& table) {
    SpentMargin spent;
    spent.attackTerms = {winner.sheet.intelligence, certamenInUse(winner.sheet), penaltyOf(winner)};
    spent.defenceTerms = {loser.sheet.stamina, certamenInUse(loser.sheet), penaltyOf(loser)};
    spent.attack = rollStress(
        {.purpose = Purpose::Attack, .by = winner.id, .bonus = spent.attackTerms.sum() + margin},
        table);
    spent.defence = rollStress(
        {.purpose = Purpose::Defence, .by = loser.id, .bonus = spent.defenceTerms.sum()}, table);
    spent.fatigue =
        loseFatigue(loser, levelsLost(duelTotal(spent.attack), duelTotal(spent.defence)));
    return spent;
}

} // namespace

DuelTerms duelTerms(const Duel& duel, const Combatant& duellist, int pawns) {
    const Sheet& sheet = duellist.sheet;
    return {.intelligence = sheet.intelligence,
            .technique = artsInUse(sheet)[duel.arts.technique.value_or(Art::Cr)],
            .form = artsInUse(sheet)[duel.arts.form],
            .certamen = certamenInUse(sheet),
            .vis = 5 * pawns,
            .carried = duel.carrier == duellist.id ? duel.carried : 0,
            .penalty = penaltyOf(duellist)};
}

void requireLegal(const Fight& fight, const Ruleset& rules, const Exchange& exchange) {
    const Duel& duel = runningDuel(fight);
    if (rules.fifthCertamen)
        throw Refusal{tr("This saga duels by the fifth edition, where an exchange is one "
                         "duellist’s attack with one Art.")};
    for (const auto& [who, pawns] : {std::pair{duel.challenger, exchange.challengerVis},
                                     {duel.defender, exchange.defenderVis}}) {
        requireAbleToAct(fight[who]);
        requirePawns(fight[who], duel.arts, pawns);
    }
}

ExchangeResult playExchange(Fight& fight, const Ruleset& rules, const Exchange& exchange,
                            Table& table) {
    requireLegal(fight, rules, exchange);
    Duel duel = *fight.duel;
    const std::array duellists{duel.challenger, duel.defender};
    const std::array pawns{exchange.challengerVis, exchange.defenderVis};
    ExchangeResult result;
    for (const int side : {0, 1}) {
        Combatant& duellist = fight.edit(duellists[side]);
        result.terms[side] = duelTerms(duel, duellist, pawns[side]);
        result.rolls[side] = rollStress({.purpose = Purpose::Exchange,
                                         .by = duellist.id,
                                         .bonus = result.terms[side].sum(),
                                         .botchDice = 1 + pawns[side]},
                                        table);
        spendPawns(duellist, duel.arts, pawns[side]);
    }
    ++duel.exchanges;
    duel.opening.reset();
    duel.carrier = CombatantId::None;
    duel.carried = 0;
    if (const int lead = duelTotal(result.rolls[0]) - duelTotal(result.rolls[1]); lead != 0) {
        result.winner = duellists[lead > 0 ? 0 : 1];
        result.margin = std::min(std::abs(lead), limits::ceiling);
        if (table.onMargin({result.winner, result.margin}) == MarginUse::Carry) {
            duel.carrier = result.winner;
            duel.carried = result.margin;
        } else {
            Combatant& loser = fight.edit(duel.opponentOf(result.winner));
            result.spent = spendMargin(fight[result.winner], loser, result.margin, table);
        }
    }
    fight.duel = duel;
    return result;
}

} // namespace parma

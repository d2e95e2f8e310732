#include "rules/certamen_fifth.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/abilities.h"
#include "rules/arithmetic.h"
#include "rules/certamen.h"
#include "rules/condition.h"
#include "rules/defence.h"
#include "rules/virtues.h"

namespace parma {
namespace {

std::array<Art, 2> artsOf(const Duel& duel) {
    return {duel.arts.technique.value_or(duel.arts.form), duel.arts.form};
}

Art otherArt(const Duel& duel, Art used) {
    const auto [technique, form] = artsOf(duel);
    return used == technique ? form : technique;
}

ArtTerms artTerms(const Duel& duel, const Combatant& duellist, int characteristic, Art art,
                  int pawns) {
    constexpr int bonusForPawn = 2;
    requirePawns(duellist, {.form = art}, pawns);
    const ByArt scores = artsInUse(duellist.sheet);
    const auto [technique, form] = artsOf(duel);
    const Art lower = scores[technique] < scores[form] ? technique : form;
    return {.characteristic = characteristic,
            .art = scores[art],
            .tremere = duellist.sheet.tremere && art == lower ? scores[art] : 0,
            .vis = bonusForPawn * pawns,
            .penalty = penaltyOf(duellist),
            .deficient = isDeficientIn(duellist.sheet, art),
            .effects = modifiersOf(duellist, {.total = Total::Certamen, .form = art})};
}

} // namespace

DuelAttackPlan planDuelAttack(const Fight& fight, const Ruleset& rules, const DuelAttack& attack) {
    const Duel& duel = duelOf(fight, attack.by);
    if (!rules.fifthCertamen)
        throw Refusal{
            tr("This saga duels by the fourth edition, where both roll at once with both Arts.")};
    const Combatant& attacker = fight[attack.by];
    const Combatant& defender = fight[duel.opponentOf(attack.by)];
    requireAbleToAct(attacker);
    return {.attacker = attacker.id,
            .defender = defender.id,
            .attack =
                artTerms(duel, attacker, attacker.sheet.presence, attack.attackArt, attack.vis),
            .defence = artTerms(duel, defender, defender.sheet.perception, attack.defenceArt,
                                attack.defenderVis),
            .weakening = {attacker.sheet.intelligence, penetrationInUse(attacker.sheet)},
            .resistance = {defender.sheet.stamina, defender.sheet.parma}};
}

void requireLegal(const Fight& fight, const Ruleset& rules, const DuelAttack& attack) {
    planDuelAttack(fight, rules, attack);
}

DuelClash rollDuelClash(const DuelAttackPlan& plan, Table& table) {
    DuelClash clash;
    clash.attack = rollStress({.purpose = Purpose::Attack,
                               .by = plan.attacker,
                               .bonus = plan.attack.sum(),
                               .botchDice = plan.attack.botchDice(),
                               .against = plan.defender},
                              table);
    clash.defence = rollStress({.purpose = Purpose::Defence,
                                .by = plan.defender,
                                .bonus = plan.defence.sum(),
                                .botchDice = plan.defence.botchDice(),
                                .ease = plan.attack.totalOf(clash.attack),
                                .against = plan.attacker},
                               table);
    if (clash.attack.botch > 0) {
        clash.landing = Landing::Botched;
        return clash;
    }
    clash.advantage = plan.attack.totalOf(clash.attack) - plan.defence.totalOf(clash.defence);
    if (clash.advantage > 0) {
        clash.landing = Landing::Hit;
        clash.levels = std::max(
            0, divideUp(plan.weakening.sum() + clash.advantage - plan.resistance.sum(), 5));
    }
    return clash;
}

int settleDuelAttack(Fight& fight, const DuelAttack& attack, int levels) {
    Duel duel = runningDuel(fight);
    ++duel.exchanges;
    // A margin is left only if the duel began under the other edition.
    duel.carrier = CombatantId::None;
    duel.carried = 0;
    if (duel.first == CombatantId::None)
        duel.first = attack.by;
    if (duel.opening && duel.opening->by != attack.by)
        duel.opening.reset();
    else
        duel.opening = {attack.by, attack.attackArt, attack.defenceArt};
    fight.duel = duel;

    spendPawns(fight.edit(attack.by), {.form = attack.attackArt}, attack.vis);
    Combatant& defender = fight.edit(duel.opponentOf(attack.by));
    spendPawns(defender, {.form = attack.defenceArt}, attack.defenderVis);
    return loseFatigue(defender, levels);
}

DuelAttackResult playDuelAttack(Fight& fight, const Ruleset& rules, const DuelAttack& attack,
                                Table& table) {
    DuelAttackResult result{.plan = planDuelAttack(fight, rules, attack)};
    result.clash = rollDuelClash(result.plan, table);
    result.fatigue = settleDuelAttack(fight, attack, result.clash.levels);
    return result;
}

std::array<DuelSpeed, 2> rollDuelSpeeds(const Fight& fight, Table& table) {
    const Duel& duel = runningDuel(fight);
    const auto roll = [&](CombatantId who) {
        const AbilityTerms terms{
            fight[who].sheet.quickness, fight[who].sheet.finesse, penaltyOf(fight[who]), 0,
            modifiersOf(fight[who], {.total = Total::Initiative, .traits = {u"qik", u"Finesse"}})};
        return DuelSpeed{
            terms,
            rollStress(
                {.purpose = Purpose::Initiative, .by = who, .bonus = terms.sum(), .botchDice = 0},
                table)};
    };
    return {roll(duel.challenger), roll(duel.defender)};
}

CombatantId quickerOf(const Duel& duel, const std::array<DuelSpeed, 2>& speeds) {
    return speeds[0].rolled.total() >= speeds[1].rolled.total() ? duel.challenger : duel.defender;
}

void putFirst(Fight& fight, CombatantId duellist) {
    Duel duel = duelOf(fight, duellist);
    duel.first = duellist;
    fight.duel = duel;
}

CombatantId nextAttacker(const Duel& duel) {
    if (duel.victor != CombatantId::None)
        return CombatantId::None;
    return duel.opening ? duel.opponentOf(duel.opening->by) : duel.first;
}

QList<DuelAttack> nextAttacks(const Duel& duel) {
    const CombatantId by = nextAttacker(duel);
    if (by == CombatantId::None)
        return {};
    if (duel.opening)
        return {{by, otherArt(duel, duel.opening->defenceArt),
                 otherArt(duel, duel.opening->attackArt)}};
    QList<DuelAttack> attacks;
    for (const Art attack : artsOf(duel))
        for (const Art defence : artsOf(duel))
            attacks << DuelAttack{by, attack, defence};
    return attacks;
}

} // namespace parma

#include "rules/turn_order.h"

#include "rules/condition.h"

namespace parma {
namespace {

CombatantId nextToAct(const Fight& fight) {
    for (const CombatantId who : fight.turns.order)
        if (!fight.turns.acted.contains(who) && !isOutOfAction(fight[who]))
            return who;
    return CombatantId::None;
}

void beginOrder(Fight& fight) {
    if (fight.turns.order.isEmpty())
        for (const Combatant& combatant : std::as_const(fight.combatants))
            fight.turns.order << combatant.id;
}

/// Once someone has acted, a change of order leaves the present turn where it is.
void settleCurrent(Fight& fight) {
    if (fight.turns.acted.isEmpty() || fight.turns.current == CombatantId::None)
        fight.turns.current = nextToAct(fight);
}

} // namespace

Roll initiativeRoll(const Combatant& combatant) {
    return {.purpose = Purpose::Initiative,
            .by = combatant.id,
            .bonus = combatant.sheet.initiative,
            .botchDice = 0};
}

void setInitiative(Fight& fight, CombatantId who, int total) {
    fight.edit(who).status.initiative = total;
    beginOrder(fight);
    const auto speed = [&](CombatantId id) {
        const qsizetype index = fight.indexOf(id);
        const Combatant& each = fight.combatants.at(index);
        return std::tuple(each.status.initiative, each.sheet.initiative, -index);
    };
    QList<CombatantId>& order = fight.turns.order;
    order.removeOne(who);
    const auto own = speed(who);
    order.insert(std::ranges::find_if(order, [&](CombatantId id) { return speed(id) < own; }), who);
    settleCurrent(fight);
}

void moveInOrder(Fight& fight, CombatantId who, int place) {
    const CombatantId present = std::as_const(fight)[who].id;
    beginOrder(fight);
    QList<CombatantId>& order = fight.turns.order;
    order.move(order.indexOf(present), std::clamp<qsizetype>(place, 0, order.size() - 1));
    settleCurrent(fight);
}

bool passTurn(Fight& fight) {
    beginOrder(fight);
    if (fight.turns.current != CombatantId::None)
        fight.turns.acted << fight.turns.current;
    fight.turns.current = nextToAct(fight);
    return fight.turns.current != CombatantId::None;
}

void restartTurns(Fight& fight) {
    fight.turns.acted.clear();
    fight.turns.current = nextToAct(fight);
}

void addCombatant(Fight& fight, const Combatant& combatant) {
    fight.combatants << combatant;
    if (!fight.turns.order.isEmpty())
        fight.turns.order << combatant.id;
}

void removeCombatant(Fight& fight, CombatantId who) {
    fight.combatants.removeAt(fight.indexOf(who));
    for (Combatant& other : fight.combatants) {
        other.shells.removeIf([&](const Shell& shell) { return shell.lender == who; });
        other.status.touching.removeAll(who);
    }
    if (fight.duel && fight.duel->involves(who))
        fight.duel.reset();
    fight.turns.order.removeAll(who);
    fight.turns.acted.removeAll(who);
    if (fight.turns.current == who)
        fight.turns.current = nextToAct(fight);
}

} // namespace parma

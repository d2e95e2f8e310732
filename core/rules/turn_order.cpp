#include "rules/turn_order.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/groups.h"

namespace parma {
namespace {

CombatantId nextToAct(const Fight& fight) {
    // Those who have acted are mostly listed in the order's own sequence, which saves a search.
    const QList<CombatantId>& acted = fight.turns.acted;
    auto next = acted.begin();
    for (const CombatantId who : fight.turns.order) {
        if (next != acted.end() && *next == who)
            ++next;
        else if (takesTurns(fight, who) && !acted.contains(who))
            return who;
    }
    return CombatantId::None;
}

/// He, and those who act with him.
Members actingWith(const Fight& fight, CombatantId who) {
    return membersOf(fight, fight.fighterLedBy(who));
}

CombatantId rollerFor(const Fight& fight, CombatantId who) {
    if (const Group* group = fight.groupOf(who))
        return group->members.first();
    const CombatantId with = fight[who].status.initiativeWith;
    return with == CombatantId::None || fight.groupOf(with) ||
                   fight[with].status.initiativeWith != CombatantId::None
               ? who
               : with;
}

void beginTurn(Fight& fight) {
    fight.turns.current = nextToAct(fight);
    if (fight.turns.current == CombatantId::None)
        return;
    for (const CombatantId who : actingWith(fight, fight.turns.current))
        if (const Status& status = std::as_const(fight)[who].status;
            status.exerting || status.delaying) {
            fight.edit(who).status.exerting = false;
            fight.edit(who).status.delaying = false;
        }
}

void markActed(Fight& fight, CombatantId who) {
    for (const CombatantId member : actingWith(fight, who))
        if (!fight.turns.acted.contains(member))
            fight.turns.acted << member;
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

int initiativeBonus(const Combatant& combatant) {
    const Weapon* weapon = wieldedBy(combatant);
    return weapon ? weapon->initiative : combatant.sheet.initiative;
}

} // namespace

bool takesTurns(const Fight& fight, CombatantId who) {
    const Group* group = fight.groupOf(who);
    return isAble(fight[who]) && (!group || group->members.first() == who);
}

QList<CombatantId> turnTakers(const Fight& fight) {
    QList<CombatantId> order = fight.turns.order;
    order.removeIf([&](CombatantId who) {
        const Group* group = fight.groupOf(who);
        return group && group->members.first() != who;
    });
    return order;
}

QList<InitiativeRoll> rollInitiative(Fight& fight, QList<CombatantId> who, Table& table) {
    if (who.isEmpty()) {
        fight.turns.order.clear();
        for (Combatant& combatant : fight.combatants) {
            combatant.status.initiative.reset();
            who << combatant.id;
        }
    }
    QList<InitiativeRoll> rolls;
    for (const CombatantId each : std::as_const(who)) {
        const CombatantId roller = rollerFor(fight, each);
        if (std::ranges::count(std::as_const(rolls), roller, &InitiativeRoll::who) > 0)
            continue;
        const int bonus = initiativeBonus(std::as_const(fight)[roller]);
        rolls << InitiativeRoll{
            roller,
            rollStress(
                {.purpose = Purpose::Initiative, .by = roller, .bonus = bonus, .botchDice = 0},
                table)};
        setInitiative(fight, roller, rolls.last().rolled.total());
    }
    return rolls;
}

void setInitiative(Fight& fight, CombatantId who, int total) {
    beginOrder(fight);
    const Fight& field = fight;
    const auto speed = [&](CombatantId id) {
        const Combatant& roller = field[rollerFor(field, id)];
        return std::tuple(field[id].status.initiative, initiativeBonus(roller),
                          -field.indexOf(roller.id), -field.indexOf(id));
    };
    const CombatantId roller = rollerFor(field, who);
    for (qsizetype index = 0; index < field.combatants.size(); ++index) {
        const CombatantId each = field.combatants[index].id;
        if (rollerFor(field, each) != roller)
            continue;
        fight.combatants[index].status.initiative = total;
        QList<CombatantId>& order = fight.turns.order;
        order.removeOne(each);
        const auto own = speed(each);
        order.insert(std::ranges::find_if(order,
                                          [&](CombatantId id) {
                                              return field[id].status.initiative <= total &&
                                                     speed(id) < own;
                                          }),
                     each);
    }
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
    if (const CombatantId current = fight.turns.current; current != CombatantId::None) {
        markActed(fight, current);
        if (!std::as_const(fight)[current].status.attackers.isEmpty())
            fight.edit(current).status.attackers.clear();
    }
    beginTurn(fight);
    return fight.turns.current != CombatantId::None;
}

void restartTurns(Fight& fight) {
    fight.turns.acted.clear();
    beginTurn(fight);
}

void closeTurns(Fight& fight) {
    Turns& turns = fight.turns;
    for (qsizetype index = 0; index < fight.combatants.size(); ++index) {
        const Combatant& each = fight.combatants.at(index);
        if (!each.status.exerting && !each.status.delaying)
            continue;
        const bool hadTurn =
            turns.acted.contains(each.id) || (turns.current != CombatantId::None &&
                                              actingWith(fight, turns.current).contains(each.id));
        if (!hadTurn)
            fight.combatants[index].status.exerting = fight.combatants[index].status.delaying =
                false;
    }
    turns.acted.clear();
    turns.current = CombatantId::None;
}

QList<InitiativeRoll> rollForNewRound(Fight& fight, const Ruleset& rules, Table& table) {
    if (!rules.initiativeEachRound || fight.turns.order.isEmpty())
        return {};
    QList<CombatantId> able;
    fight.turns.order.clear();
    for (Combatant& combatant : fight.combatants) {
        combatant.status.initiative.reset();
        if (isAble(combatant))
            able << combatant.id;
    }
    beginOrder(fight);
    const QList<InitiativeRoll> rolls =
        able.isEmpty() ? QList<InitiativeRoll>() : rollInitiative(fight, able, table);
    restartTurns(fight);
    return rolls;
}

void delayTurn(Fight& fight, CombatantId who) {
    if (fight.turns.order.isEmpty() || fight.turns.acted.contains(who) || !takesTurns(fight, who))
        throw Refusal{phrase(tr("%1 has no turn left to delay in this round."),
                             std::as_const(fight)[who].name())};
    fight.edit(who).status.delaying = true;
    markActed(fight, who);
    if (fight.turns.acted.contains(fight.turns.current))
        beginTurn(fight);
}

void stepIn(Fight& fight, CombatantId who) {
    if (!std::exchange(fight.edit(who).status.delaying, false) || !takesTurns(fight, who))
        throw Refusal{phrase(tr("%1 is not holding back."), std::as_const(fight)[who].name())};
    for (const CombatantId member : actingWith(fight, who))
        fight.turns.acted.removeAll(member);
    fight.turns.current = who;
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
        Status& status = other.status;
        status.touching.removeAll(who);
        status.shares.removeAll(who);
        status.attackers.removeAll(who);
        for (CombatantId* tie :
             {&status.guarding, &status.initiativeWith, &status.heldBy, &status.tactics.target})
            if (*tie == who)
                *tie = CombatantId::None;
        if (status.heldBy == CombatantId::None)
            status.hold = 0;
    }
    fight.groups.removeIf(
        [&](const Group& group) { return group.members.first() == who || group.leader == who; });
    for (Group& group : fight.groups) {
        group.members.removeAll(who);
        if (group.guarding == who)
            group.guarding = CombatantId::None;
    }
    if (fight.duel && fight.duel->involves(who))
        fight.duel.reset();
    fight.turns.order.removeAll(who);
    fight.turns.acted.removeAll(who);
    if (fight.turns.current == who)
        fight.turns.current = nextToAct(fight);
}

} // namespace parma

#include "rules/turn_order.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/groups.h"
#include "rules/mastery.h"

#include <QHash>

#include <map>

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

void beginTurn(Fight& fight, CombatantId next) {
    fight.turns.current = next;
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

/// A magus is taken to cast, unless he has taken up a weapon.
bool goesAsCaster(const Combatant& combatant, const Ruleset& rules) {
    return rules.combat.castersGoByQuickness && combatant.isMagus() &&
           combatant.status.wielding.isEmpty();
}

int initiativeBonus(const Combatant& combatant, const Ruleset& rules) {
    const Sheet& sheet = combatant.sheet;
    const Weapon* weapon = wieldedBy(combatant);
    // A sheet that gives nothing but the bonus means it.
    if (goesAsCaster(combatant, rules) && (weapon || sheet.quickness != 0))
        return sheet.quickness;
    return weapon ? weapon->initiative : sheet.initiative;
}

InitiativeRoll rollInitiativeOf(const Combatant& roller, const Ruleset& rules, Table& table) {
    const int penalty = rules.combat.penaltyOnInitiative ? penaltyOf(roller) : 0;
    const int mastery = goesAsCaster(roller, rules) ? quickBonus(roller.sheet) : 0;
    const Modifiers effects =
        modifiersOf(roller, {.total = Total::Initiative,
                             .way = goesAsCaster(roller, rules) ? std::optional(Way::Formulaic)
                                                                : std::nullopt});
    return {roller.id,
            rollStress({.purpose = Purpose::Initiative,
                        .by = roller.id,
                        .bonus = initiativeBonus(roller, rules) + penalty + mastery + effects.sum(),
                        .botchDice = 0},
                       table),
            penalty, mastery, effects};
}

/// They come back with the quickest last.
QList<CombatantId> settleTie(const Fight& fight, const Ruleset& rules,
                             const QList<CombatantId>& tied, QList<InitiativeRoll>& rolls,
                             Table& table) {
    if (tied.size() == 1)
        return tied;
    std::map<int, QList<CombatantId>> byTotal;
    for (const CombatantId who : tied)
        byTotal[rolls.emplace_back(rollInitiativeOf(fight[who], rules, table)).rolled.total()]
            << who;
    QList<CombatantId> order;
    for (const auto& [total, same] : byTotal)
        order << settleTie(fight, rules, same, rolls, table);
    return order;
}

/// Each set of rollers that has a tie to settle, from the highest total down.
QList<QList<CombatantId>> tiesIn(const Fight& fight) {
    std::map<int, QList<CombatantId>, std::greater<>> byTotal;
    for (const Combatant& each : fight.combatants)
        if (each.status.initiative && isAble(each) && rollerFor(fight, each.id) == each.id)
            byTotal[*each.status.initiative] << each.id;
    QList<QList<CombatantId>> ties;
    for (const auto& [total, same] : byTotal)
        if (same.size() > 1 && std::ranges::any_of(same, [&](CombatantId who) {
                return fight[who].status.tieBreak == 0;
            }))
            ties << same;
    return ties;
}

/// Whoever has the greater goes first.
auto speedOf(const Fight& fight, const Ruleset& rules, CombatantId who) {
    const Combatant& roller = fight[rollerFor(fight, who)];
    return std::tuple(fight[who].status.initiative, fight[who].status.tieBreak,
                      initiativeBonus(roller, rules), -fight.indexOf(roller.id),
                      -fight.indexOf(who));
}

/// Where nobody had a total, one sort does what placing each in turn would.
void sortAfresh(Fight& fight, const Ruleset& rules, const QHash<CombatantId, int>& totals) {
    beginOrder(fight);
    for (Combatant& each : fight.combatants)
        if (const auto total = totals.find(rollerFor(fight, each.id)); total != totals.end()) {
            each.status.initiative = *total;
            each.status.tieBreak = 0;
        }
    std::ranges::stable_sort(fight.turns.order, std::greater(), [&](CombatantId who) {
        return fight[who].status.initiative ? std::optional(speedOf(fight, rules, who))
                                            : std::nullopt;
    });
    settleCurrent(fight);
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

QList<InitiativeRoll> rollInitiative(Fight& fight, const Ruleset& rules, QList<CombatantId> who,
                                     Table& table) {
    if (who.isEmpty()) {
        fight.turns.order.clear();
        for (Combatant& combatant : fight.combatants) {
            combatant.status.initiative.reset();
            who << combatant.id;
        }
    }
    const bool afresh =
        std::ranges::none_of(std::as_const(fight.combatants), [](const Combatant& each) {
            return each.status.initiative.has_value();
        });
    QList<InitiativeRoll> rolls;
    QHash<CombatantId, int> totals;
    for (const CombatantId each : std::as_const(who)) {
        const CombatantId roller = rollerFor(fight, each);
        if (totals.contains(roller))
            continue;
        rolls << rollInitiativeOf(std::as_const(fight)[roller], rules, table);
        totals[roller] = rolls.last().rolled.total();
        if (!afresh)
            setInitiative(fight, rules, roller, totals[roller]);
    }
    if (afresh)
        sortAfresh(fight, rules, totals);
    return rolls;
}

QList<CombatantId> tiedInInitiative(const Fight& fight) {
    QList<CombatantId> tied;
    for (const QList<CombatantId>& tie : tiesIn(fight))
        tied << tie;
    return tied;
}

QList<InitiativeRoll> breakTies(Fight& fight, const Ruleset& rules, Table& table) {
    QList<InitiativeRoll> rolls;
    for (const QList<CombatantId>& tie : tiesIn(fight)) {
        const int total = std::as_const(fight)[tie.first()].status.initiative.value_or(0);
        int rank = 0;
        for (const CombatantId who : tie)
            fight.edit(who).status.tieBreak = 0;
        for (const CombatantId who : settleTie(fight, rules, tie, rolls, table))
            setInitiative(fight, rules, who, total, ++rank);
    }
    return rolls;
}

void setInitiative(Fight& fight, const Ruleset& rules, CombatantId who, int total, int tieBreak) {
    beginOrder(fight);
    const Fight& field = fight;
    const CombatantId roller = rollerFor(field, who);
    for (qsizetype index = 0; index < field.combatants.size(); ++index) {
        const CombatantId each = field.combatants[index].id;
        if (rollerFor(field, each) != roller)
            continue;
        fight.combatants[index].status.initiative = total;
        fight.combatants[index].status.tieBreak = tieBreak;
        QList<CombatantId>& order = fight.turns.order;
        order.removeOne(each);
        const auto own = speedOf(field, rules, each);
        order.insert(std::ranges::find_if(order,
                                          [&](CombatantId id) {
                                              return field[id].status.initiative <= total &&
                                                     speedOf(field, rules, id) < own;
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

bool passTurn(Fight& fight, std::optional<qsizetype>& place) {
    beginOrder(fight);
    Turns& turns = fight.turns;
    if (!fight.groups.isEmpty() || turns.current == CombatantId::None)
        place.reset();
    else if (turns.acted.isEmpty())
        place = turns.current == nextToAct(fight)
                    ? std::optional(turns.order.indexOf(turns.current))
                    : std::nullopt;
    if (const CombatantId current = turns.current; current != CombatantId::None) {
        if (place)
            turns.acted << current;
        else
            markActed(fight, current);
        if (!std::as_const(fight)[current].status.attackers.isEmpty())
            fight.edit(current).status.attackers.clear();
    }
    if (place)
        for (++*place; *place < turns.order.size() && !takesTurns(fight, turns.order.at(*place));)
            ++*place;
    beginTurn(fight, place ? turns.order.value(*place, CombatantId::None) : nextToAct(fight));
    return turns.current != CombatantId::None;
}

void restartTurns(Fight& fight) {
    fight.turns.acted.clear();
    beginTurn(fight, nextToAct(fight));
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
        able.isEmpty() ? QList<InitiativeRoll>() : rollInitiative(fight, rules, able, table);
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
        beginTurn(fight, nextToAct(fight));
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

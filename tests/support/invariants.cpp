#include "support/invariants.h"

#include <QSet>
#include <algorithm>
#include <climits>

namespace parma::test {

namespace {

QString brokenParmaLimit(const Fight& fight, const Combatant& magus) {
    const int score = magus.isMagus() ? magus.sheet.parma : 0;
    int count = 0;
    int total = 0;
    for (const Combatant& bearer : fight.combatants) {
        for (const Shell& shell : bearer.shells) {
            if (!shell.isParma() || bearer.makerOf(shell) != magus.id)
                continue;
            if (shell.plan < 1 || shell.plan > 5 * score)
                return "a shell's level";
            ++count;
            total += shell.plan;
        }
    }
    return count > score || total > 10 * score ? "the plan's size" : "";
}

QString brokenShellLimit(const Fight& fight, const Combatant& bearer, const Settings& settings) {
    int lowest = INT_MAX;
    int count = 0;
    int total = 0;
    QString kinds;
    for (const Shell& shell : bearer.shells) {
        if (shell.level < 0 || shell.level > shell.plan || !fight.find(bearer.makerOf(shell)))
            return "a shell's state";
        if (!shell.isParma() && shell.level > 0)
            lowest = std::min(lowest, shell.spellLevel);
        count += shell.level > 0 && (!shell.isParma() || settings.regoVimCountsParma) ? 1 : 0;
        total += shell.level;
        kinds += shell.isParma() ? 'P' : ' ';
    }
    if (kinds.trimmed().contains(' '))
        return "a divided Parma";
    return total > lowest || count > lowest / 10 ? "a Rego Vim limit" : "";
}

QString brokenStatus(const Combatant& combatant) {
    const Status& status = combatant.status;
    if (status.body < 0 || status.body > combatant.sheet.bodyTrack.length() || status.fatigue < 0 ||
        status.fatigue > combatant.sheet.fatigueTrack.length())
        return "a track";
    if (status.pawns && std::ranges::min(status.pawns->values) < 0)
        return "his vis";
    if (combatant.sheet.might < 0 || (status.destroyed && combatant.sheet.might > 0))
        return "his Might";
    return combatant.sheet.confidence < 0 ? "Confidence" : "";
}

QString brokenHarm(const Status& status, const Settings& settings) {
    return (settings.wounds == WoundRule::BySize ? status.body != 0 : !status.wounds.isEmpty())
               ? "harm of the other kind"
               : "";
}

bool isDown(const Combatant& combatant) {
    const Status& status = combatant.status;
    return status.destroyed || status.body == combatant.sheet.bodyTrack.length() ||
           status.fatigue == combatant.sheet.fatigueTrack.length() ||
           std::ranges::any_of(status.wounds,
                               [](const Injury& wound) { return wound.grade > Grade::Heavy; });
}

QString brokenTie(const Fight& fight, const Combatant& combatant) {
    const Status& status = combatant.status;
    for (const CombatantId other : status.attackers + QList{status.guarding, status.heldBy})
        if (other == combatant.id || (other != CombatantId::None && !fight.find(other)))
            return "a tie to himself, or to someone gone";
    if (status.tactics.target != CombatantId::None && !fight.find(status.tactics.target))
        return "a favourite target is not in the fight";
    if (status.initiativeWith != CombatantId::None && !fight.find(status.initiativeWith))
        return "a shared initiative";
    for (const CombatantId other : status.shares)
        if (other == combatant.id || !fight.find(other) || status.shares.count(other) > 1)
            return "a Parma shared with himself, or with someone gone";
    if (status.shares.size() > (combatant.isMagus() ? combatant.sheet.parma : 0) ||
        (status.parmaDown && !status.shares.isEmpty()))
        return "a Parma shared too far";
    for (const Effect& effect : status.effects)
        if (effect.caster != CombatantId::None &&
            (!fight.find(effect.caster) || isDown(fight[effect.caster])))
            return "a spell that nobody can concentrate on";
    const bool held = status.heldBy != CombatantId::None;
    return held != (status.hold > 0) || (held && isDown(fight[status.heldBy])) ? "a grapple" : "";
}

bool groupsAreSound(const Fight& fight) {
    QSet<QString> names;
    QList<CombatantId> members;
    const auto stands = [&](CombatantId who) { return fight.find(who) && !isDown(fight[who]); };
    for (const Group& group : fight.groups) {
        if (group.members.isEmpty() || !stands(group.members.first()) ||
            (group.leader != CombatantId::None && !stands(group.leader)) ||
            (group.guarding != CombatantId::None && !fight.find(group.guarding)) ||
            group.members.contains(group.guarding) || fight.find(group.name))
            return false;
        names << group.name;
        members << group.members;
    }
    return names.size() == fight.groups.size() &&
           std::ranges::all_of(members, [&](CombatantId who) {
               return fight.find(who) && members.count(who) == 1;
           });
}

bool turnsAreSound(const Fight& fight) {
    const Turns& turns = fight.turns;
    const auto isOrderedOnce = [&](const Combatant& each) {
        return turns.order.count(each.id) == 1 && turns.acted.count(each.id) <= 1;
    };
    return turns.order.isEmpty() ||
           (turns.order.size() == fight.combatants.size() && !turns.acted.contains(turns.current) &&
            std::ranges::all_of(fight.combatants, isOrderedOnce));
}

} // namespace

QString brokenLimit(const Saga& saga) {
    if (std::ranges::min(saga.covenant.stores.values) < 0)
        return "the stores";
    for (const Fight& fight : saga.fights) {
        QSet<QString> names;
        for (const Combatant& each : fight.combatants) {
            const QString broken = brokenParmaLimit(fight, each) +
                                   brokenShellLimit(fight, each, saga.settings) +
                                   brokenStatus(each) + brokenHarm(each.status, saga.settings) +
                                   brokenTie(fight, each);
            if (!broken.isEmpty())
                return each.name() + ": " + broken;
            names << each.name();
        }
        if (names.size() != fight.combatants.size())
            return "two of one name";
        if (!groupsAreSound(fight))
            return "a group";
        if (!turnsAreSound(fight))
            return "the turn order";
    }
    return {};
}

} // namespace parma::test

#include "rules/rebuilding.h"

#include "rules/condition.h"
#include "rules/rego_vim.h"
#include "rules/resistance.h"

#include <map>

namespace parma {
namespace {

int roomAt(const Fight& fight, const Ruleset& rules, ShellAddress place) {
    return roomToGrow(fight.combatants[place.bearer].shells, shellAt(fight, place), rules);
}

/// One pass for everyone, since a round in a large fight must not search it once for each magus.
std::map<CombatantId, QList<ShellAddress>> shortShellsByMaker(const Fight& fight,
                                                              const Ruleset& rules) {
    std::map<CombatantId, QList<ShellAddress>> byMaker;
    for (qsizetype bearer = 0; bearer < fight.combatants.size(); ++bearer) {
        const Combatant& each = fight.combatants[bearer];
        const Shells& shells = rules.resistance->shellsOn(each);
        for (qsizetype index = 0; index < shells.size(); ++index)
            if (shells[index].isShort())
                byMaker[each.makerOf(shells[index])] << ShellAddress{bearer, index};
    }
    return byMaker;
}

QList<Gain> spendPoints(Fight& fight, const Ruleset& rules, qsizetype magusIndex,
                        const QList<ShellAddress>& places) {
    QList<Gain> gains;
    int points = parmaScore(fight.combatants.at(magusIndex));
    for (const ShellAddress place : places) {
        if (points == 0)
            break;
        if (hindranceTo(fight, rules, fight.combatants.at(magusIndex), place) != Hindrance::None)
            continue;
        Shell& shell = editShell(fight, place);
        const int gain = buildShell(fight.combatants.at(place.bearer).shells, shell, points, rules);
        gains << Gain{place, shell.level - gain, shell.level};
        points -= gain;
    }
    return gains;
}

} // namespace

int buildShell(const Shells& shells, Shell& shell, int points, const Ruleset& rules) {
    const int gain = shell.knockedDown ? 0 : std::min(points, roomToGrow(shells, shell, rules));
    shell.level += gain;
    return gain;
}

Hindrance hindranceTo(const Fight& fight, const Ruleset& rules, const Combatant& magus,
                      ShellAddress place) {
    if (isHelpless(magus))
        return Hindrance::OutOfAction;
    if (magus.status.paused)
        return Hindrance::Paused;
    if (!touches(magus, fight.combatants[place.bearer].id))
        return Hindrance::NoTouch;
    if (shellAt(fight, place).knockedDown)
        return Hindrance::FellThisRound;
    if (roomAt(fight, rules, place) == 0)
        return Hindrance::RegoVim;
    if (magus.status.distracted || magus.status.aborting)
        return Hindrance::Distracted;
    return Hindrance::None;
}

bool isRebuilding(const Fight& fight, const Ruleset& rules, CombatantId magus) {
    return std::ranges::any_of(rules.resistance->keptUpBy(fight, magus), [&](ShellAddress place) {
        return shellAt(fight, place).isShort() &&
               hindranceTo(fight, rules, fight[magus], place) == Hindrance::None;
    });
}

QList<Rebuilt> rebuild(Fight& fight, const Ruleset& rules) {
    QList<Rebuilt> work;
    auto byMaker = shortShellsByMaker(fight, rules);
    for (qsizetype index = 0; index < fight.combatants.size() && !byMaker.empty(); ++index) {
        auto node = byMaker.extract(fight.combatants.at(index).id);
        if (!node)
            continue;
        sortForRebuilding(fight, node.mapped());
        auto gains = spendPoints(fight, rules, index, node.mapped());
        const auto isShort = [&](ShellAddress place) { return shellAt(fight, place).isShort(); };
        if (!gains.isEmpty())
            work << Rebuilt{node.key(), std::move(gains),
                            std::ranges::none_of(node.mapped(), isShort)};
    }
    return work;
}

void raiseShell(Fight& fight, const Ruleset& rules, ShellAddress place) {
    const int gain = roomAt(fight, rules, place);
    Shell& shell = editShell(fight, place);
    shell.level += gain;
    if (shell.knockedDown)
        shell.struck = 0;
    shell.knockedDown = false;
}

void raiseParma(Fight& fight, const Ruleset& rules, CombatantId magus) {
    if (std::as_const(fight)[magus].status.parmaDown)
        fight.edit(magus).status.parmaDown = false;
    for (const ShellAddress place : planOf(fight, magus))
        raiseShell(fight, rules, place);
}

} // namespace parma

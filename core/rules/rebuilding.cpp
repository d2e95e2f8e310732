#include "rules/rebuilding.h"

#include "rules/condition.h"
#include "rules/rego_vim.h"

#include <map>

namespace parma {
namespace {

int roomAt(const Fight& fight, const Settings& settings, ShellAddress place) {
    return roomToGrow(fight.combatants[place.bearer].shells, shellAt(fight, place), settings);
}

/// One pass for everyone, since a round in a large fight must not search it once for each magus.
std::map<CombatantId, QList<ShellAddress>> shortShellsByMaker(const Fight& fight) {
    std::map<CombatantId, QList<ShellAddress>> byMaker;
    for (qsizetype bearer = 0; bearer < fight.combatants.size(); ++bearer) {
        const Combatant& each = fight.combatants[bearer];
        for (qsizetype index = 0; index < each.shells.size(); ++index)
            if (each.shells[index].isShort())
                byMaker[each.makerOf(each.shells[index])] << ShellAddress{bearer, index};
    }
    return byMaker;
}

QList<Gain> spendPoints(Fight& fight, const Settings& settings, qsizetype magusIndex,
                        const QList<ShellAddress>& places) {
    QList<Gain> gains;
    int points = parmaScore(fight.combatants.at(magusIndex));
    for (const ShellAddress place : places) {
        if (points == 0)
            break;
        if (hindranceTo(fight, settings, fight.combatants.at(magusIndex), place) != Hindrance::None)
            continue;
        Shell& shell = editShell(fight, place);
        const int gain =
            buildShell(fight.combatants.at(place.bearer).shells, shell, points, settings);
        gains << Gain{place, shell.level - gain, shell.level};
        points -= gain;
    }
    return gains;
}

} // namespace

int buildShell(const Shells& shells, Shell& shell, int points, const Settings& settings) {
    const int gain = shell.knockedDown ? 0 : std::min(points, roomToGrow(shells, shell, settings));
    shell.level += gain;
    return gain;
}

Hindrance hindranceTo(const Fight& fight, const Settings& settings, const Combatant& magus,
                      ShellAddress place) {
    if (isOutOfAction(magus))
        return Hindrance::OutOfAction;
    if (magus.status.paused)
        return Hindrance::Paused;
    if (!touches(magus, fight.combatants[place.bearer].id))
        return Hindrance::NoTouch;
    if (shellAt(fight, place).knockedDown)
        return Hindrance::FellThisRound;
    if (roomAt(fight, settings, place) == 0)
        return Hindrance::RegoVim;
    if (magus.status.distracted || magus.status.aborting)
        return Hindrance::Distracted;
    return Hindrance::None;
}

bool isRebuilding(const Fight& fight, const Settings& settings, CombatantId magus) {
    return std::ranges::any_of(planOf(fight, magus), [&](ShellAddress place) {
        return shellAt(fight, place).isShort() &&
               hindranceTo(fight, settings, fight[magus], place) == Hindrance::None;
    });
}

QList<Rebuilt> rebuild(Fight& fight, const Settings& settings) {
    QList<Rebuilt> work;
    auto byMaker = shortShellsByMaker(fight);
    for (qsizetype index = 0; index < fight.combatants.size() && !byMaker.empty(); ++index) {
        auto node = byMaker.extract(fight.combatants.at(index).id);
        if (!node)
            continue;
        sortForRebuilding(fight, node.mapped());
        if (auto gains = spendPoints(fight, settings, index, node.mapped()); !gains.isEmpty())
            work << Rebuilt{node.key(), std::move(gains)};
    }
    return work;
}

void raiseShell(Fight& fight, const Settings& settings, ShellAddress place) {
    const int gain = roomAt(fight, settings, place);
    Shell& shell = editShell(fight, place);
    shell.level += gain;
    if (shell.knockedDown)
        shell.struck = 0;
    shell.knockedDown = false;
}

void raiseParma(Fight& fight, const Settings& settings, CombatantId magus) {
    for (const ShellAddress place : planOf(fight, magus))
        raiseShell(fight, settings, place);
}

} // namespace parma

#include "rules/lending.h"

#include "rules/rebuilding.h"
#include "rules/ruleset.h"

#include <algorithm>

namespace parma {
namespace {

std::optional<ShellAddress> innerOwnShell(const Fight& fight, CombatantId magus) {
    const Shells& shells = fight[magus].shells;
    for (qsizetype index = shells.size() - 1; index >= 0; --index)
        if (shells[index].isParma() && !shells[index].isLent())
            return ShellAddress{fight.indexOf(magus), index};
    return std::nullopt;
}

PlanSize spareRoom(const Fight& fight, CombatantId magus) {
    const PlanSize most = planLimits(parmaScore(fight[magus]));
    const PlanSize used = planSize(plannedLevels(fight, magus));
    return {most.shells - used.shells, most.thickest, most.levels - used.levels};
}

} // namespace

std::optional<ShellAddress> loanTo(const Fight& fight, CombatantId magus, CombatantId bearer) {
    const Shells& shells = fight[bearer].shells;
    const auto found = std::ranges::find(shells, magus, &Shell::lender);
    if (found == shells.end())
        return std::nullopt;
    return ShellAddress{fight.indexOf(bearer), found - shells.begin()};
}

int mostToLend(const Fight& fight, CombatantId magus, int held) {
    const PlanSize room = roomForOwnShells(fight, magus);
    return std::min(room.thickest, room.levels + held);
}

int usualLoan(const Fight& fight, CombatantId magus) {
    return std::max(1, std::min(planLimits(1).levels, mostToLend(fight, magus)));
}

void makeRoom(Fight& fight, CombatantId magus, int shells, int levels) {
    while (const auto inner = innerOwnShell(fight, magus)) {
        const PlanSize spare = spareRoom(fight, magus);
        const int left = shellAt(fight, *inner).plan - (levels - spare.levels);
        if (spare.shells >= shells && spare.levels >= levels)
            return;
        if (spare.shells < shells || left < 1)
            fight.edit(magus).shells.removeAt(inner->index);
        else
            resizeParmaShell(fight, *inner, left);
    }
}

void takeBack(Fight& fight, const Ruleset& rules, CombatantId magus, int levels, bool whole) {
    const PlanSize spare = spareRoom(fight, magus);
    auto place = innerOwnShell(fight, magus);
    // Where only whole shells work, a higher plan would take a standing shell out of use.
    const bool mayGrow = place && (whole || rules.shells.partialShellsWork);
    if (mayGrow && shellAt(fight, *place).plan + levels <= spare.thickest)
        resizeParmaShell(fight, *place, shellAt(fight, *place).plan + levels);
    else if (spare.shells > 0)
        place = addParmaShell(fight, magus, magus, levels);
    else
        return;
    if (whole && place)
        raiseShell(fight, rules, *place);
}

} // namespace parma

#include "rules/parma.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/arithmetic.h"
#include "rules/book_resistance.h"
#include "rules/distance.h"
#include "rules/rego_vim.h"

namespace parma {
namespace {

bool isOwnParma(const Shell& shell) {
    return shell.isParma() && !shell.isLent();
}

void requireLegalPlan(const Fight& fight, CombatantId magusId) {
    const Combatant& magus = fight[magusId];
    requireMagus(magus);
    const QString fault = planFault(plannedLevels(fight, magusId), parmaScore(magus));
    if (!fault.isEmpty())
        throw Refusal{phrase(tr("%1 would have %2."), magus.name(), fault)};
}

/// Outside the other Parma shells or, if there are none, inside any Rego Vim shells.
qsizetype insertParmaShell(Shells& shells, const Shell& shell) {
    const qsizetype index = std::ranges::find_if(shells, &Shell::isParma) - shells.begin();
    shells.insert(index, shell);
    return index;
}

} // namespace

void requireMagus(const Combatant& combatant) {
    if (!combatant.isMagus())
        throw Refusal{phrase(tr("Only a magus has a Parma, and %1 is not one."), combatant.name())};
}

int parmaScore(const Combatant& combatant) {
    return combatant.isMagus() ? combatant.sheet.parma : 0;
}

PlanSize planLimits(int parmaScore) {
    return {.shells = parmaScore, .thickest = 5 * parmaScore, .levels = 10 * parmaScore};
}

PlanSize planSize(const QList<int>& levels) {
    PlanSize size{.shells = static_cast<int>(levels.size())};
    for (const int level : levels) {
        size.thickest = std::max(size.thickest, level);
        size.levels = std::min(size.levels + level, limits::ceiling);
    }
    return size;
}

QString planFault(const QList<int>& levels, int parmaScore) {
    const PlanSize size = planSize(levels);
    const PlanSize most = planLimits(parmaScore);
    const auto allows = [&](const QString& what, int limit) {
        return phrase(tr("%1; Parma %2 allows %3"), what, parmaScore, limit);
    };
    if (std::ranges::any_of(levels, [](int level) { return level < 1; }))
        return tr("a shell below level 1");
    if (size.shells > most.shells)
        return allows(shellsText(size.shells), most.shells);
    if (size.thickest > most.thickest)
        return allows(phrase(tr("a shell of level %1"), size.thickest), most.thickest);
    if (size.levels > most.levels)
        return allows(levelsText(size.levels), most.levels);
    return {};
}

const Shell& shellAt(const Fight& fight, ShellAddress place) {
    return fight.combatants[place.bearer].shells[place.index];
}

Shell& editShell(Fight& fight, ShellAddress place) {
    return fight.combatants[place.bearer].shells[place.index];
}

QList<ShellAddress> planOf(const Fight& fight, CombatantId magus) {
    QList<ShellAddress> plan;
    for (qsizetype bearer = 0; bearer < fight.combatants.size(); ++bearer) {
        const Combatant& each = fight.combatants[bearer];
        for (qsizetype index = 0; index < each.shells.size(); ++index)
            if (each.shells[index].isParma() && each.makerOf(each.shells[index]) == magus)
                plan << ShellAddress{bearer, index};
    }
    sortForRebuilding(fight, plan);
    return plan;
}

void sortForRebuilding(const Fight& fight, QList<ShellAddress>& plan) {
    // His chosen order; then his own from the inside out; then lent ones, oldest first.
    std::ranges::sort(plan, {}, [&](ShellAddress place) {
        const Shell& shell = shellAt(fight, place);
        const qsizetype turn = shell.isLent() ? static_cast<int>(shell.id) : -place.index;
        return std::tuple(shell.rank == 0, shell.rank, shell.isLent(), turn);
    });
}

QList<int> plannedLevels(const Fight& fight, CombatantId magus) {
    QList<int> levels;
    for (const ShellAddress place : planOf(fight, magus))
        levels << shellAt(fight, place).plan;
    return levels;
}

QList<int> ownLayout(const Combatant& magus) {
    QList<int> layout;
    for (const Shell& shell : magus.shells)
        if (isOwnParma(shell))
            layout << shell.plan;
    return layout;
}

PlanSize roomForOwnShells(const Fight& fight, CombatantId magus) {
    const PlanSize all = planSize(plannedLevels(fight, magus));
    const PlanSize own = planSize(ownLayout(fight[magus]));
    PlanSize room = planLimits(parmaScore(fight[magus]));
    room.shells -= all.shells - own.shells;
    room.levels -= all.levels - own.levels;
    return room;
}

QList<int> evenLayout(const PlanSize& room, int count) {
    count = std::min({count, room.shells, room.levels});
    QList<int> layout;
    for (int left = std::min(room.levels, count * room.thickest); count > 0; --count) {
        layout << divideUp(left, count);
        left -= layout.last();
    }
    return layout;
}

QList<int> fewThickLayout(const PlanSize& room) {
    return evenLayout(room, divideUp(room.levels, std::max(1, room.thickest)));
}

QList<int> manyThinLayout(const PlanSize& room) {
    return evenLayout(room, room.shells);
}

bool touches(const Combatant& magus, CombatantId other) {
    return other == magus.id || magus.status.touching.contains(other);
}

void requireReach(const Combatant& magus, const Combatant& other) {
    if (const double paces = pacesBetween(magus, other); !isWithin(paces, pacesOfReach))
        throw Refusal{phrase(tr("%1 is %2 from %3, and must be within %4 to touch."), magus.name(),
                             pacesText(paces), other.name(), pacesOfReach)};
}

void requireTouch(const Combatant& magus, const Combatant& bearer) {
    requireReach(magus, bearer);
    if (!touches(magus, bearer.id) && !(magus.status.position && bearer.status.position))
        throw Refusal{phrase(tr("Raising a shell on %1 needs touch, and %2 is not touching %1."),
                             bearer.name(), magus.name())};
}

ShellAddress addParmaShell(Fight& fight, CombatantId magus, CombatantId bearer, int level) {
    const Shell shell{.id = fight.nextShellId(),
                      .lender = magus == bearer ? CombatantId::None : magus,
                      .plan = level};
    const qsizetype index = insertParmaShell(fight.edit(bearer).shells, shell);
    requireLegalPlan(fight, magus);
    return {fight.indexOf(bearer), index};
}

void resizeParmaShell(Fight& fight, ShellAddress place, int level) {
    Shell& shell = editShell(fight, place);
    if (!shell.isParma())
        throw Refusal{tr("A Rego Vim shell's level was fixed when its spell was invented.")};
    shell.plan = level;
    shell.level = std::min(shell.level, level);
    requireLegalPlan(fight, fight.combatants.at(place.bearer).makerOf(shell));
}

void adoptLayout(Fight& fight, CombatantId magus, const QList<int>& layout) {
    int nextId = static_cast<int>(fight.nextShellId());
    Shells& shells = fight.edit(magus).shells;
    QList<int> toBuild = layout;
    bool matching = true;
    for (qsizetype index = shells.size() - 1; index >= 0; --index) {
        if (!isOwnParma(shells[index]))
            continue;
        matching = matching && toBuild.endsWith(shells[index].plan);
        if (matching)
            toBuild.removeLast();
        else
            shells.removeAt(index);
    }
    while (!toBuild.isEmpty())
        insertParmaShell(shells, {.id = ShellId{nextId++}, .plan = toBuild.takeLast()});
    requireLegalPlan(fight, magus);
}

qsizetype replaceLayout(Fight& fight, CombatantId magus, const QList<int>& layout) {
    int nextId = static_cast<int>(fight.nextShellId());
    Shells& shells = fight.edit(magus).shells;
    auto place = std::ranges::find_if(shells, isOwnParma);
    if (place == shells.end())
        place = std::ranges::find_if(shells, &Shell::isParma);
    const qsizetype first = place - shells.begin();
    shells.removeIf(isOwnParma);
    for (QList<int> toBuild = layout; !toBuild.isEmpty();)
        shells.insert(first, {.id = ShellId{nextId++}, .plan = toBuild.takeLast()});
    requireLegalPlan(fight, magus);
    return first;
}

void trimPlan(Fight& fight, CombatantId magus) {
    QList<CombatantId>& shares = fight.edit(magus).status.shares;
    shares.resize(std::min<qsizetype>(shares.size(), parmaScore(fight[magus])));
    PlanSize room = planLimits(parmaScore(fight[magus]));
    for (const ShellAddress place : planOf(fight, magus)) {
        Shell& shell = editShell(fight, place);
        shell.plan = room.shells-- > 0 ? std::min({shell.plan, room.thickest, room.levels}) : 0;
        shell.level = std::min(shell.level, shell.plan);
        room.levels -= shell.plan;
    }
    for (Combatant& bearer : fight.combatants)
        bearer.shells.removeIf([](const Shell& shell) { return shell.plan == 0; });
}

QString layoutFault(const Fight& fight, const Combatant& combatant, const Ruleset& rules) {
    if (const QString fault = sharedParmaFault(combatant); !fault.isEmpty())
        return fault;
    for (const Shell& shell : combatant.shells) {
        if (shell.level > shell.plan)
            return phrase(tr("a shell built to %1, above its level of %2"), shell.level,
                          shell.plan);
        const Combatant* maker = fight.find(combatant.makerOf(shell));
        if (shell.isParma() && !(maker && maker->isMagus()))
            return tr("a Parma shell from someone who is not a magus");
    }
    const QString fault = planFault(plannedLevels(fight, combatant.id), parmaScore(combatant));
    return fault.isEmpty() ? regoVimFault(combatant.shells, rules) : fault;
}

} // namespace parma

#include "rules/rego_vim.h"

#include "model/limits.h"
#include "model/text.h"

namespace parma {
namespace {

int totalLevels(const Shells& shells) {
    int total = 0;
    for (const Shell& shell : shells)
        total = std::min(total + shell.level, limits::ceiling);
    return total;
}

int countedShells(const Shells& shells, const Ruleset& rules) {
    return static_cast<int>(std::ranges::count_if(shells, [&](const Shell& shell) {
        return shell.level > 0 && (!shell.isParma() || rules.shells.regoVimCountsParma);
    }));
}

int mostShells(int cap) {
    return cap / 10;
}

bool parmaStaysTogether(const Shells& shells) {
    const auto first = std::ranges::find_if(shells, &Shell::isParma);
    return std::is_partitioned(first, shells.end(), std::mem_fn(&Shell::isParma));
}

/// The lowest spell level among the standing Rego Vim shells, if there are any. It is the most
/// that all the shells together may have.
std::optional<int> regoVimCap(const Shells& shells) {
    std::optional<int> cap;
    for (const Shell& shell : shells)
        if (!shell.isParma() && shell.level > 0)
            cap = std::min(cap.value_or(shell.spellLevel), shell.spellLevel);
    return cap;
}

} // namespace

int baseLevelOf(const Spell& spell) {
    return spell.baseLevel > 0 ? spell.baseLevel : spell.level;
}

QString regoVimFault(const Shells& shells, const Ruleset& rules) {
    if (!parmaStaysTogether(shells))
        return tr("a Rego Vim shell lies between Parma shells, which must stay together");
    const auto cap = regoVimCap(shells);
    if (!cap)
        return {};
    if (const int count = countedShells(shells, rules); count > mostShells(*cap))
        return phrase(tr("%1; a Rego Vim spell of level %2 allows %3"), shellsText(count), *cap,
                      mostShells(*cap));
    if (const int total = totalLevels(shells); total > *cap)
        return phrase(tr("%1 of shells in all; a Rego Vim spell of level %2 allows %2"),
                      levelsText(total), *cap);
    return {};
}

int roomToGrow(const Shells& shells, const Shell& shell, const Ruleset& rules) {
    const int missing = shell.plan - shell.level;
    if (shells.first().isParma() && shells.last().isParma())
        return missing; // Rego Vim shells lie only at the ends

    const auto cap = regoVimCap(shells);
    if (!cap)
        return missing;
    const bool addsToCount = shell.level == 0 && rules.shells.regoVimCountsParma;
    if (addsToCount && countedShells(shells, rules) >= mostShells(*cap))
        return 0;
    return std::clamp(*cap - totalLevels(shells), 0, missing);
}

Shells withRegoVimShell(Shells shells, const Spell& spell, ShellId id) {
    // Losses that nobody reveals would otherwise pile up for as long as he keeps recasting.
    constexpr int mostUnnoticedLosses = 20;
    if (std::ranges::count_if(shells, &Shell::isUnnoticedLoss) >= mostUnnoticedLosses)
        shells.erase(std::ranges::find_if(shells, &Shell::isUnnoticedLoss));
    shells.insert(spell.place == Placement::Outside ? 0 : shells.size(),
                  Shell{.id = id,
                        .kind = ShellKind::RegoVim,
                        .plan = spell.shell,
                        .level = spell.shell,
                        .spellLevel = baseLevelOf(spell)});
    return shells;
}

} // namespace parma

#pragma once

#include "model/ids.h"

#include <QList>

namespace parma {

enum class ShellKind { Parma, RegoVim };

struct Shell {
    ShellId id = ShellId::None;
    ShellKind kind = ShellKind::Parma;
    CombatantId lender = CombatantId::None; ///< None on the bearer's own shell
    int plan = 0;                           ///< its level when whole
    int level = 0;                          ///< its level now
    int spellLevel = 0;                     ///< the base level of its Rego Vim spell
    int rank = 0;   ///< place in the order of rebuilding that its maker chose; 0 if he chose none
    int struck = 0; ///< penetration that has reached it this round
    bool knockedDown = false; ///< this round; it may still stand until the round ends

    bool isParma() const { return kind == ShellKind::Parma; }
    bool isLent() const { return lender != CombatantId::None; }
    bool isShort() const { return isParma() && level < plan; }
    /// A destroyed Rego Vim shell, kept only because its bearer still believes in it.
    bool isUnnoticedLoss() const { return !isParma() && level == 0; }
    bool operator==(const Shell&) const = default;
};

/// The shells on one bearer, outermost first.
using Shells = QList<Shell>;

/// The shells that users count: all but the unnoticed losses.
inline Shells listed(Shells shells) {
    shells.removeIf([](const Shell& shell) { return shell.isUnnoticedLoss(); });
    return shells;
}

/// The present level of each listed shell.
inline QList<int> levelsOf(const Shells& shells) {
    QList<int> levels;
    for (const Shell& shell : listed(shells))
        levels << shell.level;
    return levels;
}

} // namespace parma

#pragma once

#include "model/fight.h"
#include "model/spell_action.h"
#include "rules/ruleset.h"

#include <QVarLengthArray>

/// A spell meets the Aegis and the shells.
namespace parma {

/// Why a spell meets fewer defences than its target has.
enum class Exemption { None, OnOneself, Indirect, Willing, FinalStrike };

/// Which of one target's defences a spell has to meet.
struct Approach {
    Exemption exemption = Exemption::None;
    int aegis = 0; ///< its level, or 0 if the spell does not meet it
    bool meetsParma = true;
    bool meetsRegoVim = true;
    bool mayBeResisted = true;
    bool partialShellsWork = true;
    std::optional<int> breaker; ///< the level by which it breaks shells
    bool boundary = false;
};

/// For a Resistance to start from. `fromWithin` is a spell that starts inside all the defences.
Approach approachOf(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const Combatant& target, bool fromWithin);

/// One who is out of action cannot lower his resistance.
bool isWilling(const SpellAction& action, const Combatant& target);
/// The level of the spell itself. A power that has none uses the creature's Might.
int levelInPlay(const Fight& fight, const SpellAction& action);

/// A shell is knocked down by a round's total above this.
constexpr int fallsAbove(int level) {
    return 2 * level;
}

enum class Fall { None, Overwhelmed, Broken };

/// What happens at one shell.
struct Crossing {
    static constexpr int aegis = -1;

    int shell = aegis; ///< its index in the target's shells
    int level = 0;
    int arriving = 0; ///< the penetration
    int total = 0;    ///< this round's, with this spell
    bool passed = false;
    Fall fall = Fall::None;

    int left() const { return arriving - level; }
    int bears() const { return fallsAbove(level); }
};

struct Passage {
    QVarLengthArray<Crossing, 12> crossings;
    int penetration = 0; ///< before the first of them

    bool stopped() const { return !crossings.isEmpty() && !crossings.last().passed; }
    int shellsPassed() const { return static_cast<int>(crossings.size()) - (stopped() ? 1 : 0); }
    bool fellsAegis() const {
        return !crossings.isEmpty() && crossings[0].shell == Crossing::aegis &&
               crossings[0].fall != Fall::None;
    }
};

/// Follows a spell inward until it is stopped. Changes nothing.
Passage cross(const Approach& approach, int penetration, const Shells& shells);

/// Leaves the marks of a passage on the shells: totals, and falls.
void strikeShells(Shells& shells, const Passage& passage, ShellsFall when);
void breakAegis(Place& place, ShellsFall when);

} // namespace parma

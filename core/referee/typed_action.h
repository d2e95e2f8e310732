#pragma once

#include "play/command.h"

namespace parma {

/// A whole action in a line: "hugh axe wolf 17 9".
struct TypedAction {
    Deed deed;
    QString dice;
};

/// Who (or else `chosen`), one of his own weapons or spells, the target, and any dice. Each name
/// may be the beginnings of some of its words.
std::optional<TypedAction> readAction(const Fight& fight, CombatantId chosen, const QString& line);

/// "The foes are 60 paces off", or just "60 paces".
std::optional<Deploy> readDeployment(const QString& line);

} // namespace parma

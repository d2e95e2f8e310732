#pragma once

#include "play/step.h"
#include "rules/spell.h"

namespace parma {

struct VisYield {
    int pawns = 0;
    std::optional<bool> drains; ///< for an extraction
};

/// A step, and what the window and the command line report about it beyond its events.
struct Resolution {
    Step step;
    std::optional<SpellResult> spell;
    std::optional<VisYield> yield;
    std::optional<Landing> landing; ///< of an attack
    int advantage = 0;
    std::optional<SpellResult> weaponMagic;
    std::optional<int> total; ///< of a roll that is a step of its own
    std::optional<bool> succeeded;
    QStringList warnings;
};

/// Works out what a command does, and changes nothing. Throws a Refusal if the rules forbid it,
/// and lets through whatever the table throws.
Resolution resolve(const Saga& saga, const Command& command, FaceTable& table);

/// A step that changes nothing and rolls nothing is not worth an undo, unless its `Role` says so.
bool isNoOp(const Step& step);

} // namespace parma

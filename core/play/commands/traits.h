#pragma once

#include "model/limits.h"
#include "model/text.h"

#include <array>

namespace parma {

/// Beside each command stand its `traits`, its `keysOf` for scenarios and saga files, and the
/// declaration of its `perform`. A command in `AnyCommand` that lacks one of them does not compile.

class Draft;
class Record;

enum class Role {
    Deed,   ///< a spell or a blow, which is dropped on a target and spends the turn of `by`
    Action, ///< another way to spend it
    Duel,   ///< it rolls dice in a duel that is being fought
    Turn,   ///< it moves the turn on
    Remark, ///< it is worth a step even if it changes nothing
    Change,
};

/// How it is played again after a correction.
enum class Replay {
    AsGiven,
    Rebased, ///< it names results, so intent.cpp must work out what was meant
};

/// When the players may be told of it.
enum class Telling { OnceBegun, Always };

struct Traits {
    constexpr Traits(std::array<const char*, 5> itsVerbs, Role itsRole, Replay itsReplay,
                     Telling itsTelling)
        : verbs(itsVerbs), role(itsRole), replay(itsReplay), telling(itsTelling) {}

    /// A command with several has a `verbOf`, the enum that picks among them.
    std::array<const char*, 5> verbs;
    Role role;
    Replay replay;
    Telling telling;
};

template <class One>
inline constexpr Traits traits = One::itsTraitsAreMissing;

} // namespace parma

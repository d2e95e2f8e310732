#pragma once

#include "model/fight.h"

/// What follows when someone is put out of action, however that came about.
namespace parma {

struct Aftermath {
    std::optional<Duel> duelEnded; ///< with no victor if both are down
};

Aftermath settleAftermath(Fight& fight);

} // namespace parma

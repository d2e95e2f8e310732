#pragma once

#include "model/combatant.h"

namespace parma {

struct RehearsalPlan {
    static constexpr int mostFights = 10'000'000;
    static constexpr int mostRounds = 1000;

    int fights = 10'000;
    int rounds = 30; ///< at most, the present one included
    quint64 seed = 0;
    Play party = Play::Clever;
    Play foes = Play::Clever;

    bool isClever(const Combatant& each) const {
        return each.status.tactics.plays.value_or(each.sheet.side == Side::Party ? party : foes) ==
               Play::Clever;
    }
    bool operator==(const RehearsalPlan&) const = default;
};

} // namespace parma

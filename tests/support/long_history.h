#pragma once

#include "play/correction.h"
#include "support/samples.h"

namespace parma::test {

/// A party of two that goes through this many fights, of two rounds each. The first step tires one.
inline History manyFights(int count) {
    History history = played(R"({"combatants": [{"name": "Hugh", "side": "party"},
                                                {"name": "Osric", "side": "party"}]})");
    perform(history, Adjust{.who = history.saga().fight().combatants.first().id, .body = 1});
    for (; count > 1; --count)
        for (const Command& command :
             {Command(EndRound{}), Command(EndRound{}), Command(NewFight{})})
            perform(history, command);
    return history;
}

/// Strikes out the first step, or puts `command` in its place or before it, and plays on to the
/// end.
inline void amendFirstStep(History& history, Amendment amendment, const Command& command = {}) {
    Correction correction(history, 0, amendment);
    Dice unused;
    const auto play = [&](const Command& next) {
        ScriptedTable table({}, unused);
        correction.take(resolve(correction.draft().saga(), next, table).step);
    };
    if (amendment != Amendment::StrikeOut)
        play(command);
    while (!correction.finished())
        play(correction.nextCommand());
    history.push(correction.result());
}

} // namespace parma::test

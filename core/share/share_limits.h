#pragma once

#include <chrono>

namespace parma {

/// What a client may cost. docs/phones.md states these.
struct ShareLimits {
    int connections = 128;
    int requestBytes = 8 * 1024;
    /// From the connection to the last byte of the answer, however busy the client looks.
    std::chrono::milliseconds lifetime = std::chrono::seconds(10);
    /// How long a request for the state waits for a change.
    std::chrono::milliseconds hold = std::chrono::milliseconds(1500);
    /// Of each phone that plays someone, and of all the others together.
    int postsAtOnce = 30;
    int postsEachSecond = 5;

    static constexpr int chronicleLines = 200;
    static constexpr int chronicleCharacters = 30'000;
    static constexpr int lineCharacters = 2'000;
};

} // namespace parma

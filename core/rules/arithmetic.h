#pragma once

#include "model/settings.h"

namespace parma {

// C++ divides toward zero; the rules round negative totals the same way as positive ones.
constexpr int divideDown(int number, int divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

constexpr int divideUp(int number, int divisor) {
    return -divideDown(-number, divisor);
}

constexpr int magnitude(int level) {
    return divideUp(level, 5);
}

/// The /5 of the resistance roll.
constexpr int fifth(int score, Rounding rounding) {
    return rounding == Rounding::Up ? divideUp(score, 5) : divideDown(score, 5);
}

} // namespace parma

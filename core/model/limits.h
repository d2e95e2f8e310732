#pragma once

/// The largest input that the product accepts, from a file or from the keyboard.
namespace parma::limits {

constexpr long long fileBytes = 32LL * 1024 * 1024;
constexpr int combatants = 500;
constexpr int steps = 100'000;
constexpr int nameLength = 200;
constexpr int noteLength = 2000;
constexpr int parma = 50;
constexpr int magnitudes = 100;
constexpr int penetration = 1'000'000;
constexpr int number = 10'000;
constexpr int trackLength = 21;
constexpr int sourceLength = 100'000;
constexpr int threatStrikes = 500;
constexpr int importedSpells = 20'000;
constexpr int importedLines = 200'000;

/// Doubling dice and running totals stop growing here, so that sums of them fit an int.
constexpr int ceiling = 500'000'000;

} // namespace parma::limits

namespace parma {

/// The range of a number, or of a text's length.
struct Range {
    int lowest = -limits::number;
    int highest = limits::number;
};
inline constexpr Range fromZero{0};
inline constexpr Range fromOne{1};
inline constexpr Range anyName{0, limits::nameLength};
inline constexpr Range givenName{1, limits::nameLength};
inline constexpr Range anyNote{0, limits::noteLength};
inline constexpr Range anyPenetration{-limits::penetration, limits::penetration};

} // namespace parma

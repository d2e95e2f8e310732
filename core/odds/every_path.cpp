#include "odds/every_path.h"

#include "model/limits.h"

#include <cmath>

namespace parma {
namespace {

constexpr double faceChance = 1.0 / dieFaces;

std::vector<Chance<int>> stressSpread() {
    // Longer runs of ones, one roll in 10^12, count as the highest value there is. So the
    // chances still sum to 1, and nothing that is possible comes out as 0.
    constexpr int longestRun = 12;
    std::map<int, double> byValue;
    double reached = 1;
    for (int ones = 0; ones < longestRun; ++ones) {
        reached *= faceChance;
        for (int face = 0; face < dieFaces; ++face)
            if (!rollsAgain(face))
                byValue[stressValue(ones, face)] += reached;
    }
    byValue[limits::ceiling] += reached;
    std::vector<Chance<int>> spread;
    spread.reserve(byValue.size());
    for (const auto& [value, chance] : byValue)
        spread.push_back({value, chance});
    return spread;
}

/// The values above 9 go together in three lumps, each at about its mean.
std::vector<Chance<int>> roughSpread() {
    std::vector<Chance<int>> spread;
    for (const auto& [value, chance] : stressSpread()) {
        const int lump = value < dieFaces ? value : value <= 14 ? 12 : value <= 20 ? 18 : 40;
        if (spread.empty() || spread.back().value != lump)
            spread.push_back({lump, 0});
        spread.back().chance += chance;
    }
    return spread;
}

/// Binomial, in logarithms so that thousands of dice do not underflow.
std::vector<Chance<int>> zerosSpread(int dice) {
    constexpr double negligible = 1e-15;
    std::vector<Chance<int>> spread;
    double logChance = dice * std::log(1 - faceChance);
    for (int zeros = 0; zeros <= dice; ++zeros) {
        if (const double chance = std::exp(logChance); chance > negligible || zeros == 0)
            spread.push_back({zeros, chance});
        if (zeros < dice)
            logChance += std::log((dice - zeros) / (zeros + 1.0) * faceChance / (1 - faceChance));
    }
    return spread;
}

} // namespace

EveryPath EveryPath::rough() {
    EveryPath table;
    table.m_rough = true;
    return table;
}

int EveryPath::stressDie(const Roll& roll) {
    static const Spread exact = stressSpread();
    static const Spread rough = roughSpread();
    return m_afterZero && roll.purpose == Purpose::Casting ? 0 : draw(m_rough ? rough : exact);
}

int EveryPath::botchZeros(const Roll& roll) {
    if (m_rough)
        return 0;

    Spread& spread = m_zerosByDice[roll.botchDice];
    if (spread.empty())
        spread = zerosSpread(roll.botchDice);
    return draw(spread);
}

int EveryPath::draw(const Spread& spread) {
    if (m_depth == m_path.size())
        m_path.push_back({0, spread.size()});
    const Chance<int>& drawn = spread[m_path[m_depth++].taken];
    m_chance *= drawn.chance;
    return drawn.value;
}

bool EveryPath::advance() {
    while (!m_path.empty() && ++m_path.back().taken == m_path.back().ways)
        m_path.pop_back();
    return !m_path.empty();
}

} // namespace parma

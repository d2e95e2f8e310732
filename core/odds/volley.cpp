#include "odds/volley.h"
#include "model/limits.h"

#include <cmath>
#include <map>

namespace parma {
namespace {

double chanceToFell(const std::vector<Chance<Passage>>& passages, const Shell& shell, int index,
                    int copies) {
    constexpr int breaks = limits::ceiling;
    std::map<int, double> added; // to its total, by a copy that reaches it
    double reaches = 0;
    for (const auto& [passage, chance] : passages) {
        const auto* met = std::ranges::find(passage.crossings, index, &Crossing::shell);
        if (met == passage.crossings.end())
            continue;
        added[met->fall == Fall::Broken ? breaks : met->total - shell.struck] += chance;
        reaches += chance;
    }
    double fallen = 0;
    std::map<int, double> standing{{shell.struck, 1}};
    for (; copies > 0; --copies) {
        for (const auto& [total, before] : std::exchange(standing, {})) {
            standing[total] += before * std::max(0.0, 1 - reaches);
            for (const auto& [more, chance] : added)
                (total + more > fallsAbove(shell.level) ? fallen : standing[total + more]) +=
                    before * chance;
        }
    }
    return fallen;
}

} // namespace

Odds volleyOdds(const Odds& one, const std::vector<Chance<Passage>>& passages, const Shells& shells,
                int copies, double begun) {
    double noBetter = one.notCast;
    Odds odds{.notCast = 1 - begun + begun * std::pow(noBetter, copies)};
    for (const Outcome outcome : {Outcome::Stopped, Outcome::Immune, Outcome::Missed,
                                  Outcome::Resisted, Outcome::Through, Outcome::Affected}) {
        const double worse = std::exchange(noBetter, noBetter + one[outcome]);
        odds[outcome] = begun * (std::pow(noBetter, copies) - std::pow(worse, copies));
    }
    for (int index = 0; index < shells.size(); ++index)
        odds.falls << begun * chanceToFell(passages, shells[index], index, copies);
    return odds;
}

} // namespace parma

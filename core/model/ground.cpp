#include "model/ground.h"

#include "model/limits.h"
#include "model/text.h"

#include <array>

namespace parma {

Point rounded(Point point) {
    const auto tidy = [](double value) {
        return std::round(100 * std::clamp<double>(value, -limits::number, limits::number)) / 100 +
               0.0;
    };
    return {tidy(point.x), tidy(point.y)};
}

QString pacesText(double paces) {
    const auto whole = static_cast<int>(std::ceil(paces - 0.02));
    return whole == 1 ? tr("1 pace") : phrase(tr("%1 paces"), whole);
}

QString coverName(Cover cover) {
    return std::array{tr("no cover"), tr("quarter cover"), tr("half cover"),
                      tr("three-quarter cover"),
                      tr("near total cover")}[static_cast<size_t>(cover)];
}

QString concealmentName(Concealment concealment) {
    return std::array{tr("no concealment"), tr("light concealment"), tr("medium concealment"),
                      tr("heavy concealment"),
                      tr("total concealment")}[static_cast<size_t>(concealment)];
}

} // namespace parma

#include "desk/parma_words.h"

#include "theme/words.h"

namespace parma::ui {

ParmaWords parmaWords(const Resistance& resistance) {
    if (resistance.has(Feature::Shells))
        return {.page = tr("&Parma and shells…"),
                .raise = tr("&Raise the whole Parma"),
                .carryTo = tr("Lend a shell to %1"),
                .setPoints = tr("&Set ward, Might or Warping points…")};
    return {.page = tr("&Parma and resistance…"),
            .raise = tr("&Raise the Parma"),
            .carryTo = tr("Share the Parma with %1"),
            .setPoints = tr("&Set Might or Warping points…")};
}

} // namespace parma::ui

#include "board/flights.h"

#include "narrate/wording.h"
#include "theme/theme.h"

namespace parma::ui {

Flight flightOf(const Impact& impact, int penetration, const Shells& shells, const Card* caster,
                const Card& target) {
    const RingLayout rings = target.ringLayout();
    const QPointF centre = rings.centre + target.pos();
    const Band aegis{rings.outer + px(14), 3};
    Flight flight{.from = caster ? caster->ringLayout().centre + caster->pos()
                                 : QPointF(-px(40), centre.y()),
                  .centre = centre,
                  .outer = aegis.radius + 2,
                  .stop = impact.outcome == Outcome::Resisted ? rings.core : 0,
                  .penetration = penetration,
                  .ending = outcomeColour(impact.outcome),
                  .word = outcomeName(impact.outcome)};
    for (const Crossing& crossing : impact.passage.crossings) {
        Hit hit{.band = aegis, .colour = theme().aegis, .shatters = crossing.fall != Fall::None};
        if (crossing.shell != Crossing::aegis) {
            const Shell& met = impact.shellsBefore[crossing.shell];
            hit.band = rings.bands.value(
                std::ranges::find(shells, met.id, &Shell::id) - shells.begin(), aegis);
            hit.colour = ringColour(ringStyle(met.kind, met.isLent()));
        }
        if (crossing.passed)
            hit.left = crossing.left();
        else
            flight.stop = hit.band.radius + hit.band.width / 2;
        flight.hits << hit;
    }
    return flight;
}

} // namespace parma::ui

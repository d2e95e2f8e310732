#include "board/flights.h"

#include "narrate/wording.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {

Flight flightOf(const Impact& impact, const Shells& shells, const Card* caster,
                const Card& target) {
    const RingLayout rings = target.ringLayout();
    const QPointF centre = rings.centre + target.pos();
    const Band aegis{rings.outer + px(14), 3};
    Flight flight{.from = caster ? caster->ringLayout().centre + caster->pos()
                                 : QPointF(-px(40), centre.y()),
                  .centre = centre,
                  .outer = aegis.radius + 2,
                  .stop = impact.outcome == Outcome::Resisted ? rings.core : 0,
                  .penetration = impact.passage.penetration,
                  .ending = outcomeColour(impact.outcome),
                  .word = outcomeName(impact.outcome)};
    if (impact.passage.fellsAegis()) {
        flight.word = tr("Aegis broken");
        flight.ending = theme().spell;
    }

    if (impact.stripped.value_or(0) > 0)
        flight.word = impact.mightLeft > 0
                          ? phrase(tr("Might %1"), signedText(-impact.stripped.value_or(0)))
                          : tr("Destroyed");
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
    if (figureIn(impact.last) && !impact.passage.stopped() && !rings.bands.isEmpty()) {
        flight.hits << Hit{.band = rings.bands.first(), .colour = theme().parma};
        if (impact.outcome == Outcome::Resisted)
            flight.stop = rings.outer;
    }
    if (impact.outcome == Outcome::Missed)
        sendWide(flight);
    return flight;
}

Passage pathOnCard(const PathPreview& preview) {
    Passage path = preview.passage;
    // A gate that holds a spell which no shell has stopped is Magic Resistance, which the one ring
    // stands for.
    if (!path.stopped() && !preview.gates.isEmpty() &&
        preview.likely <= preview.gates.last().passedAbove)
        path.crossings.append({.shell = 0});
    return path;
}

} // namespace parma::ui

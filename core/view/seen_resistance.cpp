#include "view/seen_resistance.h"

#include "model/text.h"

namespace parma {

QString SeenResistance::figureText() const {
    return addsForm ? phrase(tr("%1 + Form"), numberText(figure())) : numberText(figure());
}

QString SeenResistance::termsText() const {
    const QString terms = source == Source::Nothing
                              ? tr("no Parma")
                              : phrase(source == Source::Might   ? tr("Might %1")
                                       : source == Source::Relic ? tr("relic %1")
                                                                 : tr("Parma %1"),
                                       base);
    if (aura == 0)
        return terms;
    return phrase(aura > 0 ? tr("%1 + aura %2") : tr("%1 − aura %2"), terms, std::abs(aura));
}

QString SeenResistance::text() const {
    return phrase(parmaDown ? tr("Magic Resistance %1, Parma down") : tr("Magic Resistance %1"),
                  figureText());
}

} // namespace parma

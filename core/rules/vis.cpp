#include "rules/vis.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/abilities.h"
#include "rules/arithmetic.h"
#include "rules/virtues.h"

namespace parma {
namespace {

int seasonNumber(const Date& date) {
    return 4 * date.year + static_cast<int>(date.season);
}

/// The pawns already extracted in that year.
int requireFreeSeason(const Ledger& ledger, const Date& date) {
    constexpr int extractionsAYear = 2;
    int count = 0;
    int pawns = 0;
    for (const VisEntry& entry : ledger) {
        if (entry.use != VisUse::Extraction)
            continue;
        if (entry.date == date)
            throw Refusal{
                phrase(tr("A season holds one extraction, and %1 has had it."), summary(date))};
        if (std::abs(seasonNumber(entry.date) - seasonNumber(date)) == 1)
            throw Refusal{phrase(tr("Extractions may not fall in neighbouring seasons, and there "
                                    "was one in %1."),
                                 summary(entry.date))};
        if (entry.date.year == date.year) {
            ++count;
            pawns += entry.pawns;
        }
    }
    if (count >= extractionsAYear)
        throw Refusal{phrase(tr("The covenant allows two extractions a year, and %1 has had them."),
                             date.year)};
    return pawns;
}

} // namespace

Extraction extractVis(const Saga& saga, const Combatant& magus, const Date& date) {
    const Aura& aura = saga.covenant.aura;
    if (!magus.isMagus())
        throw Refusal{phrase(tr("Only a magus extracts vis, and %1 is not one."), magus.name())};
    if (aura.realm != Realm::Magic || aura.level == 0)
        throw Refusal{tr("Vis is extracted from a Magic aura, and the covenant has none.")};
    const int earlier = requireFreeSeason(saga.ledger, date);
    const ByArt arts = artsInUse(magus.sheet);
    Extraction result{.intelligence = magus.sheet.intelligence,
                      .magicTheory =
                          magus.sheet.magicTheory + puissanceIn(magus.sheet, u"Magic Theory"),
                      .creo = arts[Art::Cr],
                      .vim = arts[Art::Vi],
                      .aura = 3 * aura.level,
                      .safePawns = aura.level * aura.level};
    const int total =
        result.intelligence + result.magicTheory + result.creo + result.vim + result.aura;
    result.pawns = std::max(0, total) / 5;
    result.pawnsThisYear = earlier + result.pawns;
    return result;
}

int changedPawns(int pawns, const Settings& settings) {
    if (pawns < settings.visChangeRatio)
        throw Refusal{phrase(tr("It takes %1 to make one; %2 would yield none."),
                             pawnsText(settings.visChangeRatio), pawns)};
    return pawns / settings.visChangeRatio;
}

int aegisCost(int level) {
    return magnitude(level);
}

ByArt storesAfter(ByArt stores, const VisEntry& entry) {
    int& held = stores[entry.art];
    if (held + entry.pawns < 0)
        throw Refusal{phrase(tr("That takes %1 of %2, and the stores hold %3."),
                             pawnsText(-entry.pawns), fullName(entry.art), held)};
    held = std::min(held + entry.pawns, limits::ceiling);
    return stores;
}

} // namespace parma

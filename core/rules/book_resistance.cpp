#include "rules/book_resistance.h"

#include "model/text.h"
#include "rules/aura.h"
#include "rules/condition.h"
#include "rules/parma.h"
#include "rules/traits.h"
#include "rules/virtues.h"

namespace parma {

constexpr int forEachPointOfParma = 5;

/// What the relic that he bears is worth, by his sheet or by a Virtue.
static int relicWorth(const Sheet& sheet) {
    constexpr int forEachPointOfFaith = 10;
    const int byVirtue = hasVirtue(sheet, u"Powerful Relic")                             ? 3
                         : hasVirtue(sheet, u"Relic") || hasVirtue(sheet, u"True Faith") ? 1
                                                                                         : 0;
    return forEachPointOfFaith * std::max(sheet.relic, byVirtue);
}

int parmaWorth(const Combatant& magus) {
    constexpr int costWhenShared = 3;
    return forEachPointOfParma *
           std::max(0, parmaScore(magus) - (magus.status.shares.isEmpty() ? 0 : costWhenShared));
}

const Combatant* bestParmaOn(const Fight& fight, const Combatant& target) {
    const Combatant* best = nullptr;
    for (const Combatant& magus : fight.combatants)
        if (magus.isMagus() && !magus.status.parmaDown &&
            (magus.id == target.id || magus.status.shares.contains(target.id)) &&
            (!best || parmaWorth(magus) > parmaWorth(*best)))
            best = &magus;
    return best;
}

std::optional<MagicResistance> magicResistance(const Fight& fight, const Combatant& target,
                                               std::optional<Art> form, bool meetsParma) {
    const Aura& aura = fight.place.aura;
    const Combatant* magus = meetsParma ? bestParmaOn(fight, target) : nullptr;
    std::optional<MagicResistance> best;
    if (target.isMagus() || magus)
        best = {
            .form = form && target.isMagus() ? resistingForm(target.sheet, *form) : 0,
            .parma =
                magus ? (parmaWorth(*magus) +
                         (form && form == magus->sheet.parmaSpeciality ? forEachPointOfParma : 0)) /
                            (form && hasKnack(magus->sheet, Knack::FlawedParma, form) ? 2 : 1)
                      : 0,
            .aura =
                target.isMagus() ? auraModifier(aura, target) : auraModifier(aura, Realm::Magic)};
    const MagicResistance own{.might = target.sheet.might,
                              .aura = target.sheet.realm ? auraModifier(aura, *target.sheet.realm)
                                                         : auraModifier(aura, target)};
    if (hasMight(target) && (!best || own.total() >= best->total()))
        best = own;
    if (const MagicResistance holy{.relic = relicWorth(target.sheet)};
        holy.relic > 0 && (!best || holy.total() > best->total()))
        best = holy;
    if (best)
        best->effects = modifiersOf(target, {.total = Total::Resistance, .form = form});
    if (best && hasKnack(target.sheet, Knack::Sensitive))
        best->effects.list << Modifier{sourceOf(target.sheet, Knack::Sensitive),
                                       -std::max(1, abilityOf(target.sheet, u"Magic Sensitivity"))};
    return best;
}

void weakenAgainst(MagicResistance& resistance, const Fight& fight, const Combatant& target,
                   Realm realm) {
    const Knack flaw = realm == Realm::Faerie ? Knack::FearsFaerie : Knack::FearsInfernal;
    if ((realm != Realm::Faerie && realm != Realm::Infernal) || !hasKnack(target.sheet, flaw))
        return;
    // Another's Parma counts in full.
    const int own = std::max(0, resistance.total() -
                                    (bestParmaOn(fight, target) == &target ? 0 : resistance.parma));
    resistance.effects.list << Modifier{sourceOf(target.sheet, flaw), -(own / 2)};
}

QString sharedParmaFault(const Combatant& combatant) {
    const QList<CombatantId>& shares = combatant.status.shares;
    if (shares.contains(combatant.id))
        return tr("a Parma shared with its own magus");
    if (shares.size() > parmaScore(combatant))
        return phrase(tr("a Parma shared with %1; Parma %2 allows %2"), shares.size(),
                      parmaScore(combatant));
    return {};
}

} // namespace parma

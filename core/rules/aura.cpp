#include "rules/aura.h"

#include "rules/traits.h"
#include "rules/virtues.h"

namespace parma {

int auraModifier(const Aura& aura, Realm realm) {
    // In halves of the level: a row for each aura, and a column for each realm of power.
    constexpr int halves[4][4]{{2, 1, -2, 0}, {1, 2, -2, 0}, {-2, -4, 2, 0}, {-6, -8, -10, 2}};
    return halves[static_cast<size_t>(aura.realm)][static_cast<size_t>(realm)] * aura.level / 2;
}

/// Faerie Magic attunes a magus to both kinds of aura.
static Realm realmOfMagic(const Aura& aura, const Combatant& magus) {
    return aura.realm == Realm::Faerie && hasVirtue(magus.sheet, u"Faerie Magic") ? Realm::Faerie
                                                                                  : Realm::Magic;
}

static int susceptibilityTo(const Aura& aura, const Combatant& magus) {
    return aura.realm == Realm::Divine && hasKnack(magus.sheet, Knack::FearsDivine) ? 2 : 1;
}

int auraModifier(const Aura& aura, const Combatant& combatant) {
    const auto realm = combatant.isMagus() ? realmOfMagic(aura, combatant) : combatant.sheet.realm;
    return realm ? auraModifier(aura, *realm) * susceptibilityTo(aura, combatant) : 0;
}

int auraBotchDice(const Aura& aura, const Combatant& magus) {
    return aura.realm == realmOfMagic(aura, magus) ? 0 : aura.level * susceptibilityTo(aura, magus);
}

} // namespace parma

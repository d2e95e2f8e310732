#include "rules/aura.h"

namespace parma {

int auraModifier(const Aura& aura, Realm realm) {
    // In halves of the level: a row for each aura, and a column for each realm of power.
    constexpr int halves[4][4]{{2, 1, -2, 0}, {1, 2, -2, 0}, {-2, -4, 2, 0}, {-6, -8, -10, 2}};
    return halves[static_cast<size_t>(aura.realm)][static_cast<size_t>(realm)] * aura.level / 2;
}

int auraModifier(const Aura& aura, const Combatant& combatant) {
    const auto realm = combatant.isMagus() ? Realm::Magic : combatant.sheet.realm;
    return realm ? auraModifier(aura, *realm) : 0;
}

} // namespace parma

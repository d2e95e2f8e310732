#include "play/shell_ref.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/lending.h"

namespace parma {

ShellAddress addressOf(const Fight& fight, const ShellRef& ref) {
    const Combatant& bearer = fight[ref.on];
    int count = 0;
    for (qsizetype index = 0; index < bearer.shells.size(); ++index)
        if (!bearer.shells[index].isUnnoticedLoss() && ++count == ref.shell)
            return {fight.indexOf(ref.on), index};
    throw Refusal{phrase(tr("%1 has %2, so there is no shell %3."), bearer.name(),
                         shellsText(count), ref.shell)};
}

ShellRef refTo(const Fight& fight, ShellAddress place) {
    const Combatant& bearer = fight.combatants[place.bearer];
    return {bearer.id, static_cast<int>(listed(bearer.shells.first(place.index + 1)).size())};
}

Command loanAt(const Saga& saga, CombatantId magus, CombatantId bearer, int level, bool whole) {
    const auto loan = loanTo(saga.fight(), magus, bearer);
    if (!loan)
        return AddShell{magus, bearer, level, whole, !whole, true};
    const ShellRef which = refTo(saga.fight(), *loan);
    if (level == 0)
        return DropShell{which, true, whole};
    return ResizeShell{which, level, whole, !whole && level > shellAt(saga.fight(), *loan).plan,
                       true};
}

} // namespace parma

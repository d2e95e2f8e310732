#include "desk/sharing.h"

#include "desk/desk.h"
#include "rules/book_resistance.h"
#include "rules/ruleset.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QAction>
#include <QMenu>

namespace parma::ui {

bool isByBook(const Saga& saga) {
    return Ruleset(saga.settings).resistance.byBook;
}

bool canLend(const Saga& saga, const Combatant& magus) {
    return isByBook(saga) && magus.isMagus();
}

Lending lendingTo(const Combatant& magus, const Combatant& bearer) {
    Combatant after = magus;
    const bool ends = after.status.shares.removeOne(bearer.id);
    if (!ends)
        after.status.shares << bearer.id;
    const Share share{magus.id, after.status.shares};
    if (magus.status.parmaDown)
        return {share, tr("The Parma is down"), true};
    if (const QString fault = sharingFault(after); !fault.isEmpty())
        return {share, phrase(tr("That would be %1"), fault), true};
    return {share, phrase(ends ? tr("Stop sharing with %1: the Parma is then worth %2")
                               : tr("Share with %1: the Parma is then worth %2"),
                          bearer.name(), parmaWorth(after))};
}

void fillShareMenu(QMenu* menu, Desk& desk, CombatantId magus) {
    const Combatant* sharer = desk.fight().find(magus);
    if (!sharer || !canLend(desk.saga(), *sharer))
        return;
    for (const Combatant& other : desk.fight().combatants) {
        if (other.id == magus)
            continue;
        QAction* action = menu->addAction(
            literal(other.name()), &desk,
            [&desk, command = lendingTo(*sharer, other).command] { desk.perform(command); });
        action->setCheckable(true);
        action->setChecked(sharer->status.shares.contains(other.id));
    }
}

} // namespace parma::ui

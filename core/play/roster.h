#pragma once

#include "model/saga.h"
#include "play/command.h"

/// Between the roster and the board.
namespace parma {

/// With his plan.
Character characterOf(const Combatant& combatant);

/// His Parma is whole: the layout that he comes with if that is legal, or else few thick shells.
Combatant combatantFrom(const Character& character, CombatantId id);

/// After a change to his sheet, which may have shortened a track or taken the weapon in his hand.
void fitToSheet(Combatant& combatant);

/// `count` copies with distinct labels. Foes have their dice rolled for them, and start outside.
Join copiesOf(const Saga& saga, const Character& character, int count = 1);

/// The party as it now is, if none of them is in the fight on the table.
std::optional<Join> partyToBring(const Saga& saga);

const Character* findInRoster(const Library& library, const QString& name);
const Absentee* findAbsentee(const Saga& saga, CombatantId who);
/// Those worth offering back, the latest first: the party, whoever left the fight on the table and
/// whoever carries vis.
QList<Combatant> absenteesToOffer(const Saga& saga);

QList<CombatantId> idsWhere(const Fight& fight, const auto& wanted) {
    QList<CombatantId> ids;
    for (const Combatant& each : fight.combatants)
        if (wanted(each))
            ids << each.id;
    return ids;
}

/// The party's magi who are fit to raise a Parma.
QList<CombatantId> magiOfParty(const Fight& fight);
/// Numbers any newcomer whose name is taken in the fight, in `alsoTaken` or by an earlier one.
void giveFreeNames(QList<Combatant>& newcomers, const Fight& fight, QStringList alsoTaken = {});

} // namespace parma

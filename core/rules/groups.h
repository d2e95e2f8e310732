#pragma once

#include "model/fight.h"

#include <QVarLengthArray>

/// Groups and shield grogs.
namespace parma {

using Members = QVarLengthArray<CombatantId, 6>;

/// The weapon in his hand: unless he has taken one up, the first that suits foot or horseback. Null
/// if he has none.
const Weapon* wieldedBy(const Combatant& combatant);
/// A group's able members from the vanguard on, or the one combatant.
Members membersOf(const Fight& fight, const Fighter& fighter);
bool isTrained(const Fight& fight, const Group& group);
/// What a trained group adds to the total that it favours; 0 for anyone else.
int trainingBonus(const Fight& fight, const Fighter& fighter, Stance stance);

/// In place of any group of that name. Its members leave their other groups. Throws a Refusal.
void formGroup(Fight& fight, Group group);
/// Limits of the book that this group bends.
QStringList doubtsAbout(const Fight& fight, const Group& group);
/// Breaks up those whose vanguard or leader is down or gone, and returns them.
QList<Group> breakUpLeaderless(Fight& fight);

/// Who takes the blows aimed at him.
std::optional<Fighter> guardOf(const Fight& fight, CombatantId guarded);
/// `guarded` is None to stop. Throws a Refusal.
void setGuard(Fight& fight, const Fighter& guard, CombatantId guarded);

/// Whom a blow aimed at him is really aimed at: his group, if he can still fight in one.
Fighter fighterAt(const Fight& fight, CombatantId who);

} // namespace parma

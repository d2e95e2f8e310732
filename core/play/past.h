#pragma once

#include "play/history.h"

/// What can be read from a saga's line of steps.
namespace parma {

/// One fight's chronicle as it stands, oldest first.
QList<Entry> chronicleOf(const History& history, int fight);
/// Whether a spell or a blow has been sent or a round has ended in the fight on the table. One
/// that has begun, and so is shown to the players, need not be under way yet.
bool fightIsUnderWay(const History& history);
/// The spell in the latest step, which the storyguide may overrule at once.
const SpellAction* latestSpell(const History& history);
const Attack* latestBlow(const History& history);
/// The latest attack that he or his group made in this fight, to be made again with no extras.
std::optional<Attack> attackToRepeat(const History& history, CombatantId who);

} // namespace parma

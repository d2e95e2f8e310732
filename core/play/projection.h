#pragma once

#include "play/history.h"
#include "play/resolve.h"
#include "view/players_view.h"

/// From all that the storyguide knows to what the players may.
namespace parma {

/// While a prepared fight is on the table they go on seeing the one that they saw last, unless she
/// has hidden that.
std::optional<int> fightInSight(const History& history);
/// Adds the step that leaves them nothing to see, if they see anything.
void hideFromPlayers(History& history);
PlayersView playersView(const History& history);
QList<SeenLine> playersChronicle(const History& history, int fight);
/// `fight` is as the step left it.
std::optional<SeenStrike> playersStrike(const Fight& fight, const Resolution& resolution);

/// By the book. Nothing for someone who has none.
std::optional<SeenResistance> seenResistance(const Fight& fight, const Combatant& combatant);

} // namespace parma

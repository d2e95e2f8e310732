#pragma once

#include "play/history.h"
#include "play/resolve.h"
#include "rules/ruleset.h"
#include "view/players_view.h"

/// From all that the storyguide knows to what the players may.
namespace parma {

/// While a prepared fight is on the table they go on seeing the one that they saw last, unless she
/// has hidden that.
std::optional<int> fightInSight(const History& history);
/// Adds the step that leaves them nothing to see, if they see anything.
void hideFromPlayers(History& history);
PlayersView playersView(const History& history);
/// The same, but while the fight is hidden they keep their own party as they last saw it.
PlayersView phonesView(const History& history);
/// While someone hidden acts, the turn seems to be that of whoever they will see act next.
QString seenTurn(const Fight& fight);
QList<SeenLine> playersChronicle(const History& history, int fight);
/// `fight` is as the step left it.
std::optional<SeenStrike> playersStrike(const Fight& fight, const Resolution& resolution);

/// "shells 20, 10", "Magic Resistance 15", or that there is nothing.
QString defencesText(const Ruleset& rules, const QList<int>& levels,
                     const std::optional<SeenResistance>& resistance);
/// Nothing for someone who has none, as nobody does with shells.
std::optional<SeenResistance> seenResistance(const Fight& fight, const Ruleset& rules,
                                             const Combatant& combatant);

} // namespace parma

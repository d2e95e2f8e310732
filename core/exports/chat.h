#pragma once

#include "view/players_view.h"

#include <QList>
#include <QString>

/// Plain text for the players' chat. It is made from their view alone, so it holds no secret.
namespace parma {

/// The round's heading, and a line for each thing told in it. Empty if nothing was.
QString roundForChat(const QList<SeenLine>& chronicle, int round);
/// A line for each of the party. Empty if the players see nobody.
QString partyForChat(const PlayersView& view);

} // namespace parma

#pragma once

#include "desk/desk.h"

/// Each of these puts plain text on the clipboard, and says what it copied or why it did not.
namespace parma::ui {

/// What the players were told of these entries.
void copyLinesForChat(Desk& desk, const QList<Entry>& entries);
/// With no `round`, the latest of which the players were told anything.
void copyRoundForChat(Desk& desk, int fight, std::optional<int> round);
void copyPartyForChat(Desk& desk);
/// The storyguide's own version, with its arithmetic and its secrets.
void copyInFull(Desk& desk, const QList<Entry>& entries);

} // namespace parma::ui

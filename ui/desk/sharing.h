#pragma once

#include "play/command.h"

class QMenu;

/// A magus's Parma on someone else, as the board, the menus and the Parma page offer it.
namespace parma::ui {

class Desk;

bool isByBook(const Saga& saga);

/// What comes of carrying a magus's Parma to someone.
struct Lending {
    Command command;
    QString words;
    bool refused = false; ///< the words then say why
};

/// Whether his Parma can be carried to others.
bool canLend(const Saga& saga, const Combatant& magus);
/// By the book it is shared with him, or ceases to be.
Lending lendingTo(const Combatant& magus, const Combatant& bearer);

/// A check mark for each with whom he may share it.
void fillShareMenu(QMenu* menu, Desk& desk, CombatantId magus);

} // namespace parma::ui

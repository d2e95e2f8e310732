#pragma once

#include "play/command.h"

class QMenu;

/// A magus's Parma on someone else, as the board, the menus and the Parma page offer it.
namespace parma::ui {

class Desk;

/// What comes of carrying a magus's Parma to someone.
struct Lending {
    Command command;
    QString words;
    bool refused = false; ///< the words then say why
    bool isLoan = false;  ///< of a shell, whose level can then be chosen
    bool stands = false;  ///< the bearer has it already
};

/// What dropping it there would do. By the book it is shared with him, or ceases to be. With
/// shells he is lent one, or the loan that he has is opened, with no command.
Lending lendingTo(const Desk& desk, CombatantId magus, CombatantId bearer);
/// Does what lendingTo() says.
void lend(Desk& desk, CombatantId magus, CombatantId bearer);

/// A change to a shell, with the touch and the room that it needs. Its words say what those
/// are ("Touch Hugh and take 10 from the inner shell"), and are empty if it needs neither.
Lending withWayOut(const Saga& saga, CombatantId magus, Command command);

/// An item for each to whom he may carry it.
void fillLendingMenu(QMenu* menu, Desk& desk, CombatantId magus);

} // namespace parma::ui

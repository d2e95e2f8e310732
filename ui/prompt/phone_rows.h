#pragma once

#include "model/fight.h"
#include "widgets/controls.h"

/// What the players' phones want of the storyguide.
namespace parma::ui {

class Desk;

/// Their names, with a group's in place of all its members'.
QString peopleText(const Fight& fight, const QList<CombatantId>& people);
/// The first few phones that ask to be admitted.
QList<Piece> claimRows(Desk& desk);
QList<Piece> proposalRows(Desk& desk);

} // namespace parma::ui

#pragma once

class QWidget;

namespace parma::ui {

class Desk;

/// The chosen one's three best actions, ready to play.
QWidget* nextMovePanel(Desk& desk);
/// Finds how many of the chosen foes, or what Might, makes the fight as hard as she wants.
QWidget* toOrderPanel(Desk& desk);

} // namespace parma::ui

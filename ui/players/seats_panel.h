#pragma once

class QWidget;

namespace parma::ui {

class Desk;

/// Lets the phones act, and shows who plays whom.
QWidget* seatsPanel(Desk& desk);

} // namespace parma::ui

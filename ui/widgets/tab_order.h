#pragma once

class QWidget;

namespace parma::ui {

/// Moves the keyboard to the next or previous control, as they are laid out just now. Qt's own
/// chain follows the order of creation, and panels here come and go. False if the keyboard is not
/// on a control in `root`.
bool tabWithin(QWidget* root, bool next);

} // namespace parma::ui

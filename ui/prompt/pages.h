#pragma once

#include "desk/desk.h"
#include "widgets/controls.h"

class QLayout;
class QLineEdit;
class QMenu;
class QPushButton;

/// What the question panel can show. Each page names the control that takes the keyboard as its
/// focus proxy.
namespace parma::ui {

// idle_pages.cpp
QWidget* idlePage(Desk& desk);
/// The outcomes that the storyguide may give the latest spell.
void fillOutcomeMenu(QMenu* menu, Desk& desk);
QWidget* aimPage(Desk& desk, bool byMouse);
QWidget* heldPage(Desk& desk, const PendingAction& action);

// offer_rows.cpp
/// The rolls that are due, and Confidence for those just made.
QList<Piece> offerRows(Desk& desk);
/// Whether whoever is chosen can answer the held action in time.
QList<Piece> speedRows(Desk& desk, const Command& held);

// correction_pages.cpp
/// What a correction asks for while no action waits.
QWidget* correctionPage(Desk& desk);
/// Across the window, for as long as the board shows a correction's draft.
QWidget* correctionBar(Desk& desk);

// options_page.cpp
QWidget* optionsPage(Desk& desk, const SpellAction& action);

// attack_page.cpp
QWidget* optionsPage(Desk& desk, const Attack& attack);

// die_page.cpp
QWidget* questionPage(Desk& desk, const PendingAction& action, const DieQuestion& question);

// choice_pages.cpp
QWidget* questionPage(Desk& desk, const PendingAction& action, const ZeroQuestion& question);
QWidget* questionPage(Desk& desk, const PendingAction& action, const MarginQuestion& question);

// page_parts.cpp
QWidget* promptPage(const QString& name, QLayout* body, QWidget* focus);
/// "Pilum of Fire → Ysolde".
QString actionTitle(const Fight& fight, const Command& command);
/// Back, Fast-cast and Cancel.
QLayout* questionFooter(Desk& desk);
/// Has Alt and this key press the button, and says so in its tooltip. No bare letter does.
QPushButton* onKey(Qt::Key key, QPushButton* button);
QPushButton* buttonForKey(const QWidget& page, int key);
/// A field for numbers that leaves Backspace and Undo to the panel when it is empty.
QLineEdit* answerField(const QString& name, const QString& hint);
/// While the field holds anything, the label says how that is understood, in place of its own text.
void showReading(Desk& desk, QLineEdit* field, QLabel* label,
                 const std::function<bool()>& forEveryone);

} // namespace parma::ui

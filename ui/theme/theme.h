#pragma once

#include "model/spell_action.h"

#include <QColor>
#include <QFont>

namespace parma::ui {

enum class Scheme { Dark, Light };

/// Every colour that carries text has a contrast of 4.5:1 on board, panel, card and field.
struct Theme {
    QColor board;
    QColor panel;
    QColor card;
    QColor field;
    QColor border;
    QColor text;
    QColor muted;
    QColor gold;  ///< text and lines of the Parma's colour
    QColor parma; ///< its rings, and the main button
    QColor onParma;
    QColor lent;
    QColor regoVim;
    QColor aegis;
    QColor spell; ///< one in flight, its target, and its chance to land
    QColor harm;  ///< wounds, and all else that has gone wrong for a combatant
    QColor safe;
    QColor warning; ///< what the program has to say against something
};

const Theme& themeFor(Scheme scheme);
const Theme& theme();

/// Sets the application's style, palette and font. Widgets made before this must be made anew.
void applyTheme(Scheme scheme, int textPercent);

/// Has Qt list the system's fonts and their stand-ins, which it keeps for all threads. That is slow
/// the first time, and may be done on any thread.
void findFonts(const QFont& body);

constexpr int scrollBarWidth = 10;

/// A length that grows with the text size.
int px(double length);
QFont bodyFont(double size = 13, bool bold = false);
QFont headingFont(double size = 20);

QColor outcomeColour(Outcome outcome);
/// For bars and areas, where the light theme's gold for text is too like its colour for a spell.
QColor outcomeFill(Outcome outcome);

QColor faded(QColor colour, double opacity);
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace parma::ui

#pragma once

#include "board/board_layout.h"
#include "board/card.h"
#include "desk/desk.h"

#include <QScrollArea>

#include <map>

namespace parma::ui {

class BoardSurface;
class PathTip;

class Shelf;
class StrikeLayer;

/// The cards, the Aegis and what flies between them. BoardInput gives it the mouse and keyboard.
class Board : public QScrollArea {
    Q_OBJECT

public:
    /// `fullHeight` is what it has with the drawer shut, and what the cards are laid out for. While
    /// that is 0, they wait.
    explicit Board(Desk& desk, std::function<int()> fullHeight = {});

    /// In reading order, those inside the Aegis first.
    const QList<Card*>& cards() const { return m_ordered; }
    Card* cardOf(CombatantId id) const;
    Card* cardAt(const QPoint& global) const;

    /// The vanguard of the group whose title is here.
    Card* vanguardAt(const QPoint& global) const;
    /// Whom a spell or a weapon dropped here is aimed at.
    CombatantId targetAt(const QPoint& global) const;

    /// Whom a breaker held over the Aegis itself is aimed at, if anyone is inside.
    CombatantId targetBehindAegis(const QPoint& global) const;
    /// False unless a breaker is being aimed, and this is an Aegis with nobody behind it.
    bool dropOnEmptyAegis(const QPoint& global);

    /// Aims what is being carried at whatever is here: a card, a group or the Aegis.
    void aimAt(const QPoint& global);
    bool isInsideAegis(const QPoint& global) const;
    bool isOnAegisLabel(const QPoint& global) const;

    /// Gives the keyboard to this card or, failing that, to the chosen one or the first.
    void focusCard(CombatantId id = CombatantId::None);
    /// Puts every card back in its place.
    void arrange();
    /// Of its full height, what is left under the cards.
    int freeHeight() const { return m_room.height() - m_layout.height; }
    /// Shows the odds there, where they hide no target.
    void showOddsOver(QWidget* panel);
    void leaveDropsTo(const QWidget* field) { m_field = field; }
    /// Has a card, or its group, change places with another on its side.
    void seat(CombatantId who, CombatantId inPlaceOf);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFight();

    void chooseLayout();
    void showFaces();
    BoardLayout bestLayout();
    void keepMagiInSight();
    bool isInSight(const QPoint& global) const;
    bool isBreakerAtAegis(const QPoint& global) const;
    /// The point of the layout that is shown here.
    QPoint laidOutAt(const QPoint& global) const;

    void showSelection();
    void showPath();
    void showStrike(const Resolution& resolution);
    void followMouse(const QPoint& global);
    void beginKeyboardAim();

    Desk& m_desk;
    BoardSurface* m_surface;

    Shelf* m_shelf;
    StrikeLayer* m_strikes;
    PathTip* m_tip;
    QWidget* m_welcome;
    const QWidget* m_field = nullptr;
    std::map<CombatantId, Card*> m_cards;
    QList<Card*> m_ordered;

    BoardLayout m_layout;
    /// What the layout was chosen for. It is kept for as long as that will do.
    CardSeating m_seating;
    QSize m_room;
    bool m_withShells = false;
    bool m_magiAsRows = false; ///< where their cards could not all be in sight
    std::function<int()> m_fullHeight;
    int m_width = 0; ///< that the layout has, beside any scroll bar
    bool m_aimsAtAegis = false;
};

} // namespace parma::ui

#pragma once

#include "board/board.h"

#include <QPointer>

class QRubberBand;

namespace parma::ui {

class DragLine;

/// Turns the mouse and keyboard on the board into selections and commands. Events that a card
/// leaves alone rise to the surface, where this filter waits.
class BoardInput : public QObject {
public:
    BoardInput(Board& board, Desk& desk) : QObject(&board), m_board(board), m_desk(desk) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void openMenu(const QContextMenuEvent& event);
    bool key(const QKeyEvent& event);
    /// With `carries`, the card changes places with the next one.
    void step(const Card& from, QPoint direction, bool carries);
    void endDrag();
    /// The card under the pointer, unless it is the one held.
    const Card* receiverAt(const QPoint& global) const;
    void carryParma(const QPoint& global);
    Card* focusedCard() const;

    Board& m_board;
    Desk& m_desk;
    std::optional<QPoint> m_pressedAt; ///< global
    QPointer<Card> m_held;
    QPoint m_heldFrom;
    bool m_dragging = false;
    bool m_lending = false; ///< the drag carries his Parma, and leaves his card where it is
    DragLine* m_dragLine = nullptr;
    QRubberBand* m_band = nullptr;
};

} // namespace parma::ui

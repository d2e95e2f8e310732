#include "board/board_input.h"

#include "board/drag_line.h"
#include "desk/lending.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QMouseEvent>
#include <QRubberBand>

namespace parma::ui {
namespace {

QPoint globalOf(const QMouseEvent& event) {
    return event.globalPosition().toPoint();
}

} // namespace

bool BoardInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: release(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonDblClick: doubleClick(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::ContextMenu: openMenu(*static_cast<QContextMenuEvent*>(event)); return true;
    case QEvent::KeyPress: return key(*static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

void BoardInput::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton)
        return;
    Selection& selection = m_desk.selection;
    Card* card = m_board.cardAt(globalOf(event));
    const QPointF point = card ? card->mapFromGlobal(event.globalPosition()) : QPointF();
    if (const CombatantId who = m_board.targetAt(globalOf(event));
        who != CombatantId::None &&
        (event.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier))) {
        selection.toggleMark(who);
    } else if (selection.aim()) {
        m_board.aimAt(globalOf(event));
        if (!m_board.dropOnEmptyAegis(globalOf(event)))
            m_desk.dropAim();
    } else if (const auto adjustment = card ? card->adjustmentAt(point) : std::nullopt) {
        m_desk.perform(*adjustment);
    } else if (card && card->isOnRaise(point)) {
        m_desk.perform(RaiseParma{card->id()});
    } else if (card && card->isOnWounds(point)) {
        selection.setMarked({});
        selection.choose(card->id());
        emit m_desk.requested(Request::AddWound);
    } else if (const Card* vanguard = m_board.vanguardAt(globalOf(event))) {
        selection.setMarked({});
        selection.choose(vanguard->id());
        emit m_desk.requested(Request::EditGroup);

    } else if (!card && m_board.isOnAegisLabel(globalOf(event))) {
        emit m_desk.requested(Request::EditPlace);
    } else {
        m_pressedAt = globalOf(event);
        m_held = card;
        m_heldFrom = card ? card->pos() : QPoint();
        // With no Aegis to cross, all but the name is as good a handle as the rings.
        m_lending =
            card && m_desk.fight()[card->id()].isMagus() &&
            (card->isOnRings(point) || (m_desk.fight().place.aegis == 0 && point.y() > px(28)));
    }
}

void BoardInput::move(const QMouseEvent& event) {
    const QPoint global = globalOf(event);
    if (!m_pressedAt || !(event.buttons() & Qt::LeftButton)) {
        if (m_board.targetAt(global) != CombatantId::None ||
            m_board.targetBehindAegis(global) != CombatantId::None)
            m_board.aimAt(global);
        return;
    }
    m_dragging = m_dragging ||
                 (global - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging)
        return;
    if (m_lending) {
        carryParma(global);
        return;
    }
    if (m_held) {
        m_held->raise();
        m_held->move(m_heldFrom + global - *m_pressedAt);
        return;
    }
    QWidget* surface = m_board.widget();
    if (!m_band)
        m_band = new QRubberBand(QRubberBand::Rectangle, surface);
    m_band->setGeometry(
        QRect::span(surface->mapFromGlobal(*m_pressedAt), surface->mapFromGlobal(global)));
    m_band->show();
    QList<CombatantId> marked;
    for (const Card* card : m_board.cards())
        if (card->geometry().intersects(m_band->geometry()))
            marked << card->id();
    m_desk.selection.setMarked(marked);
}

const Card* BoardInput::receiverAt(const QPoint& global) const {
    const Card* card = m_board.cardAt(global);
    return card == m_held ? nullptr : card;
}

void BoardInput::carryParma(const QPoint& global) {
    const Combatant* magus = m_held ? m_desk.fight().find(m_held->id()) : nullptr;
    if (!magus)
        return;
    if (!m_dragLine)
        m_dragLine = new DragLine(m_board.widget());
    const Card* receiver = receiverAt(global);
    const Lending lending = receiver ? lendingTo(m_desk, magus->id, receiver->id())
                                     : Lending{.words = ui::tr("Drop the Parma on someone")};
    m_dragLine->stretch(m_held->ringLayout().centre + m_held->pos(),
                        m_board.widget()->mapFromGlobal(global),
                        receiver ? receiver->geometry() : QRect(), lending.words, lending.refused);
}

void BoardInput::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !m_pressedAt)
        return;
    const CombatantId who = m_held ? m_held->id() : CombatantId::None;
    const bool dragged = m_dragging;
    const bool lending = m_lending;
    const Card* receiver = receiverAt(globalOf(event));
    endDrag();
    if (!dragged) {
        if (who == CombatantId::None)
            m_desk.selection.setMarked({});
        else
            m_board.focusCard(who);
        m_desk.selection.pick(who);
    } else if (lending) {
        if (receiver)
            lend(m_desk, who, receiver->id());
    } else if (const Combatant* moved = m_desk.fight().find(who)) {
        const bool inside = m_board.isInsideAegis(globalOf(event));
        if (m_desk.fight().place.aegis > 0 && inside != moved->status.inside)
            m_desk.perform(Move{who, inside});
        else if (const Card* other = m_board.cardAt(globalOf(event)))
            m_board.seat(who, other->id());
    }
}

void BoardInput::endDrag() {
    m_pressedAt.reset();
    m_held = nullptr;
    m_lending = false;
    if (m_dragLine)
        m_dragLine->hide();
    if (m_band)
        m_band->hide();
    if (std::exchange(m_dragging, false))
        m_board.arrange();
}

void BoardInput::doubleClick(const QMouseEvent& event) {
    const Card* card = m_board.cardAt(globalOf(event));
    const QPointF point = card ? card->mapFromGlobal(event.globalPosition()) : QPointF();
    if (!card || card->adjustmentAt(point) || card->isOnWounds(point) ||
        event.modifiers() != Qt::NoModifier || event.button() != Qt::LeftButton) {
        press(event);
        return;
    }

    m_desk.selection.choose(card->id());
    emit m_desk.requested(card->isOnRings(point) ? Request::EditParma : Request::EditCombatant);
}

void BoardInput::openMenu(const QContextMenuEvent& event) {
    endDrag();
    m_desk.selection.endAim();
    const Card* card = event.reason() == QContextMenuEvent::Mouse
                           ? m_board.cardOf(m_board.targetAt(event.globalPos()))
                           : focusedCard();
    if (card) {
        m_desk.selection.choose(card->id());
        emit m_desk.combatantMenuRequested(event.globalPos());
    }
}

Card* BoardInput::focusedCard() const {
    return qobject_cast<Card*>(QApplication::focusWidget());
}

bool BoardInput::key(const QKeyEvent& event) {
    const Card* card = focusedCard();
    Selection& selection = m_desk.selection;
    if (!card)
        return false;
    const bool carries = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_Left: step(*card, {-1, 0}, carries); break;
    case Qt::Key_Right: step(*card, {1, 0}, carries); break;
    case Qt::Key_Up: step(*card, {0, -1}, carries); break;
    case Qt::Key_Down: step(*card, {0, 1}, carries); break;
    case Qt::Key_Space: selection.toggleMark(card->id()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (selection.aim()) {
            m_desk.dropAim();
        } else {
            selection.choose(card->id());
            emit m_desk.requested(Request::FindSpell);
        }
        break;
    case Qt::Key_Escape:
        if (m_pressedAt)
            endDrag();
        else if (selection.aim())
            selection.endAim();
        else if (!selection.marked().isEmpty())
            selection.setMarked({});
        else if (m_desk.session.correction())
            m_desk.referee.endCorrection(false);
        else
            return false;
        break;
    default: return false;
    }
    return true;
}

/// Goes to the nearest card in a direction, favouring those straight ahead.
void BoardInput::step(const Card& from, QPoint direction, bool carries) {
    const Card* nearest = nullptr;
    int least = INT_MAX;
    for (const Card* card : m_board.cards()) {
        const int distance = distanceAhead(card->pos() - from.pos(), direction);
        if (distance < least) {
            least = distance;
            nearest = card;
        }
    }
    if (!nearest)
        return;
    if (carries && !m_desk.selection.aim()) {
        m_board.seat(from.id(), nearest->id());
        return;
    }
    m_board.focusCard(nearest->id());
    if (m_desk.selection.aim())
        m_desk.selection.aimAt(nearest->id());
    else
        m_desk.selection.choose(nearest->id());
}

} // namespace parma::ui

#include "desk/desk.h"
#include "field/field_view.h"
#include "play/dry_run.h"
#include "play/past.h"
#include "rules/distance.h"
#include "rules/groups.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>

namespace parma::ui {

void FieldView::mousePressEvent(QMouseEvent* event) {
    const CombatantId who = whoIsAt(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    if (who != CombatantId::None && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_desk.selection.toggleMark(who);
    } else if (m_desk.selection.aim()) {
        m_desk.selection.aimAt(who);
        m_desk.dropAim();
    } else {
        m_drag = Drag{who, event->position(), event->position()};
    }
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!m_drag) {
        if (const CombatantId who = whoIsAt(point); who != CombatantId::None)
            m_desk.selection.aimAt(who);
    } else if (m_drag->who == CombatantId::None) { // the ground itself
        m_world.translate((std::exchange(m_drag->to, point) - point) / m_map.scale());
        refresh();
    } else {
        m_drag->to = point;
        m_drag->begun = m_drag->begun || (point - m_drag->from).manhattanLength() >=
                                             QApplication::startDragDistance();
        update();
    }
}

Point FieldView::draggedTo() const {
    const Fight& fight = m_desk.fight();
    const std::optional<Point> from = fight[m_drag->who].status.position;
    const Combatant* other = fight.find(whoIsAt(m_drag->to));
    if (!from || !other || other->id == m_drag->who || !other->status.position)
        return m_map.onField(m_drag->to);
    const Point way = *other->status.position - *from;
    return way.length() <= pacesOfReach ? *from
                                        : rounded(*from + way * (1 - pacesOfReach / way.length()));
}

/// In a fight that is under way it is his move, if he can make it. Otherwise she has put him there.
void FieldView::drop(bool alone) {
    const Fight& fight = m_desk.fight();
    const CombatantId who = m_drag->who;
    const Point to = draggedTo();
    m_drag.reset();
    const std::optional<Point> from = fight[who].status.position;
    const bool playing = fightIsUnderWay(m_desk.session.history()) || !fight.turns.order.isEmpty();
    const auto pace = from && playing && !alone
                          ? paceFor(fight, fighterAt(fight, who), (to - *from).length())
                          : std::nullopt;
    const Go go{{who}, {.point = to}, pace.value_or(Pace::Walk)};
    m_desk.perform(pace && dryRun(m_desk.saga(), go).refusal.isEmpty() ? Command(go)
                                                                       : Put{who, to, alone});
}

void FieldView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag && m_drag->begun)
        drop(event->modifiers().testFlag(Qt::ShiftModifier));
    else if (m_drag && m_drag->who != CombatantId::None)
        m_desk.selection.pick(m_drag->who);
    else if (m_drag)
        m_desk.selection.setMarked({});
    m_drag.reset();
    update();
}

void FieldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (whoIsAt(event->position()) != CombatantId::None) {
        emit m_desk.requested(Request::EditCombatant);
        return;
    }
    m_world = {};
    refresh();
}

void FieldView::contextMenuEvent(QContextMenuEvent* event) {
    m_drag.reset();
    if (const CombatantId who = whoIsAt(event->pos());
        who != CombatantId::None && event->reason() == QContextMenuEvent::Mouse)
        m_desk.selection.choose(who);
    emit m_desk.combatantMenuRequested(event->globalPos());
}

void FieldView::wheelEvent(QWheelEvent* event) {
    const double factor =
        std::clamp(m_zoom * std::pow(1.0015, event->angleDelta().y()), 0.05, 40.0) / m_zoom;
    const Point under = m_map.onField(event->position());
    const QPointF pivot(under.x, under.y);
    m_zoom *= factor;
    m_world = QRectF(pivot + (m_world.topLeft() - pivot) / factor, m_world.size() / factor);
    refresh();
}

/// Goes to the nearest token that way or, with Shift, moves the chosen one a pace.
void FieldView::step(QPoint direction, Qt::KeyboardModifiers modifiers) {
    Selection& selection = m_desk.selection;
    const Combatant* from =
        m_desk.fight().find(selection.aim() ? selection.aim()->over : selection.chosenId());
    if (from && modifiers.testFlag(Qt::ShiftModifier) && !selection.aim()) {
        const Point way = Point{1.0 * direction.x(), 1.0 * direction.y()} *
                          (modifiers.testFlag(Qt::ControlModifier) ? 5 : 1);
        m_desk.perform(Put{from->id, from->status.position.value_or(Point()) + way});
        return;
    }
    CombatantId nearest = from ? CombatantId::None : m_shown.value(0, CombatantId::None);
    int least = INT_MAX;
    for (const CombatantId who : from ? m_shown : QList<CombatantId>()) {
        const int distance = distanceAhead(spotOf(who) - spotOf(from->id), direction);
        if (distance < least)
            std::tie(least, nearest) = std::pair(distance, who);
    }
    if (nearest != CombatantId::None && selection.aim())
        selection.aimAt(nearest);
    else if (nearest != CombatantId::None)
        selection.choose(nearest);
}

void FieldView::keyPressEvent(QKeyEvent* event) {
    Selection& selection = m_desk.selection;
    const QHash<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                    {Qt::Key_Right, {1, 0}},
                                    {Qt::Key_Up, {0, -1}},
                                    {Qt::Key_Down, {0, 1}}};
    const CombatantId here = selection.aim() ? selection.aim()->over : selection.chosenId();
    if (arrows.contains(event->key())) {
        step(arrows[event->key()], event->modifiers());
    } else if (event->key() == Qt::Key_Space && here != CombatantId::None) {
        selection.toggleMark(here);
    } else if (isEnter(event) && selection.aim()) {
        m_desk.dropAim();
    } else if (isEnter(event)) {
        emit m_desk.requested(Request::FindSpell);
    } else if (event->key() == Qt::Key_Escape && (m_drag || selection.aim())) {
        m_drag.reset();
        selection.endAim();
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace parma::ui

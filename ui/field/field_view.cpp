#include "field/field_view.h"

#include "desk/desk.h"
#include "model/text.h"
#include "rules/attack.h"
#include "rules/condition.h"
#include "rules/distance.h"
#include "rules/groups.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QPainter>

namespace parma::ui {

namespace {

const Combatant* actorIn(const Fight& fight, const Deed& deed) {
    const auto* attack = std::get_if<Attack>(&deed);
    return fight.find(attack ? fight.vanguardOf(attack->by) : std::get<SpellAction>(deed).by);
}

/// Marks how far he is from whoever aims this, and whether it reaches him.
void noteRange(Token& token, const Fight& fight, const Deed& deed, const Combatant& target) {
    const Combatant* actor = actorIn(fight, deed);
    const double paces = actor ? pacesBetween(*actor, target) : 0;
    if (paces == 0)
        return;
    token.note = pacesText(paces);
    if (const auto* attack = std::get_if<Attack>(&deed)) {
        Attack aimed = *attack;
        aimed.at = {target.id};
        token.faint = !outOfRange(fight, aimed).isEmpty();
        if (const int penalty = rangePenalty(paces, incrementOf(weaponOf(fight, aimed))).sum();
            penalty < 0)
            token.note = phrase("%1: %2", token.note, penalty);
    } else {
        token.faint = !isInRange(fight, std::get<SpellAction>(deed), target);
    }
    token.noteColour = token.faint ? theme().muted : theme().spell;
}

} // namespace

FieldView::FieldView(Desk& desk) : m_desk(desk) {
    setAccessibleName(tr("Field"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(px(120));
    connect(&desk.selection, &Selection::changed, this, &FieldView::refresh);
    connect(&desk.selection, &Selection::aimChanged, this, &FieldView::refresh);
    connect(&desk.referee, &Referee::changed, this, &FieldView::refresh);
    connect(&desk.session, &Session::settling, this, [this] { m_drag.reset(); });
    desk.session.follow(SagaPart::Fights, this, [this] {
        m_world = {};
        refresh();
    });
    connect(&desk.session, &Session::stepped, this, [this](const Resolution& resolution) {
        if (std::holds_alternative<Deploy>(resolution.step.command)) {
            m_world = {};
            refresh();
        }
    });
    connect(&desk, &Desk::spellCarried, this, [this](QPoint global) {
        if (isVisible() && rect().contains(mapFromGlobal(global)))
            m_desk.selection.aimAt(whoIsAt(mapFromGlobal(global)));
    });
}

QList<Token> FieldView::tokens() const {
    const Fight& fight = m_desk.fight();
    const Selection& selection = m_desk.selection;
    const QList<CombatantId> targets = m_desk.targeted();
    QList<Token> all;
    for (const CombatantId who : m_shown) {
        const Combatant& each = fight[who];
        Token token{.name = each.name(),
                    .at = each.status.position,
                    .rings = ringsOf(listed(m_desk.resistance().shellsOn(each))),
                    .foe = each.sheet.side == Side::Foe,
                    .down = isOutOfAction(each),
                    .faint = each.status.hidden};
        if (const QList<Condition> conditions = conditionsOf(each);
            !token.down && !conditions.isEmpty())
            std::tie(token.note, token.noteColour) =
                std::pair(conditionName(conditions.first()), theme().regoVim);
        else if (!token.down && penaltyOf(each) < 0)
            std::tie(token.note, token.noteColour) =
                std::pair(numberText(penaltyOf(each)), theme().harm);
        else if (!token.at)
            std::tie(token.note, token.noteColour) = std::pair(tr("not placed"), theme().muted);
        if (selection.aim() && !token.down)
            noteRange(token, fight, selection.aim()->action, each);
        if (targets.contains(who) || selection.marked().contains(who))
            token.highlight = theme().spell;
        else if (who == fight.turns.current)
            token.highlight = theme().parma;
        else if (who == selection.chosenId())
            token.highlight = theme().muted;
        all << token;
    }
    return all;
}

void FieldView::refresh() {
    if (!isVisible())
        return;
    const Fight& fight = m_desk.fight();
    m_shown.clear();
    QStringList spoken;
    const Combatant* chosen = m_desk.selection.chosen();
    for (const Combatant& each : fight.combatants) {
        if (each.status.whereabouts == Whereabouts::Fled)
            continue;
        m_shown << each.id;
        if (chosen && pacesBetween(*chosen, each) > 0)
            spoken << phrase("%1, %2", each.name(), pacesText(pacesBetween(*chosen, each)));
    }
    setAccessibleDescription(spoken.join(". "));
    const QList<Token> all = tokens();
    const QRectF bounds = FieldMap::boundsOf(all, fight.place.aegisCircle);
    m_map = FieldMap(all, m_world.isEmpty() ? bounds : m_world, rect(), px(100) / 100.0);
    const auto isOutOfSight = [&](const Token& token) {
        return token.at && !QRectF(rect()).contains(m_map.onScreen(*token.at));
    };
    if (m_world.isEmpty() || (m_zoom <= 1 && std::ranges::any_of(all, isOutOfSight))) {
        m_zoom = 1;
        m_map = FieldMap(all, m_world = bounds, rect(), px(100) / 100.0);
    }
    if (const QString& file = fight.place.backdrop.file; std::exchange(m_pictureFile, file) != file)
        m_picture = QPixmap(file);
    update();
}

void FieldView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void FieldView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QPoint FieldView::spotOf(CombatantId who) const {
    return m_shown.contains(who) ? m_map.spotOf(m_shown.indexOf(who)).toPoint() : QPoint();
}

CombatantId FieldView::whoIsAt(QPointF point) const {
    return m_shown.value(m_map.tokenAt(point), CombatantId::None);
}

void FieldView::paintReach(QPainter& painter) const {
    const Fight& fight = m_desk.fight();
    const auto& aim = m_desk.selection.aim();
    const Combatant* actor = aim ? actorIn(fight, aim->action) : nullptr;
    const auto* spell = aim ? std::get_if<SpellAction>(&aim->action) : nullptr;
    if (const Combatant* over = spell ? fight.find(aim->over) : nullptr;
        over && over->status.position && radiusOf(spell->spell) > 0)
        m_map.paintCircle(painter, *over->status.position, radiusOf(spell->spell), theme().spell,
                          {});
    if (!actor || !actor->status.position)
        return;
    const Weapon* weapon = spell ? nullptr : &weaponOf(fight, std::get<Attack>(aim->action));
    const int paces = spell             ? rangeOf(*actor, *spell).value_or(0)
                      : weapon->missile ? incrementOf(*weapon)
                                        : pacesOfReach;
    if (paces > 0)
        m_map.paintCircle(painter, *actor->status.position, paces, theme().spell,
                          paces > pacesOfReach ? pacesText(paces) : QString());
}

void FieldView::paintDrag(QPainter& painter) const {
    const Fight& fight = m_desk.fight();
    const std::optional<Point> from = fight[m_drag->who].status.position;
    const QPointF to = m_map.onScreen(draggedTo());
    paintArc(painter, to, {m_map.tokenRadius(), 2}, theme().gold);
    if (!from)
        return;
    const Fighter mover = fighterAt(fight, m_drag->who);
    const QStringList names{tr("walk"), tr("hurry"), tr("run")};
    for (const Pace pace : {Pace::Walk, Pace::Hurry, Pace::Run})
        m_map.paintCircle(
            painter, *from, speedOf(fight, mover, pace), theme().lent,
            phrase("%1 %2", names[static_cast<int>(pace)], speedOf(fight, mover, pace)));
    painter.setPen(QPen(theme().gold, 2));
    painter.drawLine(m_map.onScreen(*from), to);
    const double paces = (draggedTo() - *from).length();
    const auto pace = paceFor(fight, mover, paces);
    const QString words = phrase("%1 · %2", pacesText(paces),
                                 pace ? names[static_cast<int>(*pace)] : tr("more than a run"));
    QRectF box(0, 0, textWidth(words, bodyFont(13, true)) + px(16), px(22));
    box.moveCenter(
        {qBound(box.width() / 2, to.x(), std::max(box.width(), width() - box.width() / 2)),
         std::max<double>(px(12), to.y() - m_map.tokenRadius() - px(16))});
    paintBox(painter, box, 6, theme().field, theme().gold);
    paintText(painter, box, words, bodyFont(13, true), theme().text, Qt::AlignHCenter);
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().field);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Place& place = m_desk.fight().place;
    if (!m_picture.isNull()) {
        const Point corner = Point{1, static_cast<double>(m_picture.height()) / m_picture.width()} *
                             (place.backdrop.width / 2.0);
        painter.setOpacity(0.45); // so that names can be read on any picture
        painter.drawPixmap(QRectF(m_map.onScreen(corner * -1), m_map.onScreen(corner)), m_picture,
                           m_picture.rect());
        painter.setOpacity(1);
    } else if (!place.backdrop.file.isEmpty()) {
        paintText(painter, QRect(px(8), px(4), width() - px(16), px(18)),
                  phrase(tr("The picture cannot be read: %1"), place.backdrop.file), bodyFont(12),
                  theme().warning);
    }
    if (place.aegis > 0 && place.aegisCircle.radius > 0)
        m_map.paintCircle(painter, place.aegisCircle.centre, place.aegisCircle.radius,
                          theme().aegis, phrase(tr("Aegis %1"), place.aegis));
    paintReach(painter);
    m_map.paint(painter);
    if (m_drag && m_drag->begun)
        paintDrag(painter);
    painter.fillRect(0, height() - 1, width(), 1, hasFocus() ? theme().muted : theme().border);
}

} // namespace parma::ui

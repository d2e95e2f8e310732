#include "desk/selection.h"

#include "rules/condition.h"
#include "rules/repertoire.h"
#include "theme/words.h"

namespace parma::ui {

QString label(const Deed& deed) {
    const auto* attack = std::get_if<Attack>(&deed);
    if (!attack)
        return parma::label(std::get<SpellAction>(deed).spell);
    if (attack->improvised)
        return attack->improvised->name;
    return attack->weapon.isEmpty() ? tr("Attack") : attack->weapon;
}

QList<CombatantId> targetsOf(const Fight& fight, const Deed& deed) {
    const auto* attack = std::get_if<Attack>(&deed);
    if (!attack)
        return std::get<SpellAction>(deed).at;
    const auto guard = attack->pastGuard || !attack->at.group.isEmpty()
                           ? std::nullopt
                           : guardOf(fight, attack->at.who);
    return {fight.vanguardOf(guard.value_or(attack->at))};
}

int distanceAhead(QPoint offset, QPoint direction) {
    const int ahead = QPoint::dotProduct(offset, direction);
    return ahead > 0 ? ahead + 3 * (offset.manhattanLength() - ahead) : INT_MAX;
}

Selection::Selection(Session& session) : m_session(session) {
    connect(&session, &Session::replaced, this, [this] {
        m_chosen = m_watched = m_target = m_turn = CombatantId::None;
        m_marked.clear();
        // Someone is chosen from the start, so that the Combatant menu's keys work at once.
        if (const auto& everyone = m_session.fight().combatants; !everyone.isEmpty())
            m_chosen = everyone.first().id;
        followFight();
    });
    connect(&session, &Session::settling, this, &Selection::followFight);
    connect(&session, &Session::changed, this, &Selection::aimChanged);
    connect(&session, &Session::changed, this, &Selection::changed);
    connect(&session, &Session::stepped, this, [this](const Resolution& resolution) {
        if (resolution.spell && !resolution.spell->impacts.isEmpty()) {
            const CombatantId struck = resolution.spell->impacts.first().target;
            if (!m_session.fight()[struck].shells.isEmpty())
                watch(struck);
        }
    });
}

void Selection::followFight() {
    const Fight& fight = m_session.fight();
    m_marked.removeIf([&](CombatantId id) { return !fight.find(id); });
    // A new round chooses whoever has the turn, even if he also had the last one.
    const bool newRound = std::exchange(m_round, fight.clock.round) != fight.clock.round;
    const bool newTurn = std::exchange(m_turn, fight.turns.current) != fight.turns.current;
    if ((newRound || newTurn) && m_turn != CombatantId::None)
        m_chosen = m_turn;
    if (!chosen())
        m_chosen = CombatantId::None;
    if (!watched()) {
        const auto magus = std::ranges::find_if(fight.combatants, &Combatant::isMagus);
        m_watched = magus == fight.combatants.end() ? m_chosen : magus->id;
    }
    m_aim.reset();
    m_picked = false;
}

QList<CombatantId> Selection::gathered() const {
    const Combatant* first = m_picked ? chosen() : nullptr;
    const auto isHisFellow = [&](CombatantId who) {
        const Combatant& other = m_session.fight()[who];
        return who != first->id && other.sheet.side == first->sheet.side &&
               other.isMagus() == first->isMagus();
    };
    return first && !m_marked.isEmpty() && std::ranges::all_of(m_marked, isHisFellow)
               ? QList{first->id} + m_marked
               : m_marked;
}

std::optional<Deed> Selection::aimedAction() const {
    if (!m_aim || m_aim->over == CombatantId::None)
        return std::nullopt;
    if (const auto* attack = std::get_if<Attack>(&m_aim->action))
        return aimedAt(m_session.fight(), *attack, m_aim->over);
    const Fight& fight = m_session.fight();
    const auto& action = std::get<SpellAction>(m_aim->action);
    if (m_marked.contains(m_aim->over))
        return aimedAt(fight, action, m_marked);
    return aimedAt(fight, action, targetsAround(fight, action, m_aim->over));
}

void Selection::choose(CombatantId who) {
    m_chosen = who;
    m_picked = false;
    if (chosen() && (chosen()->isMagus() || !chosen()->shells.isEmpty()))
        m_watched = who;
    emit changed();
}

void Selection::pick(CombatantId who) {
    choose(who);
    m_picked = m_marked.isEmpty();
    emit picked(who);
}

void Selection::watch(CombatantId who) {
    if (std::exchange(m_watched, who) != who)
        emit changed();
}

void Selection::setTarget(CombatantId who) {
    if (std::exchange(m_target, who) != who)
        emit changed();
}

void Selection::setMarked(const QList<CombatantId>& marked) {
    m_picked = false;
    if (std::exchange(m_marked, marked) == marked)
        return;
    if (!marked.isEmpty())
        m_target = marked.last();
    emit changed();
    emit aimChanged();
}

void Selection::toggleMark(CombatantId who) {
    QList<CombatantId> marked = m_marked;
    if (!marked.removeOne(who))
        marked << who;
    const bool picked = m_picked;
    setMarked(marked);
    m_picked = picked;
}

void Selection::startAim(const Deed& action, bool retargets) {
    m_aim = Aim{action, retargets};
    emit aimChanged();
}

void Selection::aimAt(CombatantId who) {
    if (m_aim && std::exchange(m_aim->over, who) != who)
        emit aimChanged();
}

void Selection::endAim() {
    if (std::exchange(m_aim, std::nullopt))
        emit aimChanged();
}

} // namespace parma::ui

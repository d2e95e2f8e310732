#pragma once

#include "referee/session.h"

#include <QPoint>

namespace parma::ui {

/// The name of its spell or weapon.
QString label(const Deed& deed);
/// Those whom it would strike: for a blow, any guard.
QList<CombatantId> targetsOf(const Fight& fight, const Deed& deed);
using parma::label;

/// How far an arrow key has to go, favouring what is straight ahead; INT_MAX for what is not ahead.
int distanceAhead(QPoint offset, QPoint direction);

/// What the storyguide is pointing at. None of it is stored or undone.
class Selection : public QObject {
    Q_OBJECT

public:
    /// A spell or a weapon on its way to a target, by mouse or by keyboard.
    struct Aim {
        Deed action;            ///< with no target yet
        bool retargets = false; ///< it is the latest spell, to be sent elsewhere
        CombatantId over = CombatantId::None;
    };

    explicit Selection(Session& session);

    /// The caster, and the subject of the Combatant menu. Null for "from outside".
    const Combatant* chosen() const { return m_session.fight().find(m_chosen); }
    CombatantId chosenId() const { return m_chosen; }
    /// The subject of the charts: the latest magus or bearer of shells to be chosen or struck.
    const Combatant* watched() const { return m_session.fight().find(m_watched); }
    /// The latest to be aimed at or marked.
    const Combatant* target() const { return m_session.fight().find(m_target); }
    /// Cards that a spell dropped on any one of them strikes together.
    const QList<CombatantId>& marked() const { return m_marked; }
    /// Those marked, after any card of their own side and sort that was clicked just before.
    /// That one is not a target, since a click is also how a caster is chosen.
    QList<CombatantId> gathered() const;
    const std::optional<Aim>& aim() const { return m_aim; }
    /// With the targets that a drop would now give it.
    std::optional<Deed> aimedAction() const;

    void choose(CombatantId who);
    /// Chooses by a click on his card.
    void pick(CombatantId who);
    void watch(CombatantId who);
    void setTarget(CombatantId who);
    void setMarked(const QList<CombatantId>& marked);
    void toggleMark(CombatantId who);
    void startAim(const Deed& action, bool retargets = false);
    void aimAt(CombatantId who);
    void endAim();

signals:
    void changed();
    void picked(CombatantId who);
    void aimChanged();

private:
    void followFight();

    Session& m_session;
    CombatantId m_chosen = CombatantId::None;
    bool m_picked = false; ///< the chosen one was clicked, and nothing has happened since
    CombatantId m_watched = CombatantId::None;
    CombatantId m_target = CombatantId::None;
    CombatantId m_turn = CombatantId::None;
    int m_round = 0;
    QList<CombatantId> m_marked;
    std::optional<Aim> m_aim;
};

} // namespace parma::ui

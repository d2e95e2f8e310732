#pragma once

#include "play/tables.h"
#include "rehearsal/appraiser.h"

#include <QSet>

#include <vector>

namespace parma {

/// Simple play: the most expected harm, to one foe at a time. It knows no rule: it asks the rules
/// what is allowed, and the Appraiser what that is worth. Each thread has its own.
class Tactician {
public:
    Tactician(const Fight& opening, const Ruleset& rules);

    /// A new run begins, and nobody has picked a foe.
    void forgetFoes();
    /// What he does with his turn; null for nothing. It holds until the next call.
    const Action* choose(const Fight& fight, CombatantId who, Dice& dice);

    /// From now on anyone may have a guard.
    void expectGuards() { m_anyMayBeGuarded = true; }
    Appraiser& appraiser() { return m_appraiser; }
    /// These aim it as he would, with his vis and his copies. False if he cannot use it on that
    /// one.
    bool aim(const Fight& fight, const Combatant& self, Attack& attack, const Combatant& foe) const;
    bool aim(const Fight& fight, const Combatant& self, SpellAction& action,
             const Combatant& foe) const;

private:
    struct Mind {
        QList<Action> arsenal; ///< aimed in place, so that a turn copies no spell
        qsizetype favourite = -1;
        int range = 0;              ///< the farthest from which he can fight
        std::vector<double> appeal; ///< of each combatant as a target; negative until it is needed
        CombatantId foe = CombatantId::None;
    };

    struct Choice {
        const Action* action = nullptr;
        double worth = 0;
    };

    Choice bestAgainst(const Fight& fight, const Combatant& self, Mind& mind, const Combatant& foe);
    /// Aims it, and returns its worth; 0 if he may not or will not use it.
    double appraise(const Fight& fight, const Combatant& self, Action& action, const Combatant& foe,
                    double toBeat);
    const Action* closeIn(const Fight& fight, const Combatant& self, const Combatant& foe);
    const Combatant* nearestFoe(const Fight& fight, const Combatant& self, Mind& mind);
    double appealOf(const Combatant& self, Mind& mind, qsizetype place);
    const Combatant* pickFoe(const Fight& fight, const Combatant& self, Mind& mind, Dice& dice);

    Fight m_opening;
    Appraiser m_appraiser;
    std::vector<Mind> m_minds; ///< in the order of the fight's list
    QSet<CombatantId> m_guarded;
    bool m_anyMayBeGuarded = false;
    Action m_move;
};

bool wantsToFlee(const Combatant& self);

} // namespace parma

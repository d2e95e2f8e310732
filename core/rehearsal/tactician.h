#pragma once

#include "play/tables.h"
#include "rehearsal/appraiser.h"

#include <QSet>

#include <vector>

namespace parma {

/// Chooses what everyone does in a rehearsal. It knows no rule: it asks the rules what is allowed,
/// and the Appraiser what that is worth. Each thread has its own.
class Tactician {
public:
    Tactician(const Fight& opening, const Ruleset& rules);

    /// A new run begins, and nobody has picked a foe.
    void forgetFoes();
    /// What he does with his turn; null for nothing. It holds until the next call.
    const Action* choose(const Fight& fight, CombatantId who, Dice& dice);

private:
    struct Mind {
        QList<Action> arsenal; ///< aimed in place, so that a turn copies no spell
        qsizetype favourite = -1;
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
    void aimAttack(const Fight& fight, const Combatant& self, Attack& attack,
                   const Combatant& foe) const;
    double appealOf(const Combatant& self, Mind& mind, qsizetype place);
    bool aim(const Fight& fight, const Combatant& self, SpellAction& action,
             const Combatant& foe) const;
    const Combatant* pickFoe(const Fight& fight, const Combatant& self, Mind& mind, Dice& dice);

    Fight m_opening;
    Appraiser m_appraiser;
    std::vector<Mind> m_minds;   ///< in the order of the fight's list
    QSet<CombatantId> m_guarded; ///< nobody takes up a guard in a rehearsal
    Action m_flight;
};

} // namespace parma

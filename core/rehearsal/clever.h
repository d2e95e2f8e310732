#pragma once

#include "play/command.h"
#include "rehearsal/tactician.h"
#include "rehearsal/yardstick.h"

namespace parma {

/// Clever play. It tries each of his means on each target, and takes whichever most changes the
/// balance: the share of someone's strength that is lost or gained, times the danger that he is. It
/// sees no die before it is rolled, and no hidden foe before he strikes.
class CleverTactician {
public:
    CleverTactician(const Fight& opening, Tactician& simple);

    struct Option {
        qsizetype means = -1;
        qsizetype target = 0;
        double worth = 0;
        double lands = 0;  ///< the chance that a spell takes effect
        double change = 0; ///< in the target's strength, if it does; for a blow, on average
        double shells = 0; ///< the part of the worth that is for felling them
        bool exerts = false;
        bool charges = false;
    };

    /// What costs him no turn comes first.
    struct Turn {
        std::optional<Guard> guard;
        std::optional<SetRebuilding> rebuilding;
        const Action* action = nullptr; ///< holds until the next call
    };
    Turn choose(const Fight& fight, CombatantId who, Dice& dice);
    /// Whom he now shields, if that should change.
    std::optional<Guard> guardFor(const Fight& fight, CombatantId who);

    /// The best use of each of his means, the best first.
    QList<Option> optionsOf(const Fight& fight, CombatantId who);
    const Action& actionOf(const Fight& fight, CombatantId who, const Option& option);
    /// A fast-cast defence, if it is worth its Fatigue.
    std::optional<SpellAction> answerTo(const Fight& fight, const SpellAction& threat,
                                        const Combatant& target);
    Yardstick& yardstick() { return m_yardstick; }

private:
    using Places = QVarLengthArray<qsizetype, 24>;
    /// Who is choosing, and among whom.
    struct Chooser {
        const Fight& fight;
        const Combatant& self;
        qsizetype place;
        Places foes;
        Places allies;
    };

    Chooser chooserOf(const Fight& fight, CombatantId who) const;
    QList<Action>& meansOf(qsizetype place);
    double dangerOf(const Fight& fight, qsizetype place);
    double costOfFatigue(const Fight& fight, qsizetype place);
    /// They may give no option for one that cannot be worth more than `toBeat`.
    Option bestUse(const Chooser& chooser, qsizetype means, double toBeat);
    Option bestBlow(const Chooser& chooser, qsizetype means, Attack& attack);
    Option bestSpell(const Chooser& chooser, qsizetype means, SpellAction& action, double toBeat);
    Option spellAt(const Chooser& chooser, qsizetype means, const SpellAction& action,
                   qsizetype target, double toBeat);
    /// Gives it all its targets, and returns what the others add to `first`.
    double spread(const Chooser& chooser, SpellAction& action, const Option& first);
    std::optional<Guard> guardFor(const Chooser& chooser);
    void weighRebuilding(const Chooser& chooser, const Option& best, Turn& turn);

    Tactician& m_simple;
    Appraiser& m_appraiser;
    Yardstick m_yardstick;
    std::vector<std::optional<QList<Action>>>
        m_means; ///< aimed in place, so that a turn copies no spell
    bool m_hasMagi = false;
};

} // namespace parma

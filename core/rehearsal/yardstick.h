#pragma once

#include "rehearsal/appraiser.h"
#include "rules/act.h"

#include <vector>

namespace parma {

/// What a spell does to someone's strength, found by playing it on a copy of him with the real
/// rules. Strength is the root of the harm that he deals over the harm that he takes, as in
/// Lanchester's square law, so a ward, a curse and a wound all have one measure and no spell needs
/// a rule here. Each answer follows from the opening and its arguments alone, whatever was asked
/// before.
class Yardstick {
public:
    /// The harm, as the Appraiser counts it, that takes all of someone's strength.
    static constexpr double fellingHarm = 4.5;

    Yardstick(const Fight& opening, Appraiser& appraiser);

    struct Kit {
        QList<Action>
            means; ///< weapons and harmful spells, and then all other spells that do something
        qsizetype harmful = 0;        ///< how many are of the first sort
        QList<SpellAction> mainstays; ///< his best harmful spells
        double danger = 0;            ///< the share of a foe that he fells in a turn
        double exposure = 0;          ///< to weapons, likewise
    };
    /// Combatants go by their places in the fight's list.
    const Kit& kitOf(qsizetype place);
    /// The share of his opening strength that `target` gains by it; below 0 if he loses.
    double changeBy(qsizetype caster, qsizetype means, const Combatant& target, qsizetype place);

private:
    /// As much of his present state as a spell's worth may hang on.
    struct State {
        QList<Effect> effects;
        std::optional<Grade> worstWound;
        bool bodyLost = false;

        bool operator==(const State&) const = default;
    };
    using Measured = QList<std::pair<State, double>>;

    QList<CombatantId> probesOf(qsizetype place) const;
    QList<SpellAction> spontaneousSpellsOf(const Combatant& magus,
                                           const QList<CombatantId>& probes);
    double bestHarm(const Fight& fight, CombatantId by, CombatantId at, bool withShells);
    double strengthOf(const Fight& fight, CombatantId who, const QList<CombatantId>& probes);
    double measure(qsizetype caster, qsizetype means, qsizetype place, const State& state);

    Fight m_opening; ///< with everyone free to act, and tied to nobody
    Appraiser& m_appraiser;
    std::vector<std::optional<Kit>> m_kits;
    std::vector<qsizetype> m_firstAlike;
    QHash<qint64, Measured> m_measured;
};

/// Fear, calm or control keeps him from attacking, though the rules only warn of it.
bool isCowed(const Combatant& combatant);

} // namespace parma

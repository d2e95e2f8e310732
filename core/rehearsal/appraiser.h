#pragma once

#include "odds/every_path.h"
#include "rules/act.h"

#include <QHash>

namespace parma {

/// Says how much harm an action can be expected to do, where a light wound or a level is 1. It runs
/// the rules' own stages on rough dice. What it remembers follows from figures alone, so its
/// answers never depend on what it was asked before.
class Appraiser {
public:
    explicit Appraiser(const Ruleset& rules) : m_rules(rules) {}

    struct Prospect {
        double flies = 0;
        double affects = 0;
        double shells = 0; ///< the worth of those that it fells or wears
    };

    const Ruleset& rules() const { return m_rules; }
    double harmIfAffected(const Fight& fight, const SpellAction& action, const Combatant& target);
    Prospect prospectOf(const Fight& fight, const SpellAction& action, const Combatant& target);
    double worthOf(const Fight& fight, const Attack& attack);
    /// One copy at one target. It may answer 0 for a spell that cannot be worth more than `toBeat`.
    double worthOf(const Fight& fight, const SpellAction& action, const Combatant& target,
                   double toBeat = 0);
    /// Whether casting it can cost Fatigue, if only by a botch.
    bool mayTire(const Fight& fight, const SpellAction& action) const;

private:
    enum class Asked { Blow, Damage, Contest, Aim };

    struct Figures {
        Asked asked = Asked::Blow;
        std::array<int, 4> values{};

        bool operator==(const Figures&) const = default;
        friend size_t qHash(const Figures& figures, size_t seed) {
            return qHashRange(figures.values.begin(), figures.values.end(),
                              seed + static_cast<size_t>(figures.asked));
        }
    };

    double remembered(const Figures& figures, const auto& workOut);
    /// The mean of `measure` over the rough dice.
    double meanOf(const auto& measure);

    double harmOfDamage(const Combatant& victim, int damage, std::optional<Art> form);

    Ruleset m_rules;
    EveryPath m_dice = EveryPath::rough();
    QHash<Figures, double> m_known;
};

} // namespace parma

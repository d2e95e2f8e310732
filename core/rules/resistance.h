#pragma once

#include "rules/defences.h"
#include "rules/parma.h"

#include <QFlags>

namespace parma {

/// A part of the game that only some rules of resistance have. Its commands are refused without it,
/// and the window keeps its controls out of sight.
enum class Feature {
    Shells = 1, ///< with their layouts, loans and rebuilding
    ResistanceRoll = 2,
    Envelopes = 4,
    MagicResistance = 8, ///< one figure, which a penetration must exceed
    SharedParma = 16,
    RaisingByHand = 32, ///< the sun leaves each Parma down until its magus raises it
    AegisOwner = 64,    ///< it matters which side the Aegis belongs to
};

/// How magic is resisted in a saga: by layers of shells, or by the book. A combatant keeps what
/// both need, so that a saga can change its rule. What is in play is therefore asked here.
class Resistance {
public:
    virtual ~Resistance() = default;

    bool has(Feature feature) const { return m_features.testFlag(feature); }
    virtual bool allows(SpellKind kind) const = 0;

    /// Called through defencesOf().
    virtual Defences defences(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                              const Combatant& target) const = 0;
    virtual const Shells& shellsOn(const Combatant& bearer) const = 0;
    /// Before it is known which Form will meet it. Nothing for someone who has none.
    virtual std::optional<MagicResistance> figureOf(const Fight& fight,
                                                    const Combatant& bearer) const = 0;
    /// Said of someone with nothing to resist with: "no shells".
    virtual QString bareText() const = 0;

    /// The shells that a magus keeps up, on anyone.
    virtual QList<ShellAddress> keptUpBy(const Fight& fight, CombatantId magus) const = 0;
    virtual bool mayRaiseParma(const Combatant& combatant) const = 0;

    /// Whom the Aegis hinders in casting.
    virtual bool isForeigner(const Fight& fight, const Combatant& combatant) const = 0;
    /// Whom it does not stop: neither their spells from outside, nor themselves if they have Might.
    virtual bool isLetIn(const Fight& fight, const Combatant& combatant) const = 0;

    /// Gives everyone the nearest thing to the defences that they had under the other rule.
    virtual void takeOver(Fight& fight, const Ruleset& rules) const = 0;

protected:
    explicit Resistance(QFlags<Feature> features) : m_features(features) {}

private:
    QFlags<Feature> m_features;
};

/// The only place where the setting is told apart.
const Resistance& resistanceUnder(ResistanceRule rule);

} // namespace parma

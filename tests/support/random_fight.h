#pragma once

#include "play/history.h"
#include "play/resolve.h"

namespace parma::test {

/// Seeded random sagas and commands, legal or not, for property tests.
class RandomFight {
public:
    explicit RandomFight(quint64 seed) : m_engine(seed), m_dice(seed) {}

    int between(int lowest, int highest);
    bool oneIn(int count) { return between(1, count) == 1; }
    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(between(0, static_cast<int>(last)));
    }

    Settings settings();
    Spell spell();
    Sheet sheet(const QString& name);
    /// A legal fight of `size` combatants, before its first round.
    Saga saga(int size = 5);
    SpellAction spellAction(const Fight& fight);
    Action action(const Fight& fight);
    /// Any command there is. Many are refused.
    Command command(const Saga& saga);
    /// Random decisions; the dice are left to be rolled.
    Script script();

    /// Resolves a command with random dice and decisions. Empty if it is refused.
    std::optional<Resolution> tryCommand(const Saga& saga, const Command& command);
    /// Adds `count` steps.
    void play(History& history, int count);

private:
    CombatantId anyone(const Fight& fight);
    Date date();
    Command shellCommand(const Fight& fight);
    Command combatantCommand(const Saga& saga);
    Command turnCommand(const Fight& fight);
    Command sagaCommand(const Saga& saga);

    std::mt19937_64 m_engine;
    Dice m_dice;
};

/// The first limit that the saga breaks; empty if it breaks none. It restates the limits, so as
/// not to check the rules against themselves.
QString brokenLimit(const Saga& saga);

} // namespace parma::test

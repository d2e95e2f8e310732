#pragma once

#include "play/history.h"
#include "play/resolve.h"

namespace parma::test {

/// Seeded random sagas and commands, legal or not, for property tests.
class RandomFight {
public:
    explicit RandomFight(quint64 seed) : m_engine(seed), m_dice(seed) {}

    int between(int lowest, int highest);
    int below(qsizetype count) { return between(0, static_cast<int>(count) - 1); }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(between(0, static_cast<int>(last)));
    }

    Settings settings();
    Spell spell();
    Weapon weapon(const QString& name);
    Sheet sheet(const QString& name);
    /// A legal fight of `size` combatants, before its first round.
    Saga saga(int size = 5);
    SpellAction spellAction(const Fight& fight);
    Attack attack(const Fight& fight);
    Action action(const Fight& fight);
    /// Any command there is. Many are refused.
    Command command(const Saga& saga);
    /// Random decisions; the dice are left to be rolled.
    Script script();

    /// Resolves a command with random dice, decisions and Confidence. Empty if it is refused.
    std::optional<Resolution> tryCommand(const Saga& saga, const Command& command);
    /// Adds `count` steps.
    void play(History& history, int count);

private:
    CombatantId anyone(const Fight& fight);
    Date date();
    // random_melee.cpp
    void arm(Sheet& sheet);
    Fighter fighter(const Fight& fight);
    Group group(const Fight& fight);
    Command meleeCommand(const Fight& fight);
    Command harmCommand(const Fight& fight);

    // random_magic.cpp
    Effect effect();
    void elaborate(Spell& spell);
    void gift(Sheet& sheet);
    void elaborate(SpellAction& action, const Fight& fight);
    DuelAttack duelAttack(const Fight& fight);
    Command duelCommand(const Fight& fight);
    Command magicCommand(const Fight& fight);
    /// The same step with Confidence spent on one of its rolls, if the rules allow that.
    std::optional<Resolution> withConfidence(const Saga& saga, const Step& step);

    Command shellCommand(const Fight& fight);
    Command combatantCommand(const Saga& saga);
    Muster muster(const Saga& saga);
    Command turnCommand(const Fight& fight);
    Command sagaCommand(const Saga& saga);

    std::mt19937_64 m_engine;
    Dice m_dice;
};

} // namespace parma::test

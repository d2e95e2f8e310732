#pragma once

#include "rehearsal/run.h"
#include "rehearsal/tally.h"
#include "rules/turn_loop.h"

namespace parma {

/// Plays runs straight through the rules, with no steps and no words, and counts what happens.
/// Each thread has its own.
class QuickField : private Field, private Table, private Witness {
public:
    QuickField(const Encounter& encounter, const RehearsalPlan& plan);

    /// Plays that run and counts it. If `stop` is set, the tally is spoilt.
    void run(int index, const std::atomic<bool>& stop);
    /// As the latest run left it.
    const Fight& fight() const override { return m_fight; }
    /// All that it has counted since it was last asked.
    Tally takeTally();

private:
    void play(const Action& action) override;
    void play(const Check& check) override;
    void play(const BreakFree& command) override;
    void play(const Guard& command) override { setGuard(m_fight, command.by, command.on); }
    void play(const SetRebuilding& command) override {
        m_fight.edit(command.by).status.paused = !command.active;
    }
    void play(const RollInitiative& command) override;
    void play(NextTurn command) override;
    bool mayConcentrate() const override { return m_tied; }

    void repeated(const QList<Repetition>& /*effects*/, const Aftermath& /*aftermath*/) override {
        countShells();
    }

    int stressDie(const Roll& roll) override;
    int botchZeros(const Roll& roll) override;
    ZeroChoice onZero(const ZeroQuestion& /*question*/) override { return {}; }
    MarginUse onMargin(const MarginQuestion& /*question*/) override { return MarginUse::Carry; }

    void countHarm(const Attack& attack, const AttackResult& result);
    void countHarm(const SpellAction& action, const SpellResult& result);
    ShellTally& shellsThisRound(qsizetype bearer);
    void countShells();
    void countEnd(int index, const RunEnd& end);

    Encounter m_encounter;
    RehearsalPlan m_plan;
    Ruleset m_rules;
    Tacticians m_tacticians;
    std::vector<qsizetype> m_bearers; ///< of shells, by their place in the list
    Tally m_tally;

    // The run in hand.
    Fight m_fight;
    Dice m_dice{0};
    std::optional<qsizetype> m_place; ///< of the present turn in the order
    bool m_tied = true; ///< there may be a group, a hold, a duel or a spell that is kept up
    std::vector<qsizetype> m_withParma; ///< those whose Parma has not been down yet
};

} // namespace parma

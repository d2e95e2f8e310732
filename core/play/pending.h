#pragma once

#include "play/resolve.h"

namespace parma {

/// A command and its answers so far. It is resolved from the start each time, so it can wait
/// through any other step, and questions need no nested event loop.
class PendingAction {
public:
    /// An open question, or the finished step.
    using Progress = std::variant<Question, Resolution>;

    explicit PendingAction(Command command, Answers known = {});

    const Command& command() const { return m_state.command; }
    const Unfinished& state() const { return m_state; }
    /// Changes the command, and keeps the answers for whichever questions remain.
    void revise(const Command& command) { m_state.command = command; }
    /// The answers that the latest advance() used, in order.
    const QList<Answer>& answered() const { return m_answered; }

    /// Goes as far as it can, rolling for those who asked for that. Throws a Refusal.
    Progress advance(const Saga& saga, Dice& dice);
    void answer(const Question& question, const Reply& reply);
    /// Has the next advance() roll these, with their re-rolls and botch dice.
    void delegate(const QList<Roll>& rolls);
    /// Has the next advance() roll every die, up to the next decision.
    void delegateAll();
    /// Has the dice of those who roll their own asked for afresh, or with `everyones` all the dice.
    void setDiceAside(const Fight& fight, bool everyones);
    /// Ends that. Each roll that has had no new die since gets its old ones back.
    void bringDiceBack();
    /// Every question that it has yet to ask, if each die were middling and each choice the
    /// plainest.
    QList<Question> questionsAhead(const Saga& saga) const;
    /// Takes back the latest thing that the storyguide answered. False if there is none.
    bool back();
    /// Fixes what belongs to the moment when the action began, before another one interrupts it.
    void suspend(const Fight& fight);

private:
    bool isDelegated(const Roll& roll) const;

    Unfinished m_state;
    QList<Answer> m_answered;
    QList<Roll> m_delegated;
    bool m_delegatedAll = false;
    Answers m_aside;
    bool m_asksEveryone = false;
    int m_gestures = 0;
};

} // namespace parma

#pragma once

#include "play/history.h"
#include "play/resolve.h"

namespace parma {

/// A command and its answers so far. It is resolved from the start each time, so it can wait
/// through any other step, and questions need no nested event loop.
class PendingAction {
public:
    /// An open question, or the finished step.
    using Progress = std::variant<Question, Resolution>;

    explicit PendingAction(Command command) : m_command(std::move(command)) {}
    /// Plays the latest spell again as `changed`, with the same dice, in place of the original.
    static PendingAction amending(const History& history, SpellAction changed);

    const Command& command() const { return m_command; }
    /// Changes the command, and keeps the answers for whichever questions remain.
    void revise(Command command) { m_command = std::move(command); }
    bool amends() const { return m_amends; }
    /// The answers that the latest advance() used, in order.
    const QList<Answer>& answered() const { return m_answered; }

    /// Goes as far as it can, rolling for those who asked for that. Throws a Refusal.
    Progress advance(const History& history, Dice& dice);

    void answer(const Question& question, const Reply& reply);
    /// Has the next advance() roll these, with their re-rolls and botch dice.
    void delegate(const QList<Roll>& rolls);
    /// Has the next advance() roll every die, up to the next decision.
    void delegateAll();
    /// Takes back the latest thing that the storyguide answered. False if there is none.
    bool back();
    /// Fixes what belongs to the moment when the action began, before another one interrupts it.
    void suspend(const Fight& fight);

private:
    class AskingTable;

    struct Given {
        Answer answer;
        int gesture = 0; ///< answers given together are taken back together; 0 never is
    };

    Command m_command;
    bool m_amends = false;
    QList<Given> m_given;
    QList<Answer> m_answered;
    QList<Roll> m_delegated;
    bool m_delegatedAll = false;
    int m_gestures = 0;
};

/// The spell in the latest step, which the storyguide may still overrule.
const SpellAction* latestSpell(const History& history);

} // namespace parma

#pragma once

#include "desk/session.h"
#include "play/pending.h"

namespace parma::ui {

/// Carries commands to the session, and keeps those that wait for an answer. They form a stack,
/// so a fast-cast spell is resolved before the one that it interrupts.
class Referee : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Options,  ///< a spell has been dropped, and not yet sent on its way
        Question, ///< a die or a decision is wanted
        Held,     ///< interrupted, or overtaken by a change
    };

    struct Waiting {
        PendingAction action;
        Phase phase = Phase::Options;
        Question question;
    };

    explicit Referee(Session& session);

    void seedDice(quint64 seed) { m_dice = Dice(seed); }
    const Waiting* waiting() const { return m_stack.isEmpty() ? nullptr : &m_stack.last(); }
    /// The spell that waits, unless it is held.
    const SpellAction* spellUnderWay() const;
    /// Whether a spell dropped now would interrupt another.
    bool wouldInterrupt() const;

    /// False if the rules refuse it.
    bool perform(const Command& command);
    /// The same, with every die rolled by the program.
    bool performRolled(const Command& command);
    /// Plays the latest spell again as `changed`, with the same dice.
    void amend(const SpellAction& changed);

    void propose(const SpellAction& action);
    /// Changes the options of the spell proposed.
    void revise(const SpellAction& action);
    /// Goes on from the options, or from a hold.
    void proceed();
    void answer(const QList<Reply>& replies);
    /// Rolls the die asked for. With `pair`, the spell's die brings the target's with it.
    void roll(bool pair);
    void rollAll();
    void back();
    void hold();
    void cancel();

signals:
    void changed();
    void revised();
    void refused(const QString& reason);

private:
    bool begin(PendingAction action);
    /// False if the rules refuse it.
    bool advance();
    void reconsider();

    Session& m_session;
    Dice m_dice;
    QList<Waiting> m_stack;
};

} // namespace parma::ui

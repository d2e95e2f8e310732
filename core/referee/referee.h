#pragma once

#include "play/pending.h"
#include "referee/session.h"
#include "referee/typed_dice.h"

namespace parma {

/// The one door by which commands reach the session, from the window or from a scenario. It keeps
/// those that wait for an answer. They form a stack, so a fast-cast spell is resolved before the
/// one that it interrupts.
class Referee : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Options,  ///< a spell or a blow has been dropped, and not yet sent on its way
        Question, ///< a die or a decision is wanted
        Held,     ///< interrupted, or overtaken by a change
    };

    struct Waiting {
        PendingAction action;
        Phase phase = Phase::Options;
        Question question;
        bool begun = true; ///< it has got past its options
    };

    /// Stays the same for as long as one action waits, so that no answer goes to the next.
    struct Moment {
        qsizetype depth = 0;
        qsizetype steps = 0;

        bool operator==(const Moment&) const = default;
    };

    explicit Referee(Session& session);

    void seedDice(quint64 seed) { m_dice = Dice(seed); }
    const Waiting* waiting() const { return m_stack.isEmpty() ? nullptr : &m_stack.last(); }
    /// What waits beneath that, or null.
    const Waiting* interrupted() const {
        return m_stack.size() < 2 ? nullptr : &m_stack[m_stack.size() - 2];
    }
    Moment moment() const { return {m_stack.size(), m_session.history().line().size()}; }
    /// The spell that waits, unless it is held.
    const SpellAction* spellUnderWay() const;
    /// The spell or the attack that waits, likewise.
    std::optional<Deed> deedUnderWay() const;
    /// The die that is being asked for, or null.
    const DieQuestion* dieAsked() const;
    /// The question that is asked, and with a die for initiative all the others that are wanted.
    QList<Question> openQuestions() const;
    /// Whether a spell dropped now would interrupt another.
    bool wouldInterrupt() const;
    /// The spell that is held for an answer, or null.
    const SpellAction* spellHeld() const;

    /// False if the rules refuse it.
    bool perform(const Command& command);
    /// The same, with every die rolled by the program.
    bool performRolled(const Command& command);
    /// With all its dice and decisions from `table`, so that nothing waits. Throws a Refusal, and
    /// lets through whatever the table throws.
    Resolution performWith(const Command& command, FaceTable& table);
    /// False if the rules refuse it.
    bool propose(const Deed& deed);
    /// Changes the options of the spell or the attack proposed.
    void revise(const Command& command);
    /// Goes on from the options, or from a hold.
    void proceed();
    /// Goes on with these dice and totals. From the options they take the place of any old ones,
    /// and with `forEveryone` stand for those that the program would roll too. Returns what to say
    /// of any that were not used.
    [[nodiscard]] QString type(const QString& typed, bool forEveryone = false);
    /// What `type` would make of them.
    DiceReading reading(const QString& typed, bool forEveryone = false) const;
    void answer(const QList<Reply>& replies);
    /// Answers any of the open questions. With no reply its die is rolled, and the face returned.
    Reply answerOpen(const Question& question, const std::optional<Reply>& reply);
    /// Rolls the die asked for. With `pair`, the spell's die brings the target's with it.
    void roll(bool pair);
    void rollAll();
    void back();
    void hold();
    void cancel();

    /// Plays the latest spell or blow again as `changed`, with the same dice.
    void overrule(const Command& changed);
    /// Plays the latest step again, with a Confidence point spent on that roll.
    void spendConfidence(const Subject& roll);
    /// Rewinds the table to a step in the line. Unless it is struck out, whatever she does next
    /// takes its place or goes before it, and all the later steps are then played again.
    void correct(int position, Amendment amendment);
    enum class Correcting { No, AwaitsStep, Replays, Blocked, Review };
    Correcting correcting() const { return m_correcting; }
    /// The correction is of the latest step, which everyone is still watching.
    bool overrules() const { return m_overruling; }
    /// Why the step that blocks the correction has become impossible.
    const QString& obstacle() const { return m_obstacle; }
    /// For the step that blocks it.
    void dropBlocked();
    void changeBlocked();
    /// Plays the step under correction with dice that are asked for afresh.
    void withOtherDice();
    void endCorrection(bool accept);

signals:
    void changed();
    void revised();
    /// A question other than the one that is asked has its answer.
    void answeredAhead();
    void refused(const QString& reason);

private:
    bool begin(const Command& command, bool rolled);
    /// False if the rules refuse it.
    bool advance();
    void reconsider();
    void restoreWaiting();
    void publish();
    QList<Unfinished> unfinished() const;

    // referee_correcting.cpp
    /// With its old dice, if it stands in for an old step. Throws a Refusal if a correction allows
    /// none now.
    PendingAction pending(const Command& command);
    void offerStep();
    void reopenLatest();
    void takeIntoCorrection(const Step& step);
    void replayLaterSteps();

    Session& m_session;
    Dice m_dice;
    QList<Waiting> m_stack;
    Correcting m_correcting = Correcting::No;
    bool m_overruling = false; ///< a correction of the latest step, which needs no review
    QString m_obstacle;
    QList<Waiting> m_shelved; ///< what waited when the correction began
};

} // namespace parma

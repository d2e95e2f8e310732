#pragma once

#include "play/history.h"
#include "play/intent.h"
#include "play/resolve.h"

#include <QCoreApplication>

namespace parma {

enum class Amendment { Correct, StrikeOut, Insert };

/// An earlier step being changed, and all after it played again. Whoever drives it resolves each
/// next step on `draft()`, and asks for any die that is not among its answers.
class Correction {
    Q_DECLARE_TR_FUNCTIONS(parma::Correction)

public:
    /// `position` is in the history's line. An inserted step goes before it.
    Correction(const History& history, int position, Amendment amendment);

    Amendment amendment() const { return m_amendment; }
    /// The step that is corrected, struck out, or given one before it.
    const Step& subject() const { return m_original[m_position]; }
    /// The corrected line, as far as it has got.
    const History& draft() const { return m_draft; }

    bool finished() const { return m_next == m_original.size(); }
    bool awaitsInsertion() const { return m_inserting; }
    /// The old step whose turn it is, and its position in the old line.
    const Step& next() const { return m_original[m_next]; }
    int nextPosition() const { return m_next; }
    /// What it meant, as things now stand. Throws a Refusal.
    Command nextCommand() const;
    /// Its dice and decisions, for whoever `command` now has roll them.
    Answers answersFor(const Command& command) const;
    /// Gives newcomers ids that no later step uses for anyone else.
    Command withFreeIds(Command command) const;

    /// Takes this in place of next(), or as the inserted step. `byHand` marks it in the chronicle.
    void take(Step step, bool byHand = false);
    /// Leaves only a line in the chronicle in place of next().
    void drop();

    /// Once finished: what will differ, in sentences.
    QStringList differences() const;
    /// Once finished: the one step that makes the whole correction.
    Step result() const;

private:
    void beginAsBefore();
    void keepUntouched();
    void pairShells(const Saga& wasBefore, const Saga& nowBefore);

    QList<Step> m_original;
    Saga m_end; ///< as the old line leaves it
    int m_position;
    Amendment m_amendment;
    History m_draft;
    Saga m_was; ///< as it stood before next() in the old line
    int m_next;
    bool m_inserting;
    int m_oldEnd = 0; ///< past the last step that was played again, in each line
    int m_newEnd = 0;
    ShellTwins m_twins;
    QStringList m_retold;
};

/// A step from format 1 kept only a list of faces. This finds what each was for, by playing it
/// again on the saga `before` it, and its penetration with them.
Step withAnswers(Step step, const Saga& before);

} // namespace parma

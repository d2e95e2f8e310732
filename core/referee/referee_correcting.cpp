#include "referee/referee.h"

#include "model/refusal.h"
#include "play/offers.h"
#include "play/past.h"

namespace parma {

void Referee::correct(int position, Amendment amendment) {
    if (m_correcting != Correcting::No) {
        emit refused(tr("Accept or cancel the correction that is under way first."));
        return;
    }
    m_shelved = std::exchange(m_stack, {});
    m_session.beginCorrection(position, amendment);
    if (amendment == Amendment::StrikeOut)
        replayLaterSteps();
    else
        offerStep();
}

void Referee::reopenLatest() {
    m_shelved = std::exchange(m_stack, {});
    m_session.beginCorrection(static_cast<int>(m_session.history().line().size()) - 1,
                              Amendment::Correct);
    m_correcting = Correcting::AwaitsStep;
    m_overruling = true;
}

void Referee::spendConfidence(const Subject& roll) {
    if (m_correcting != Correcting::No ||
        !rollsOpenToConfidence(m_session.history()).contains(roll))
        return;
    reopenLatest();
    const Command command = m_session.correction()->next().command;
    m_stack << Waiting{
        PendingAction(command, withConfidenceOn(m_session.correction()->answersFor(command), roll)),
        Phase::Question};
    if (!advance())
        endCorrection(false);
    else if (m_session.correction())
        m_session.showDraft();
    publish();
}

void Referee::overrule(const Command& changed) {
    if (m_correcting != Correcting::No ||
        !(latestSpell(m_session.history()) || latestBlow(m_session.history()))) {
        emit refused(tr(
            "The latest step is not a spell or a blow. Pick it in the chronicle, and correct it."));
        return;
    }
    reopenLatest();
    if (!perform(changed))
        endCorrection(false);
    else if (m_session.correction())
        m_session.showDraft();
}

PendingAction Referee::pending(const Command& command) {
    const Correction* correction = m_session.correction();
    if (!correction)
        return PendingAction(command);
    if (m_correcting != Correcting::AwaitsStep)
        throw Refusal{tr("Accept or cancel the correction that is under way first.")};
    return PendingAction(correction->withFreeIds(command), correction->answersFor(command));
}

/// A spell or an attack comes back with its options open, since most corrections are of one of its
/// figures.
void Referee::offerStep() {
    const Correction& correction = *m_session.correction();
    m_correcting = Correcting::AwaitsStep;
    m_stack.clear();
    const Command& command = correction.next().command;
    if (!correction.awaitsInsertion() && roleOf(command) == Role::Deed)
        m_stack << Waiting{.action = pending(command), .begun = false};
    m_session.showDraft();
}

void Referee::withOtherDice() {
    if (m_correcting != Correcting::AwaitsStep || m_session.correction()->awaitsInsertion())
        return;
    m_stack = {Waiting{PendingAction(waiting() ? waiting()->action.command()
                                               : m_session.correction()->next().command),
                       Phase::Question}};
    if (!advance())
        m_stack.clear();
    publish();
}

void Referee::takeIntoCorrection(const Step& step) {
    m_stack.clear();
    m_session.correction()->take(step, m_correcting == Correcting::AwaitsStep && !m_overruling);
    if (m_overruling)
        endCorrection(true);
    else
        replayLaterSteps();
}

void Referee::replayLaterSteps() {
    Correction& correction = *m_session.correction();
    m_correcting = Correcting::Replays;
    try {
        while (!correction.finished() && !waiting()) {
            const Command command = correction.nextCommand();
            PendingAction action(command, correction.answersFor(command));
            const auto progress = action.advance(m_session.saga(), m_dice);
            if (const auto* question = std::get_if<Question>(&progress))
                m_stack << Waiting{action, Phase::Question, *question};
            else
                correction.take(std::get<Resolution>(progress).step);
        }
        if (correction.finished())
            m_correcting = Correcting::Review;
    } catch (const Refusal& refusal) {
        m_correcting = Correcting::Blocked;
        m_obstacle = refusal.reason;
    }
    m_session.showDraft();
}

void Referee::dropBlocked() {
    if (m_correcting != Correcting::Blocked)
        return;
    m_session.correction()->drop();
    replayLaterSteps();
}

void Referee::changeBlocked() {
    if (m_correcting == Correcting::Blocked)
        offerStep();
}

void Referee::endCorrection(bool accept) {
    if (m_session.correction())
        m_session.endCorrection(accept && m_session.correction()->finished());
}

} // namespace parma

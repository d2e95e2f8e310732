#include "play/pending.h"

#include "model/refusal.h"

namespace parma {
namespace {

struct Unanswered {
    Question question;
};

} // namespace

PendingAction::PendingAction(Command command, Answers known)
    : m_state{std::move(command), std::move(known)} {
    for (const KeptAnswer& answer : std::as_const(m_state.answers))
        m_gestures = std::max(m_gestures, answer.gesture);
}

bool PendingAction::isDelegated(const Roll& roll) const {
    return m_delegatedAll || std::ranges::any_of(m_delegated, [&](const Roll& each) {
               return subjectOf(DieQuestion{each}) == subjectOf(DieQuestion{roll});
           });
}

PendingAction::Progress PendingAction::advance(const Saga& saga, Dice& dice) {
    RememberingTable table(m_state.answers, [&](const Question& question) -> Reply {
        const auto* die = std::get_if<DieQuestion>(&question);
        const Combatant* roller = die ? saga.fight().find(die->roll.by) : nullptr;
        // One who recovers at home has no card, so nobody is asked for his dice.
        const bool automatic = roller ? roller->status.rollForMe && !m_asksEveryone
                                      : std::holds_alternative<Convalesce>(m_state.command);
        if (!die || !(automatic || isDelegated(die->roll)))
            throw Unanswered{question};
        const int face = dice.roll();
        m_state.answers << KeptAnswer{subjectOf(question), face, automatic ? 0 : m_gestures};
        return face;
    });
    Progress progress;
    try {
        progress = resolve(saga, m_state.command, table);
    } catch (const Unanswered& open) {
        progress = open.question;
    }
    m_answered = table.answers();
    m_delegated.clear();
    m_delegatedAll = false;
    return progress;
}

QList<Question> PendingAction::questionsAhead(const Saga& saga) const {
    QList<Question> ahead;
    RememberingTable table(m_state.answers, [&](const Question& question) {
        ahead << question;
        return std::array<Reply, 3>{dieFaces / 2, ZeroChoice{}, MarginUse::Carry}[question.index()];
    });
    try {
        resolve(saga, m_state.command, table);
    } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): it will ask no more than these
    }
    return ahead;
}

void PendingAction::answer(const Question& question, const Reply& reply) {
    m_state.answers << KeptAnswer{subjectOf(question), reply, ++m_gestures};
}

void PendingAction::delegate(const QList<Roll>& rolls) {
    m_delegated = rolls;
    ++m_gestures;
}

void PendingAction::delegateAll() {
    m_delegatedAll = true;
    ++m_gestures;
}

void PendingAction::setDiceAside(const Fight& fight, bool everyones) {
    m_asksEveryone = everyones;
    for (const KeptAnswer& answer : std::exchange(m_state.answers, {})) {
        const Combatant* roller = fight.find(answer.subject.by);
        const bool isTyped = everyones || !roller || !roller->status.rollForMe;
        (isTyped && answer.subject.asked == Asked::Die ? m_aside : m_state.answers) << answer;
    }
}

void PendingAction::bringDiceBack() {
    m_asksEveryone = false;
    m_aside.removeIf([&](const KeptAnswer& old) {
        return std::ranges::count(m_state.answers, old.subject, &KeptAnswer::subject) > 0;
    });
    m_state.answers << std::exchange(m_aside, {});
}

bool PendingAction::back() {
    if (m_gestures == 0)
        return false;
    m_state.answers.removeIf([&](const KeptAnswer& given) { return given.gesture == m_gestures; });
    --m_gestures;
    return true;
}

void PendingAction::suspend(const Fight& fight) {
    auto* action = std::get_if<SpellAction>(&m_state.command);
    if (action && action->delivery == Delivery::Cast && fight.find(action->by))
        action->penalty = actionPenalty(fight, *action);
}

} // namespace parma

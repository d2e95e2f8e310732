#include "play/pending.h"

#include "model/overloaded.h"
#include "model/refusal.h"
#include "model/text.h"

#include <map>

namespace parma {
namespace {

/// Answers are matched by what they answer, not by position: an interruption or a changed
/// target can add or remove questions without shifting the other dice.
using Subject = std::tuple<size_t, Purpose, int, bool>;

Subject subjectOf(const Question& question) {
    const size_t kind = question.index();
    return std::visit(
        Overloaded{
            [&](const DieQuestion& die) {
                return Subject{kind, die.roll.purpose, die.roll.envelope ? 1 : 0, die.botchDie > 0};
            },
            [&](const ZeroQuestion& zero) {
                return Subject{kind, {}, 0, zero.envelope};
            },
            [&](const MarginQuestion& margin) {
                return Subject{kind, {}, static_cast<int>(margin.winner), false};
            }},
        question);
}

struct Unanswered {
    Question question;
};

Saga sagaBeforeLatestSpell(const History& history) {
    if (!latestSpell(history))
        throw Refusal{tr("Only the latest step can be overruled, and it is not a spell.")};
    return history.sagaAfter(history.originalOf(history.inForce() - 1));
}

} // namespace

class PendingAction::AskingTable : public FaceTable {
public:
    AskingTable(PendingAction& action, const Fight& fight, Dice& dice)
        : m_action(action), m_fight(fight), m_dice(dice) {
        for (const Given& given : std::as_const(action.m_given))
            m_unused[subjectOf(given.answer.question)] << given.answer.reply;
    }

protected:
    Reply replyTo(const Question& question) override {
        if (QList<Reply>& replies = m_unused[subjectOf(question)]; !replies.isEmpty())
            return replies.takeFirst();
        const auto* die = std::get_if<DieQuestion>(&question);
        if (!die)
            throw Unanswered{question};
        const Combatant* roller = m_fight.find(die->roll.by);
        const bool automatic = roller && roller->status.rollForMe;
        if (!automatic && !isDelegated(die->roll))
            throw Unanswered{question};
        const int face = m_dice.roll();
        m_action.m_given << Given{{question, face}, automatic ? 0 : m_action.m_gestures};
        return face;
    }

private:
    bool isDelegated(const Roll& roll) const {
        return m_action.m_delegatedAll ||
               std::ranges::any_of(m_action.m_delegated, [&](const Roll& each) {
                   return each.purpose == roll.purpose && each.by == roll.by;
               });
    }

    PendingAction& m_action;
    const Fight& m_fight;
    Dice& m_dice;
    std::map<Subject, QList<Reply>> m_unused;
};

PendingAction PendingAction::amending(const History& history, SpellAction changed) {
    const Saga before = sagaBeforeLatestSpell(history);
    Dice spare;
    ScriptedTable replay(history.toUndo()->script, spare);
    try {
        resolve(before, history.toUndo()->command, replay);
    } catch (const OutOfDice&) {
        // A rule has been corrected since the spell was stored. The missing dice are asked for.
    }
    PendingAction action(std::move(changed));
    action.m_amends = true;
    for (const Answer& answer : replay.answers())
        action.m_given << Given{answer};
    return action;
}

PendingAction::Progress PendingAction::advance(const History& history, Dice& dice) {
    const Saga before = m_amends ? sagaBeforeLatestSpell(history) : history.saga();
    AskingTable table(*this, before.fight(), dice);
    Progress progress;
    try {
        progress = resolve(before, m_command, table);
    } catch (const Unanswered& open) {
        progress = open.question;
    }
    m_answered = table.answers();
    m_delegated.clear();
    m_delegatedAll = false;
    if (auto* done = std::get_if<Resolution>(&progress); done && m_amends) {
        Saga after = before;
        applyEvents(after, done->step.events);
        done->step.events = eventsBetween(history.saga(), after);
        done->step.amends = true;
        done->step.name = phrase(tr("Overrule %1"), done->step.name);
    }
    return progress;
}

void PendingAction::answer(const Question& question, const Reply& reply) {
    m_given << Given{{question, reply}, ++m_gestures};
}

void PendingAction::delegate(const QList<Roll>& rolls) {
    m_delegated = rolls;
    ++m_gestures;
}

void PendingAction::delegateAll() {
    m_delegatedAll = true;
    ++m_gestures;
}

bool PendingAction::back() {
    if (m_gestures == 0)
        return false;
    m_given.removeIf([&](const Given& given) { return given.gesture == m_gestures; });
    --m_gestures;
    return true;
}

void PendingAction::suspend(const Fight& fight) {
    auto* action = std::get_if<SpellAction>(&m_command);
    if (action && action->delivery == Delivery::Cast && fight.find(action->by))
        action->penalty = actionPenalty(fight, *action);
}

const SpellAction* latestSpell(const History& history) {
    const Step* step = history.toUndo();
    return step ? std::get_if<SpellAction>(&step->command) : nullptr;
}

} // namespace parma

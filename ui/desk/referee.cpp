#include "desk/referee.h"

#include "model/refusal.h"
#include "play/preview.h"
#include "rules/launch.h"

namespace parma::ui {
namespace {

bool isStillPossible(const Command& command, const Fight& fight) {
    const auto* action = std::get_if<SpellAction>(&command);
    const auto isHere = [&](CombatantId id) { return id == CombatantId::None || fight.find(id); };
    return !action || (isHere(action->by) && std::ranges::all_of(action->at, isHere));
}

} // namespace

Referee::Referee(Session& session) : m_session(session) {
    connect(&session, &Session::replaced, this, [this] { m_stack.clear(); });
    connect(&session, &Session::settling, this, &Referee::reconsider);
    connect(&session, &Session::changed, this, &Referee::changed);
}

const SpellAction* Referee::spellUnderWay() const {
    const Waiting* top = waiting();
    return top && top->phase != Phase::Held ? std::get_if<SpellAction>(&top->action.command())
                                            : nullptr;
}

bool Referee::wouldInterrupt() const {
    return std::ranges::any_of(m_stack, [](const Waiting& each) {
        return each.phase != Phase::Options &&
               std::holds_alternative<SpellAction>(each.action.command());
    });
}

bool Referee::perform(const Command& command) {
    return begin(PendingAction(command));
}

bool Referee::performRolled(const Command& command) {
    PendingAction action(command);
    action.delegateAll();
    return begin(action);
}

void Referee::amend(const SpellAction& changed) {
    try {
        begin(PendingAction::amending(m_session.history(), changed));
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason);
    }
}

bool Referee::begin(PendingAction action) {
    m_stack << Waiting{std::move(action), Phase::Question};
    const bool accepted = advance();
    if (!accepted)
        m_stack.removeLast();
    emit changed();
    return accepted;
}

void Referee::propose(const SpellAction& action) {
    try {
        if (!needsLevel(action))
            requireLegal(m_session.fight(), m_session.saga().settings, action);
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason);
        return;
    }
    if (waiting() && waiting()->phase == Phase::Options)
        m_stack.removeLast(); // she has thought better of that drop
    else
        hold();
    m_stack << Waiting{PendingAction(action)};
    emit changed();
}

void Referee::revise(const SpellAction& action) {
    if (!waiting() || waiting()->phase != Phase::Options)
        return;
    m_stack.last().action.revise(action);
    emit revised();
}

bool Referee::advance() {
    Waiting& top = m_stack.last();
    try {
        const auto progress = top.action.advance(m_session.history(), m_dice);
        if (const auto* question = std::get_if<Question>(&progress)) {
            top.phase = Phase::Question;
            top.question = *question;
        } else {
            m_stack.removeLast();
            m_session.commit(std::get<Resolution>(progress));
        }
        return true;
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason);
        return false;
    }
}

void Referee::proceed() {
    if (waiting() && advance())
        emit changed();
}

void Referee::answer(const QList<Reply>& replies) {
    const qsizetype depth = m_stack.size();
    for (const Reply& reply : replies) {
        const Waiting* top = waiting();
        if (!top || m_stack.size() != depth || top->phase != Phase::Question ||
            top->question.index() != reply.index())
            break;
        m_stack.last().action.answer(top->question, reply);
        advance();
    }
    emit changed();
}

void Referee::roll(bool pair) {
    const auto* die = waiting() ? std::get_if<DieQuestion>(&waiting()->question) : nullptr;
    if (!die)
        return;
    QList<Roll> rolls{die->roll};
    if (pair && die->roll.purpose == Purpose::SpellResistance)
        rolls << Roll{
            .purpose = Purpose::TargetResistance, .by = die->roll.against, .against = die->roll.by};
    m_stack.last().action.delegate(rolls);
    proceed();
}

void Referee::rollAll() {
    if (!waiting())
        return;
    m_stack.last().action.delegateAll();
    proceed();
}

void Referee::back() {
    if (!waiting() || waiting()->phase != Phase::Question)
        return;
    Waiting& top = m_stack.last();
    if (top.action.back()) {
        advance();
    } else if (spellUnderWay() && !top.action.amends()) {
        top.phase = Phase::Options;
    }
    emit changed();
}

void Referee::hold() {
    if (!waiting())
        return;
    m_stack.last().action.suspend(m_session.fight());
    m_stack.last().phase = Phase::Held;
    emit changed();
}

void Referee::cancel() {
    if (waiting())
        m_stack.removeLast();
    emit changed();
}

/// The fight has changed under whatever waits. Nothing is finished without the storyguide's word.
void Referee::reconsider() {
    m_stack.removeIf([&](const Waiting& each) {
        return each.action.amends() || !isStillPossible(each.action.command(), m_session.fight());
    });
    if (waiting() && waiting()->phase == Phase::Question) {
        Waiting& top = m_stack.last();
        try {
            const auto progress = top.action.advance(m_session.history(), m_dice);
            if (const auto* question = std::get_if<Question>(&progress))
                top.question = *question;
            else
                top.phase = Phase::Held;
        } catch (const Refusal&) {
            top.phase = Phase::Held; // resuming it will give the reason
        }
    }
}

} // namespace parma::ui

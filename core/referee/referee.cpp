#include "referee/referee.h"

#include "model/refusal.h"
#include "rules/launch.h"
#include "rules/repertoire.h"

namespace parma {
namespace {

bool isStillPossible(const Command& command, const Fight& fight) {
    if (roleOf(command) == Role::Duel)
        return fight.duel && fight.duel->victor == CombatantId::None;
    const auto* action = std::get_if<SpellAction>(&command);
    const auto isHere = [&](CombatantId id) { return id == CombatantId::None || fight.find(id); };
    if (const auto* attack = std::get_if<Attack>(&command))
        return std::ranges::all_of(std::array{attack->by, attack->at}, [&](const Fighter& each) {
            return fight.find(each.who) || fight.findGroup(each.group);
        });
    if (const auto* check = std::get_if<Check>(&command))
        return isHere(check->by);
    if (const auto* escape = std::get_if<BreakFree>(&command))
        return isHere(escape->by);
    if (const auto* initiative = std::get_if<RollInitiative>(&command))
        return !fight.combatants.isEmpty() && std::ranges::all_of(initiative->who, isHere);
    return !action || (isHere(action->by) && std::ranges::all_of(action->at, isHere));
}

} // namespace

Referee::Referee(Session& session) : m_session(session) {
    connect(&session, &Session::replaced, this, &Referee::restoreWaiting);
    connect(&session, &Session::settling, this, &Referee::reconsider);
    connect(&session, &Session::changed, this, &Referee::changed);
}

const SpellAction* Referee::spellUnderWay() const {
    const Waiting* top = waiting();
    return top && top->phase != Phase::Held ? std::get_if<SpellAction>(&top->action.command())
                                            : nullptr;
}

std::optional<Deed> Referee::deedUnderWay() const {
    if (const SpellAction* spell = spellUnderWay())
        return *spell;
    const auto* attack = waiting() && waiting()->phase != Phase::Held
                             ? std::get_if<Attack>(&waiting()->action.command())
                             : nullptr;
    return attack ? std::optional<Deed>(*attack) : std::nullopt;
}

const DieQuestion* Referee::dieAsked() const {
    const Waiting* top = waiting();
    return top && top->phase == Phase::Question ? std::get_if<DieQuestion>(&top->question)
                                                : nullptr;
}

QList<Question> Referee::openQuestions() const {
    if (!waiting() || waiting()->phase != Phase::Question)
        return {};
    if (subjectOf(waiting()->question).purpose != Purpose::Initiative)
        return {waiting()->question};
    QList<Question> open = waiting()->action.questionsAhead(m_session.saga());
    open.removeIf([&](const Question& each) {
        const Subject subject = subjectOf(each);
        return subject.purpose != Purpose::Initiative ||
               m_session.fight()[subject.by].status.rollForMe;
    });
    return open;
}

bool Referee::wouldInterrupt() const {
    return std::ranges::any_of(m_stack, [](const Waiting& each) {
        return (each.begun || each.phase == Phase::Held) &&
               roleOf(each.action.command()) == Role::Deed;
    });
}

const SpellAction* Referee::spellHeld() const {
    const auto held =
        std::ranges::find(m_stack.rbegin(), m_stack.rend(), Phase::Held, &Waiting::phase);
    return held == m_stack.rend() ? nullptr : std::get_if<SpellAction>(&held->action.command());
}

void Referee::restoreWaiting() {
    m_stack.clear();
    m_shelved.clear();
    m_correcting = Correcting::No;
    m_overruling = false;
    for (const Unfinished& each : m_session.kept().waiting())
        m_stack << Waiting{PendingAction(each.command, each.answers), Phase::Held};
    if (waiting())
        m_stack.last().phase = Phase::Question;
}

QList<Unfinished> Referee::unfinished() const {
    QList<Unfinished> begun;
    for (const Waiting& each : m_correcting == Correcting::No ? m_stack : m_shelved)
        if (each.begun)
            begun << each.action.state();
    return begun;
}

void Referee::publish() {
    m_session.setWaiting(unfinished(), true);
    emit changed();
}

bool Referee::perform(const Command& command) {
    return begin(command, false);
}

bool Referee::performRolled(const Command& command) {
    return begin(command, true);
}

Resolution Referee::performWith(const Command& command, FaceTable& table) {
    Resolution resolution = resolve(m_session.saga(), command, table);
    m_session.commit(resolution);
    return resolution;
}

bool Referee::begin(const Command& command, bool rolled) {
    try {
        if (std::holds_alternative<NextTurn>(command) && waiting() &&
            std::holds_alternative<RollInitiative>(waiting()->action.command()))
            throw Refusal{
                tr("There are no turns until initiative is rolled. Give its dice, or cancel it.")};
        m_stack << Waiting{pending(command), Phase::Question};
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason);
        return false;
    }
    if (rolled)
        m_stack.last().action.delegateAll();
    const bool accepted = advance();
    if (!accepted)
        m_stack.removeLast();
    publish();
    return accepted;
}

bool Referee::propose(const Deed& deed) {
    bool accepted = true;
    try {
        if (const auto* spell = std::get_if<SpellAction>(&deed); !spell || !needsLevel(*spell))
            std::visit(
                [&](const auto& each) {
                    requireLegal(m_session.fight(), m_session.saga().settings, each);
                },
                deed);
        const Waiting proposed{
            .action = std::visit([&](const auto& each) { return pending(each); }, deed),
            .begun = false};
        if (waiting() && waiting()->phase == Phase::Options)
            m_stack.removeLast(); // she has thought better of that drop
        else
            hold();
        m_stack << proposed;
    } catch (const Refusal& refusal) {
        accepted = false;
        emit refused(refusal.reason);
    }
    publish();
    return accepted;
}

void Referee::revise(const Command& command) {
    if (!waiting() || waiting()->phase != Phase::Options)
        return;
    m_stack.last().action.revise(command);
    emit revised();
}

bool Referee::advance() {
    Waiting& top = m_stack.last();
    try {
        const auto progress = top.action.advance(m_session.saga(), m_dice);
        if (const auto* question = std::get_if<Question>(&progress)) {
            top.phase = Phase::Question;
            top.question = *question;
            top.begun = true;
        } else if (m_correcting != Correcting::No) {
            takeIntoCorrection(std::get<Resolution>(progress).step);
        } else {
            m_stack.removeLast();
            if (const auto& done = std::get<Resolution>(progress); !isNoOp(done.step))
                m_session.commit(done);
        }
        return true;
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason);
        return false;
    }
}

void Referee::proceed() {
    if (!waiting())
        return;
    if (waiting()->phase == Phase::Held && !waiting()->begun)
        m_stack.last().phase = Phase::Options;
    else if (!advance())
        return;
    publish();
}

QString Referee::type(const QString& typed, bool forEveryone) {
    if (!waiting())
        return {};
    const Moment start = moment();
    const auto asked = [&] {
        return moment() == start && waiting()->phase == Phase::Question ? &waiting()->question
                                                                        : nullptr;
    };
    const auto give = [&] {
        return readDice(Fight(m_session.fight()), typed, asked,
                        [this](const Reply& reply) { answer({reply}); })
            .fault;
    };
    if (waiting()->phase != Phase::Options)
        return give();
    // A slip in the first number must not send the action on its way.
    if (const DiceReading tried = reading(typed, forEveryone);
        tried.understood.isEmpty() && !tried.fault.isEmpty())
        return tried.fault;
    m_stack.last().action.setDiceAside(m_session.fight(), forEveryone);
    proceed();
    const QString fault = give();
    if (moment() == start)
        m_stack.last().action.bringDiceBack();
    if (asked())
        proceed();
    return fault;
}

DiceReading Referee::reading(const QString& typed, bool forEveryone) const {
    if (!waiting() || typed.trimmed().isEmpty())
        return {};
    PendingAction action = waiting()->action;
    if (waiting()->phase == Phase::Options)
        action.setDiceAside(m_session.fight(), forEveryone);
    return tryDice(m_session.saga(), action, m_dice, typed);
}

void Referee::answer(const QList<Reply>& replies) {
    const Moment start = moment();
    for (const Reply& reply : replies) {
        const Waiting* top = waiting();
        if (!top || moment() != start || top->phase != Phase::Question ||
            !isReplyTo(top->question, reply))
            break;
        m_stack.last().action.answer(top->question, reply);
        advance();
    }
    publish();
}

Reply Referee::answerOpen(const Question& question, const std::optional<Reply>& reply) {
    const Reply given = reply ? *reply : m_dice.roll();
    if (subjectOf(question) == subjectOf(waiting()->question)) {
        answer({given});
    } else {
        m_stack.last().action.answer(question, given);
        m_session.setWaiting(unfinished(), true);
        emit answeredAhead();
    }
    return given;
}

void Referee::roll(bool pair) {
    const DieQuestion* die = dieAsked();
    if (!die)
        return;
    QList<Roll> rolls{die->roll};
    if (pair && die->roll.purpose == Purpose::SpellResistance)
        rolls << Roll{.purpose = Purpose::TargetResistance,
                      .by = die->roll.against,
                      .against = die->roll.by,
                      .copy = die->roll.copy};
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
    } else if (deedUnderWay() && m_correcting != Correcting::Replays && !m_overruling) {
        top.phase = Phase::Options;
    }
    publish();
}

void Referee::hold() {
    if (!waiting())
        return;
    m_stack.last().action.suspend(m_session.fight());
    m_stack.last().phase = Phase::Held;
    publish();
}

void Referee::cancel() {
    if (m_correcting != Correcting::No)
        endCorrection(false);
    else if (waiting())
        m_stack.removeLast();
    publish();
}

/// The fight has changed under whatever waits. Nothing is finished without the storyguide's word.
void Referee::reconsider() {
    if (m_correcting != Correcting::No && !m_session.correction()) {
        m_correcting = Correcting::No;
        m_overruling = false;
        m_stack = std::exchange(m_shelved, {});
    }
    m_stack.removeIf([&](const Waiting& each) {
        return !isStillPossible(each.action.command(), m_session.fight());
    });
    if (waiting() && waiting()->phase == Phase::Question) {
        Waiting& top = m_stack.last();
        try {
            const auto progress = top.action.advance(m_session.saga(), m_dice);
            if (const auto* question = std::get_if<Question>(&progress))
                top.question = *question;
            else
                top.phase = Phase::Held;
        } catch (const Refusal&) {
            top.phase = Phase::Held; // resuming it will give the reason
        }
    }
    m_session.setWaiting(unfinished(), false);
}

} // namespace parma

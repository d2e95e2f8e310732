#include "play/tables.h"

#include "model/overloaded.h"
#include "model/refusal.h"
#include "model/text.h"

namespace parma {
namespace {

/// Confidence is never asked for. It is one more answer to a step, which is then played again.
Subject confidenceSubject(const Roll& roll) {
    Subject subject = subjectOf(DieQuestion{roll});
    subject.asked = Asked::Confidence;
    return subject;
}

} // namespace

int dieFor(const Roll& roll, CalledTotal called) {
    return called.total * roll.divisor - roll.bonus;
}

bool isReplyTo(const Question& question, const Reply& reply) {
    const auto* die = std::get_if<DieQuestion>(&question);
    return question.index() == reply.index() ||
           (die && die->ones + die->botchDie == 0 && std::holds_alternative<CalledTotal>(reply));
}

Subject subjectOf(const Question& question) {
    return std::visit(
        Overloaded{[](const DieQuestion& die) {
                       const Roll& roll = die.roll;
                       return Subject{die.botchDie > 0 ? Asked::BotchDie : Asked::Die,
                                      roll.purpose,
                                      roll.by,
                                      roll.against,
                                      roll.envelope,
                                      roll.copy};
                   },
                   [](const ZeroQuestion& zero) {
                       return Subject{.asked = Asked::Zero,
                                      .by = zero.caster,
                                      .envelope = zero.envelope,
                                      .copy = zero.copy};
                   },
                   [](const MarginQuestion& margin) {
                       return Subject{Asked::Margin, Purpose::Exchange, margin.winner};
                   }},
        question);
}

template <class Wanted>
Wanted FaceTable::ask(const Question& question) {
    const Reply reply = replyTo(question);
    if (!std::holds_alternative<Wanted>(reply))
        throw Refusal{
            tr("A total stands for a whole roll, and not for a botch die or a die rolled again.")};
    m_answers << Answer{question, reply};
    return std::get<Wanted>(reply);
}

int FaceTable::stressDie(const Roll& roll) {
    const Reply first = replyTo(DieQuestion{roll});
    m_answers << Answer{DieQuestion{roll}, first};
    const auto* called = std::get_if<CalledTotal>(&first);
    m_called = called != nullptr;
    if (called)
        return dieFor(roll, *called);
    return readDie(roll, [&](int ones) {
        return ones == 0 ? std::get<int>(first) : ask<int>(DieQuestion{roll, ones});
    });
}

int FaceTable::botchZeros(const Roll& roll) {
    return readBotchDice(
        roll, [&](int die) { return ask<int>(DieQuestion{.roll = roll, .botchDie = die}); });
}

ZeroChoice FaceTable::onZero(const ZeroQuestion& question) {
    return ask<ZeroChoice>(question);
}

MarginUse FaceTable::onMargin(const MarginQuestion& question) {
    return ask<MarginUse>(question);
}

int FaceTable::confidenceOn(const Roll& roll) {
    const int points = pointsOn(confidenceSubject(roll));
    if (points > 0)
        m_spendings << Spending{confidenceSubject(roll), points};
    return points;
}

int RememberingTable::pointsOn(const Subject& subject) {
    const auto known = m_unused.find(subject);
    return known == m_unused.end() || known->second.isEmpty()
               ? 0
               : std::get<int>(known->second.takeFirst());
}

int ScriptedTable::pointsOn(const Subject& subject) {
    const auto found = std::ranges::find_if(m_script.spendings, [&](Spending each) {
        if (each.on.against == CombatantId::None)
            each.on.against = subject.against;
        return each.on == subject;
    });
    return found == m_script.spendings.end()
               ? 0
               : m_script.spendings.takeAt(found - m_script.spendings.begin()).points;
}

Script FaceTable::script() const {
    Script script{.spendings = m_spendings};
    QList<Throw> faces;
    for (const Answer& answer : m_answers) {
        const auto zero = [&](const ZeroChoice& choice) {
            if (std::get<ZeroQuestion>(answer.question).envelope)
                script.onEnvelopeZero = choice;
            else if (std::get<ZeroQuestion>(answer.question).copy > 0)
                script.onCopyZeros << choice;
            else
                script.onZero = choice;
        };
        std::visit(Overloaded{[&](int face) { faces << face; },
                              [&](CalledTotal called) { faces << called; }, zero,
                              [&](MarginUse use) { script.margin = use; }},
                   answer.reply);
    }
    if (!faces.isEmpty())
        script.dice = faces;
    return script;
}

Answers FaceTable::kept() const {
    Answers all;
    all.reserve(m_answers.size());
    for (const Answer& answer : m_answers)
        all << KeptAnswer{subjectOf(answer.question), answer.reply};
    for (const Spending& spending : m_spendings)
        all << KeptAnswer{spending.on, spending.points};
    return all;
}

RememberingTable::RememberingTable(const Answers& known,
                                   std::function<Reply(const Question&)> otherwise)
    : m_otherwise(std::move(otherwise)) {
    for (const KeptAnswer& answer : known)
        m_unused[answer.subject] << answer.reply;
}

RememberingTable::RememberingTable(const Answers& known)
    : RememberingTable(known, [](const Question&) -> Reply { throw Refusal{}; }) {}

Answers RememberingTable::kept() const {
    Answers all = FaceTable::kept();
    for (const auto& [subject, replies] : m_unused)
        for (const Reply& reply : replies)
            all << KeptAnswer{subject, reply};
    return all;
}

Reply RememberingTable::replyTo(const Question& question) {
    QList<Reply>& replies = m_unused[subjectOf(question)];
    return replies.isEmpty() ? m_otherwise(question) : replies.takeFirst();
}

Reply ScriptedTable::replyTo(const Question& question) {
    const auto face = [&](const DieQuestion& die) -> Reply {
        if (!m_script.dice)
            return m_dice.roll();
        if (m_used == m_script.dice->size())
            throw OutOfDice{die.roll};
        return std::visit([](auto thrown) { return Reply(thrown); }, m_script.dice->at(m_used++));
    };
    const auto zero = [&](const ZeroQuestion& asked) -> Reply {
        if (asked.copy > 0 && !m_script.onCopyZeros.isEmpty())
            return m_script.onCopyZeros.takeFirst();
        return asked.envelope ? m_script.onEnvelopeZero.value_or(m_script.onZero) : m_script.onZero;
    };
    return std::visit(
        Overloaded{face, zero, [&](const MarginQuestion&) -> Reply { return m_script.margin; }},
        question);
}

QString whoseDie(const Fight& fight, CombatantId roller, const QString& die, int copy) {
    const QString name = copy > 0 ? phrase(tr("%1 for copy %2"), die, copy) : die;
    const Combatant* owner = fight.find(roller);
    return owner ? phrase(tr("%1’s %2"), owner->name(), name) : phrase(tr("The %1"), name);
}

QString dieTitle(const Fight& fight, const DieQuestion& question) {
    const Roll& roll = question.roll;
    if (question.botchDie > 0)
        return whoseDie(fight, roll.by,
                        roll.botchDice == 1
                            ? tr("botch die")
                            : phrase(tr("botch die %1 of %2"), question.botchDie, roll.botchDice));
    const bool forEnvelope = roll.purpose == Purpose::Casting && roll.envelope;
    return whoseDie(fight, roll.by,
                    forEnvelope ? tr("casting die for the envelope") : dieName(roll.purpose),
                    roll.copy);
}

QString dieName(Purpose purpose) {
    switch (purpose) {
    case Purpose::RebuildConcentration:
    case Purpose::EnvelopeConcentration:
    case Purpose::Concentration: return tr("Concentration die");
    case Purpose::Casting: return tr("casting die");
    case Purpose::Abort: return tr("Abort die");
    case Purpose::Control: return tr("Control die");
    case Purpose::Power: return tr("penetration die");
    case Purpose::SpellResistance: return tr("spell die");
    case Purpose::TargetResistance: return tr("resistance die");
    case Purpose::Damage: return tr("damage die");
    case Purpose::Initiative: return tr("initiative die");
    case Purpose::Exchange: return tr("Certamen die");
    case Purpose::Attack: return tr("attack die");
    case Purpose::Defence: return tr("defence die");
    case Purpose::Soak: return tr("Soak die");
    case Purpose::Recovery: return tr("recovery die");
    case Purpose::Aim: return tr("aiming die");
    case Purpose::Speed: return tr("speed die");
    case Purpose::Twilight: return tr("Twilight die");
    case Purpose::Trait: return tr("die to resist");
    case Purpose::Dispel: return tr("dispelling die");
    case Purpose::Plain: return tr("die");
    }
    return {};
}

} // namespace parma

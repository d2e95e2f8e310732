#include "play/tables.h"

#include "model/overloaded.h"
#include "model/text.h"

namespace parma {

template <class Wanted>
Wanted FaceTable::ask(const Question& question) {
    const Reply reply = replyTo(question);
    m_answers << Answer{question, reply};
    return std::get<Wanted>(reply);
}

int FaceTable::stressDie(const Roll& roll) {
    for (int ones = 0;; ++ones)
        if (const int face = ask<int>(DieQuestion{roll, ones}); !rollsAgain(face))
            return stressValue(ones, face);
}

int FaceTable::botchZeros(const Roll& roll) {
    int zeros = 0;
    for (int die = 1; die <= roll.botchDice; ++die)
        zeros += ask<int>(DieQuestion{.roll = roll, .botchDie = die}) == 0 ? 1 : 0;
    return zeros;
}

ZeroChoice FaceTable::onZero(const ZeroQuestion& question) {
    return ask<ZeroChoice>(question);
}

MarginUse FaceTable::onMargin(const MarginQuestion& question) {
    return ask<MarginUse>(question);
}

Script FaceTable::script() const {
    Script script;
    QList<int> faces;
    for (const Answer& answer : m_answers) {
        const auto zero = [&](const ZeroChoice& choice) {
            if (std::get<ZeroQuestion>(answer.question).envelope)
                script.onEnvelopeZero = choice;
            else
                script.onZero = choice;
        };
        std::visit(Overloaded{[&](int face) { faces << face; }, zero,
                              [&](MarginUse use) { script.margin = use; }},
                   answer.reply);
    }
    if (!faces.isEmpty())
        script.dice = faces;
    return script;
}

Reply ScriptedTable::replyTo(const Question& question) {
    const auto face = [&](const DieQuestion& die) -> Reply {
        if (!m_script.dice)
            return m_dice.roll();
        if (m_used == m_script.dice->size())
            throw OutOfDice{die.roll};
        return m_script.dice->at(m_used++);
    };
    const auto zero = [&](const ZeroQuestion& asked) -> Reply {
        return asked.envelope ? m_script.onEnvelopeZero.value_or(m_script.onZero) : m_script.onZero;
    };
    return std::visit(
        Overloaded{face, zero, [&](const MarginQuestion&) -> Reply { return m_script.margin; }},
        question);
}

QString dieName(Purpose purpose) {
    switch (purpose) {
    case Purpose::RebuildConcentration:
    case Purpose::EnvelopeConcentration: return tr("Concentration die");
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
    }
    return {};
}

} // namespace parma

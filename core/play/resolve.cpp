#include "play/resolve.h"

#include "play/draft.h"

namespace parma {

Draft::Draft(const Saga& start, Table& source)
    : saga(start), table(source), m_settled(start), m_round(start.fight().clock.round) {}

Entry& Draft::tell(Tone tone, const QString& headline) {
    result.step.entries << Entry{.round = m_round, .tone = tone, .headline = headline};
    return result.step.entries.last();
}

Entry& Draft::tellOf(CombatantId subject, Tone tone, const QString& headline) {
    Entry& entry = tell(tone, headline);
    if (figuresArePublic((*this)[subject]))
        entry.players = headline;
    return entry;
}

void Draft::settle() {
    result.step.events << eventsBetween(m_settled, saga);
    m_settled = saga;
    m_round = saga.fight().clock.round;
}

Resolution resolve(const Saga& saga, const Command& command, FaceTable& table) {
    Draft draft(saga, table);
    std::visit([&](const auto& each) { perform(draft, each); }, command);
    draft.settle();
    Step& step = draft.result.step;
    step.fight = draft.saga.current.fight;
    step.round = saga.fight().clock.round;
    step.command = command;
    step.script = table.script();
    step.events.squeeze();
    return std::move(draft.result);
}

bool isNoOp(const Step& step) {
    return step.events.isEmpty() && !std::holds_alternative<SpellAction>(step.command) &&
           !std::holds_alternative<Note>(step.command);
}

} // namespace parma

#include "play/history.h"

#include <atomic>

namespace parma {

namespace {

quint64 nextSerial() {
    static std::atomic<quint64> last = 0;
    return ++last;
}

} // namespace

History::History(Saga opening)
    : m_checkpoints{opening}, m_saga(std::move(opening)), m_openingSerial(nextSerial()) {}

void History::push(Step step) {
    applyEvents(m_saga, step.events);
    m_steps.resize(m_inForce);
    m_checkpoints.resize(m_inForce / checkpointEvery + 1);
    step.serial = nextSerial();
    m_steps << std::move(step);
    if (++m_inForce % checkpointEvery == 0)
        m_checkpoints << m_saga;
}

void History::moveTo(int count) {
    m_saga = sagaAfter(count);
    m_inForce = count;
}

Saga History::sagaAfter(int count) const {
    Saga saga = m_checkpoints[count / checkpointEvery];
    for (int index = count - count % checkpointEvery; index < count; ++index)
        applyEvents(saga, m_steps[index].events);
    return saga;
}

int History::originalOf(int index) const {
    while (index > 0 && m_steps[index].amends)
        --index;
    return index;
}

QList<Entry> chronicleOf(const History& history, int fight) {
    QList<Entry> entries;
    for (int index = 0; index < history.inForce(); ++index)
        if (const Step& step = history.steps()[index];
            step.fight == fight && !history.isAmended(index))
            entries << step.entries;
    return entries;
}

bool fightHasBegun(const History& history) {
    const int fight = history.saga().current.fight;
    const auto isSpellHere = [&](const Step& step) {
        return step.fight == fight && std::holds_alternative<SpellAction>(step.command);
    };
    return history.saga().fight().clock.round > 1 ||
           std::any_of(history.steps().begin(), history.steps().begin() + history.inForce(),
                       isSpellHere);
}

QList<RoundShells> pastShells(const History& history, CombatantId bearer, int rounds) {
    const int fight = history.saga().current.fight;
    const int earliest = history.saga().fight().clock.round - rounds;
    int first = history.inForce();
    for (int index = first - 1; index >= 0; --index) {
        if (history.steps()[index].fight != fight)
            continue;
        first = index;
        if (history.steps()[index].round < earliest)
            break;
    }
    QList<RoundShells> past;
    Saga saga = history.sagaAfter(first);
    for (int index = first; index < history.inForce(); ++index) {
        for (const Event& event : history.steps()[index].events) {
            // A round's changes to shells come before the event that moves the clock.
            const auto* clock = std::get_if<Set<Clock>>(&event);
            const int round = saga.fight().clock.round;
            if (clock && clock->value.round > round && round >= earliest &&
                saga.current.fight == fight)
                if (const Combatant* combatant = saga.fight().find(bearer))
                    past << RoundShells{round, combatant->shells};
            applyEvent(saga, event);
        }
    }
    return past;
}

} // namespace parma

#include "play/past.h"

namespace parma {

QList<Entry> chronicleOf(const History& history, int fight) {
    QList<Entry> entries;
    for (const Step& step : history.line())
        if (step.fight == fight)
            entries << step.entries;
    return entries;
}

bool fightHasBegun(const History& history) {
    const int fight = history.saga().current.fight;
    const auto isSpellHere = [&](const Step& step) {
        return step.fight == fight && (std::holds_alternative<SpellAction>(step.command) ||
                                       std::holds_alternative<Attack>(step.command));
    };
    return history.saga().fight().clock.round > 1 ||
           std::ranges::any_of(history.line(), isSpellHere);
}

const SpellAction* latestSpell(const History& history) {
    return history.line().isEmpty() ? nullptr
                                    : std::get_if<SpellAction>(&history.line().last().command);
}

std::optional<Attack> attackToRepeat(const History& history, CombatantId who) {
    const Fight& fight = history.saga().fight();
    const Group* group = fight.groupOf(who);
    for (auto step = history.line().rbegin(); step != history.line().rend(); ++step) {
        const auto* made = step->fight == history.saga().current.fight
                               ? std::get_if<Attack>(&step->command)
                               : nullptr;
        if (!made || !(made->by.who == who || (group && made->by.group == group->name)))
            continue;
        Attack again = *made;
        again.exert = false;
        again.attackTotal.reset();
        again.defenceTotal.reset();
        return again;
    }
    return std::nullopt;
}

QList<RoundShells> pastShells(const History& history, CombatantId bearer, int rounds) {
    const int fight = history.saga().current.fight;
    const int earliest = history.saga().fight().clock.round - rounds;
    int first = static_cast<int>(history.line().size());
    for (int index = first - 1; index >= 0; --index) {
        if (history.line()[index].fight != fight)
            continue;
        first = index;
        if (history.line()[index].round < earliest)
            break;
    }
    QList<RoundShells> past;
    Saga saga = history.sagaBefore(first);
    for (int index = first; index < history.line().size(); ++index) {
        for (const Event& event : history.line()[index].events) {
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

#include "play/past.h"

namespace parma {

QList<Entry> chronicleOf(const History& history, int fight) {
    QList<Entry> entries;
    for (const Step& step : history.line())
        if (step.fight == fight)
            entries << step.entries;
    return entries;
}

bool fightIsUnderWay(const History& history) {
    const int fight = history.saga().current.fight;
    const auto isSpellHere = [&](const Step& step) {
        return step.fight == fight && roleOf(step.command) == Role::Deed;
    };
    return history.saga().fight().clock.round > 1 ||
           std::ranges::any_of(history.line(), isSpellHere);
}

const SpellAction* latestSpell(const History& history) {
    return history.line().isEmpty() ? nullptr
                                    : std::get_if<SpellAction>(&history.line().last().command);
}

const Attack* latestBlow(const History& history) {
    return history.line().isEmpty() ? nullptr : std::get_if<Attack>(&history.line().last().command);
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
        again.charge = false;
        again.ruling.reset();
        again.attackTotal.reset();
        again.defenceTotal.reset();
        return again;
    }
    return std::nullopt;
}

} // namespace parma

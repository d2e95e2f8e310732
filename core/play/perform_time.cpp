#include "narrate/stories.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

namespace parma {

void perform(Draft& draft, const EndRound& command) {
    const Clock clock = draft.saga.fight().clock;
    if (command.times > 1)
        draft.nameStep(phrase(tr("End %1"), roundsText(command.times)));
    else
        draft.nameStep(clock.sunIn == 1 ? sunName(clock.nextSun)
                                        : phrase(tr("End round %1"), clock.round));
    for (int round = 0; round < command.times; ++round) {
        const RoundEnd end = endRound(draft.fight(), draft.saga.settings);
        tellRoundEnd(draft.story(), end);
        draft.settle();
    }
}

void perform(Draft& draft, const PassSun& /*command*/) {
    draft.nameStep(sunName(draft.fight().clock.nextSun));
    const RoundEnd end = endRoundWithSun(draft.fight(), draft.saga.settings);
    tellRoundEnd(draft.story(), end);
}

void perform(Draft& draft, const SetCountdown& command) {
    Clock& clock = draft.fight().clock;
    clock.sunIn = command.rounds;
    clock.nextSun = command.to;
    draft.nameStep(tr("Set the countdown"));
}

void perform(Draft& draft, const NextTurn& /*command*/) {
    if (passTurn(draft.fight()))
        draft.nameStep(phrase(tr("%1’s turn"), draft.nameOf(draft.fight().turns.current)));
    else
        perform(draft, EndRound{});
}

void perform(Draft& draft, const RollInitiative& command) {
    Fight& fight = draft.fight();
    if (fight.combatants.isEmpty())
        throw Refusal{tr("There is nobody to roll for. Add a combatant first.")};
    QList<CombatantId> rollers = command.who;
    if (rollers.isEmpty()) {
        fight.turns.order.clear();
        for (Combatant& combatant : fight.combatants) {
            combatant.status.initiative.reset();
            rollers << combatant.id;
        }
    }
    QList<Line> lines;
    for (const CombatantId who : std::as_const(rollers)) {
        const Rolled rolled = rollStress(initiativeRoll(draft[who]), draft.table);
        setInitiative(fight, who, rolled.total());
        const QString sum = Sum().die(rolled.die).add(tr("bonus"), rolled.bonus).text();
        lines << Line{phrase("%1: %2", draft.nameOf(who), sum), Topic::Turns};
    }
    draft.nameStep(tr("Roll initiative"));
    draft.tell(Tone::Plain, tr("Initiative is rolled.")).lines = lines;
}

void perform(Draft& draft, const SetInitiative& command) {
    setInitiative(draft.fight(), command.who, command.total);
    draft.nameStep(phrase(tr("Set %1’s initiative"), draft.nameOf(command.who)));
}

void perform(Draft& draft, const Reorder& command) {
    moveInOrder(draft.fight(), command.who, command.place - 1);
    draft.nameStep(phrase(tr("Move %1 in the order"), draft.nameOf(command.who)));
}

} // namespace parma

#include "play/draft.h"
#include "play/wording.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

void tellRebuilding(Draft& draft, const Rebuilt& work) {
    const Fight& fight = draft.saga.fight();
    int points = 0;
    QList<Line> lines;
    for (const Gain& gain : work.gains) {
        const Shell& shell = shellAt(fight, gain.place);
        QString name = shellName(shell, shell.plan);
        if (shell.isLent())
            name = phrase(tr("%1 on %2"), name, fight.combatants[gain.place.bearer].name());
        lines << Line{phrase("%1: %2 → %3", name, gain.from, gain.to), Topic::Parma};
        points += gain.to - gain.from;
    }
    const Combatant& magus = fight[work.magus];
    const bool justWhole = isWhole(magus.shells) && !shellAt(fight, work.gains[0].place).isLent();
    const QString pattern =
        justWhole ? tr("%1 rebuilds %2, and the Parma is whole.") : tr("%1 rebuilds %2.");
    draft.tell(Tone::Parma, phrase(pattern, magus.name(), pointsText(points))).lines = lines;
}

void tellRoundEnd(Draft& draft, const RoundEnd& end) {
    const Fight& fight = draft.saga.fight();
    for (const ShellAddress place : end.fallen) {
        const Shell& shell = shellAt(fight, place);
        const Combatant& bearer = fight.combatants[place.bearer];
        const QString text =
            phrase(tr("%1 on %2 falls."), shellName(shell, shell.plan), bearer.name());
        if (shell.isParma())
            draft.tellOf(bearer.id, Tone::Harm, text);
        else
            draft.tell(Tone::Harm, text);
    }
    if (end.aegisFell)
        draft.tell(Tone::Harm, tr("The Aegis falls."));
    for (const Rebuilt& work : end.rebuilt)
        tellRebuilding(draft, work);
    if (end.sun) {
        Entry& entry = draft.tell(Tone::Sun, end.sun == SunEvent::Sunset
                                                 ? tr("The sun sets, and every Parma dissolves.")
                                                 : tr("The sun rises, and every Parma dissolves."));
        entry.players = entry.headline;
        entry.lines = {{tr("Rego Vim shells and wards end; plans remain"), Topic::Sun}};
    }
    for (const Expired& expired : end.expired)
        draft.tell(Tone::Plain,
                   phrase(tr("%1 ends for %2."), expired.effect, draft.nameOf(expired.bearer)));
}

} // namespace

void perform(Draft& draft, const EndRound& command) {
    const Clock clock = draft.saga.fight().clock;
    if (command.times > 1)
        draft.nameStep(phrase(tr("End %1"), roundsText(command.times)));
    else
        draft.nameStep(clock.sunIn == 1 ? sunName(clock.nextSun)
                                        : phrase(tr("End round %1"), clock.round));
    for (int round = 0; round < command.times; ++round) {
        tellRoundEnd(draft, endRound(draft.fight(), draft.saga.settings));
        draft.settle();
    }
}

void perform(Draft& draft, const PassSun& /*command*/) {
    draft.nameStep(sunName(draft.fight().clock.nextSun));
    tellRoundEnd(draft, endRoundWithSun(draft.fight(), draft.saga.settings));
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

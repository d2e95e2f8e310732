#include "narrate/agreement.h"
#include "narrate/stories.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "play/repetition_teller.h"
#include "rules/aftermath.h"
#include "rules/rounds.h"
#include "rules/turn_loop.h"
#include "rules/turn_order.h"

namespace parma {

namespace {

/// Tells of the rounds that end, each in its own entries and events.
class Chronicler : public RepetitionTeller {
public:
    using RepetitionTeller::RepetitionTeller;

    void repeated(const QList<Repetition>& effects, const Aftermath& aftermath) override {
        RepetitionTeller::repeated(effects, aftermath);
        if (std::exchange(m_first, false))
            tellDelays(draft.story(), draft.saga.settings);
    }

    void closed(const RoundEnd& end) override {
        draft.fight() = fight;
        tellRoundEnd(draft.story(), draft.saga.settings, end);
        draft.settle();
    }

private:
    bool m_first = true;
};

QString nameOfRoundEnd(const Clock& clock) {
    return clock.sunIn == 1 ? sunName(clock.nextSun) : phrase(tr("End round %1"), clock.round);
}

/// Names the step after `who`, or after the group whose turn he takes.
void nameTurn(Draft& draft, CombatantId who, const QString& ofOne, const QString& ofSeveral) {
    const Fighter taker = draft.fight().fighterLedBy(who);
    draft.nameStep(saidOf(taker, draft.fight().nameOf(taker), ofOne, ofSeveral));
}

} // namespace

void perform(Draft& draft, const EndRound& command) {
    draft.nameStep(command.times > 1 ? phrase(tr("End %1"), roundsText(command.times))
                                     : nameOfRoundEnd(draft.fight().clock));
    Chronicler chronicler(draft);
    passRounds(chronicler.fight, draft.saga.settings, draft.table, chronicler, command.times);
}

void perform(Draft& draft, const PassSun& /*command*/) {
    draft.nameStep(sunName(draft.fight().clock.nextSun));
    Chronicler chronicler(draft);
    passRounds(chronicler.fight, draft.saga.settings, draft.table, chronicler, 1, true);
}

void perform(Draft& draft, const SetCountdown& command) {
    Clock& clock = draft.fight().clock;
    clock.sunIn = command.rounds;
    clock.nextSun = command.to;
    draft.nameStep(tr("Set the countdown"));
}

void perform(Draft& draft, const NextTurn& /*command*/) {
    draft.nameStep(nameOfRoundEnd(draft.fight().clock));
    Chronicler chronicler(draft);
    std::optional<qsizetype> bookmark;
    if (!nextTurn(chronicler.fight, draft.saga.settings, draft.table, chronicler, bookmark))
        return;
    draft.fight() = chronicler.fight;
    nameTurn(draft, draft.fight().turns.current, tr("%1’s turn"), tr("The turn of %1"));
}

void perform(Draft& draft, const RollInitiative& command) {
    Fight& fight = draft.fight();
    if (fight.combatants.isEmpty())
        throw Refusal{tr("There is nobody to roll for. Add a combatant first.")};
    for (const CombatantId who : command.together ? command.who : QList<CombatantId>())
        fight.edit(who).status.initiativeWith =
            who == command.who.first() ? CombatantId::None : command.who.first();
    draft.nameStep(tr("Roll initiative"));
    tellInitiative(draft.story(),
                   rollInitiative(fight, draft.saga.settings, command.who, draft.table));
}

void perform(Draft& draft, const BreakTies& /*command*/) {
    const QList<InitiativeRoll> rolls = breakTies(draft.fight(), draft.saga.settings, draft.table);
    if (rolls.isEmpty())
        throw Refusal{tr("Nobody is tied in initiative.")};
    draft.nameStep(tr("Break the ties"));
    tellInitiative(draft.story(), rolls, tr("The ties in initiative are rolled again."));
}

void perform(Draft& draft, const SetInitiative& command) {
    setInitiative(draft.fight(), draft.saga.settings, command.who, command.total);
    draft.nameStep(phrase(tr("Set %1’s initiative"), draft.nameOf(command.who)));
}

void perform(Draft& draft, const Reorder& command) {
    moveInOrder(draft.fight(), command.who, command.place - 1);
    draft.nameStep(phrase(tr("Move %1 in the order"), draft.nameOf(command.who)));
}

void perform(Draft& draft, const Delay& command) {
    delayTurn(draft.fight(), command.who);
    nameTurn(draft, command.who, tr("%1 holds back"), tr("%1 hold back"));
    draft.story().tellOpenly(draft.fight().fighterLedBy(command.who), Tone::Plain,
                             tr("%1 holds back, to act later."), tr("%1 hold back, to act later."));
}

void perform(Draft& draft, const StepIn& command) {
    stepIn(draft.fight(), command.who);
    nameTurn(draft, command.who, tr("%1 steps in"), tr("%1 step in"));
    draft.story().tellOpenly(draft.fight().fighterLedBy(command.who), Tone::Plain,
                             tr("%1 steps in."), tr("%1 step in."));
}

void perform(Draft& draft, const SetWhereabouts& command) {
    const std::array steps{tr("Bring in %1"), tr("Have %1 flee"), tr("Await %1")};
    const std::array headlines{tr("%1 arrives."), tr("%1 flees."), tr("%1 has yet to arrive.")};
    const auto index = static_cast<size_t>(command.whereabouts);
    draft.nameStep(phrase(steps[index], namesText(draft.fight(), command.who)));
    for (const CombatantId who : command.who)
        if (std::exchange(draft.fight().edit(who).status.whereabouts, command.whereabouts) !=
            command.whereabouts)
            draft.story().tellOpenly({who}, Tone::Plain, headlines[index]);
}

} // namespace parma

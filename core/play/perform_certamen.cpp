#include "play/draft.h"
#include "play/wording.h"
#include "rules/certamen.h"

namespace parma {
namespace {

/// A duel is fought in the open, but its figures are not for the players.
Entry& tellDuel(Draft& draft, const Duel& duel, Tone tone, const QString& headline,
                const QString& players) {
    Entry& entry = draft.tell(tone, headline);
    if (nameIsPublic(draft[duel.challenger]) && nameIsPublic(draft[duel.defender]))
        entry.players = players;
    return entry;
}

void tellVictor(Draft& draft, const Duel& duel, const QString& how) {
    const QString text = how + phrase(tr("%1 wins the Certamen, and has the Final Strike."),
                                      draft.nameOf(duel.victor));
    tellDuel(draft, duel, Tone::Parma, text, text);
}

const Duel& duelOf(Draft& draft, CombatantId duellist) {
    const Duel& duel = runningDuel(draft.fight());
    if (!duel.involves(duellist))
        throw Refusal{phrase(tr("%1 is not in the duel."), draft.nameOf(duellist))};
    return duel;
}

Line duelLine(const QString& name, const Sum& sum, const Rolled& rolled) {
    const QString botch = rolled.botch > 0 ? tr(", a botch, which counts as 0") : QString();
    return {phrase("%1: %2", name, sum.text()) + botch, Topic::Certamen};
}

Line exchangeLine(const QString& name, const Arts& arts, const DuelTerms& terms,
                  const Rolled& rolled) {
    Sum sum;
    sum.die(rolled.die)
        .addIfAny(tr("Intelligence"), terms.intelligence)
        .add(fullName(*arts.technique), terms.technique)
        .add(fullName(arts.form), terms.form)
        .addIfAny(tr("Certamen"), terms.certamen)
        .addIfAny(tr("vis"), terms.vis)
        .addIfAny(tr("margin carried"), terms.carried)
        .addIfAny(tr("wounds and Fatigue"), terms.penalty);
    return duelLine(name, sum, rolled);
}

Entry& tellExchange(Draft& draft, const Duel& duel, const ExchangeResult& result) {
    if (result.winner == CombatantId::None)
        return tellDuel(draft, duel, Tone::Plain, tr("The exchange is even."),
                        tr("The exchange is even."));
    const QString winner = draft.nameOf(result.winner);
    const QString players = phrase(tr("%1 wins the exchange."), winner);
    if (!result.spent)
        return tellDuel(
            draft, duel, Tone::Plain,
            phrase(tr("%1 wins the exchange by %2, and carries it."), winner, result.margin),
            players);
    return tellDuel(draft, duel, result.spent->fatigue > 0 ? Tone::Harm : Tone::Safe,
                    phrase(tr("%1 wins the exchange by %2, and spends it: %3 loses %4 of Fatigue."),
                           winner, result.margin, draft.nameOf(duel.opponentOf(result.winner)),
                           levelsText(result.spent->fatigue)),
                    players);
}

} // namespace

void perform(Draft& draft, const BeginDuel& command) {
    beginDuel(draft.fight(), command.by, command.against, command.arts);
    const QString text = phrase(tr("%1 and %2 begin Certamen in %3 %4."), draft.nameOf(command.by),
                                draft.nameOf(command.against), fullName(*command.arts.technique),
                                fullName(command.arts.form));
    draft.nameStep(tr("Begin Certamen"));
    tellDuel(draft, *draft.fight().duel, Tone::Plain, text, text);
}

void perform(Draft& draft, const Exchange& command) {
    const ExchangeResult result =
        playExchange(draft.fight(), {command.challengerVis, command.defenderVis}, draft.table);
    const Duel duel = *draft.fight().duel;
    draft.nameStep(phrase(tr("Certamen exchange %1"), duel.exchanges));
    Entry& entry = tellExchange(draft, duel, result);
    entry.lines << exchangeLine(draft.nameOf(duel.challenger), duel.arts, result.terms[0],
                                result.rolls[0])
                << exchangeLine(draft.nameOf(duel.defender), duel.arts, result.terms[1],
                                result.rolls[1]);
    if (const auto& spent = result.spent) {
        Sum attack = withTerms(Sum().die(spent->attack.die), spent->attackTerms, tr("Intelligence"),
                               tr("Certamen"));
        const Sum defence = withTerms(Sum().die(spent->defence.die), spent->defenceTerms,
                                      tr("Stamina"), tr("Certamen"));
        entry.lines << duelLine(tr("Attack"), attack.add(tr("margin"), result.margin),
                                spent->attack)
                    << duelLine(tr("Defence"), defence, spent->defence);
    }
    if (duel.victor != CombatantId::None)
        tellVictor(draft, duel,
                   phrase(tr("%1 falls unconscious."), draft.nameOf(duel.opponentOf(duel.victor))) +
                       ' ');
}

void perform(Draft& draft, const Surrender& command) {
    const CombatantId victor = duelOf(draft, command.who).opponentOf(command.who);
    draft.fight().duel->victor = victor;
    draft.nameStep(phrase(tr("%1 surrenders"), draft.nameOf(command.who)));
    tellVictor(draft, *draft.fight().duel,
               phrase(tr("%1 surrenders."), draft.nameOf(command.who)) + ' ');
}

void perform(Draft& draft, const EndDuel& command) {
    draft.nameStep(tr("End Certamen"));
    if (command.victor != CombatantId::None) {
        duelOf(draft, command.victor);
        draft.fight().duel->victor = command.victor;
        tellVictor(draft, *draft.fight().duel, {});
        draft.result.step.entries.last().lines
            << Line{tr("Named by the storyguide"), Topic::Certamen};
        return;
    }
    const auto duel = std::exchange(draft.fight().duel, std::nullopt);
    if (!duel)
        throw Refusal{tr("No duel is being fought.")};
    tellDuel(draft, *duel, Tone::Plain, tr("The Certamen is over."), tr("The Certamen is over."));
}

} // namespace parma

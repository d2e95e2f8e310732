#include "narrate/stories.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"

namespace parma {
namespace {

Line duelLine(const QString& name, const Sum& sum, const Rolled& rolled) {
    const QString botch = rolled.botch > 0 ? tr(", a botch, which counts as 0") : QString();
    return {phrase("%1: %2", name, sum.text()) + botch, Topic::Certamen};
}

Line exchangeLine(const QString& name, const Arts& arts, const DuelTerms& terms,
                  const Rolled& rolled) {
    Sum sum;
    sum.die(rolled)
        .addIfAny(tr("Intelligence"), terms.intelligence)
        .add(fullName(*arts.technique), terms.technique)
        .add(fullName(arts.form), terms.form)
        .addIfAny(tr("Certamen"), terms.certamen)
        .addIfAny(tr("vis"), terms.vis)
        .addIfAny(tr("margin carried"), terms.carried)
        .addIfAny(tr("wounds and Fatigue"), terms.penalty);
    return duelLine(name, sum, rolled);
}

Entry& tellMargin(const Narration& story, const Duel& duel, const ExchangeResult& result) {
    if (result.winner == CombatantId::None)
        return tellDuel(story, duel, Tone::Plain, tr("The exchange is even."),
                        tr("The exchange is even."));
    const QString winner = story.nameOf(result.winner);
    const QString players = phrase(tr("%1 wins the exchange."), winner);
    if (!result.spent)
        return tellDuel(
            story, duel, Tone::Plain,
            phrase(tr("%1 wins the exchange by %2, and carries it."), winner, result.margin),
            players);
    return tellDuel(story, duel, result.spent->fatigue > 0 ? Tone::Harm : Tone::Safe,
                    phrase(tr("%1 wins the exchange by %2, and spends it: %3 loses %4 of Fatigue."),
                           winner, result.margin, story.nameOf(duel.opponentOf(result.winner)),
                           levelsText(result.spent->fatigue)),
                    players);
}

} // namespace

Entry& tellDuel(const Narration& story, const Duel& duel, Tone tone, const QString& headline,
                const QString& players) {
    Entry& entry = story.tell(tone, headline);
    if (nameIsPublic(story[duel.challenger]) && nameIsPublic(story[duel.defender]))
        entry.players = players;
    return entry;
}

void tellExchange(const Narration& story, const Duel& duel, const ExchangeResult& result) {
    Entry& entry = tellMargin(story, duel, result);
    entry.lines << exchangeLine(story.nameOf(duel.challenger), duel.arts, result.terms[0],
                                result.rolls[0])
                << exchangeLine(story.nameOf(duel.defender), duel.arts, result.terms[1],
                                result.rolls[1]);
    if (const auto& spent = result.spent) {
        Sum attack = withTerms(Sum().die(spent->attack), spent->attackTerms, tr("Intelligence"),
                               tr("Certamen"));
        const Sum defence = withTerms(Sum().die(spent->defence), spent->defenceTerms, tr("Stamina"),
                                      tr("Certamen"));
        entry.lines << duelLine(tr("Attack"), attack.add(tr("margin"), result.margin),
                                spent->attack)
                    << duelLine(tr("Defence"), defence, spent->defence);
    }
}

Entry& tellVictor(const Narration& story, const Duel& duel, const QString& how) {
    const QString text =
        (how + ' ' +
         phrase(tr("%1 wins the Certamen, and has the Final Strike."), story.nameOf(duel.victor)))
            .trimmed();
    return tellDuel(story, duel, Tone::Parma, text, text);
}

} // namespace parma

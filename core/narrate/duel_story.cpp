#include "narrate/stories.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"
#include "rules/defence.h"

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

QString artSum(const QString& characteristic, Art art, const ArtTerms& terms,
               const Rolled& rolled) {
    const QString sum = Sum()
                            .die(rolled)
                            .addIfAny(characteristic, terms.characteristic)
                            .add(fullName(art), terms.art)
                            .addIfAny(tr("Tremere"), terms.tremere)
                            .add(terms.effects)
                            .addIfAny(tr("vis"), terms.vis)
                            .addIfAny(tr("wounds and Fatigue"), terms.penalty)
                            .text();
    return terms.deficient && rolled.botch == 0
               ? phrase(tr("%1, halved to %2 for a Deficient Art"), sum, terms.totalOf(rolled))
               : sum;
}

Entry& tellLanding(const Narration& story, const Duel& duel, const DuelAttack& attack,
                   const DuelAttackResult& result) {
    const QString by = story.nameOf(result.plan.attacker);
    const QString at = story.nameOf(result.plan.defender);
    const QString art = fullName(attack.attackArt);
    const Combatant& attacker = story[result.plan.attacker];
    if (result.clash.landing == Landing::Botched) {
        const QString pattern = tr("%1 botches an attack with %2.");
        return tellDuel(story, duel, Tone::Safe, phrase(pattern, by, art),
                        phrase(pattern, publicLabel(attacker), art));
    }
    if (result.clash.landing == Landing::Missed) {
        const QString pattern = tr("%1 turns aside %2’s %3 with %4.");
        const QString defence = fullName(attack.defenceArt);
        return tellDuel(story, duel, Tone::Safe, phrase(pattern, at, by, art, defence),
                        phrase(pattern, publicLabel(story[result.plan.defender]),
                               publicName(attacker), art, defence));
    }
    const QString players = phrase(tr("%1’s %2 gets through."), publicLabel(attacker), art);
    if (result.fatigue == 0)
        return tellDuel(story, duel, Tone::Safe,
                        phrase(tr("%1’s %2 gets through, but does not tire %3."), by, art, at),
                        players);
    return tellDuel(story, duel, Tone::Harm,
                    phrase(tr("%1’s %2 gets through: %3 loses %4 of Fatigue."), by, art, at,
                           levelsText(result.fatigue)),
                    players);
}

Entry& tellMargin(const Narration& story, const Duel& duel, const ExchangeResult& result) {
    if (result.winner == CombatantId::None)
        return tellDuel(story, duel, Tone::Plain, tr("The exchange is even."));
    const QString winner = story.nameOf(result.winner);
    const QString players = phrase(tr("%1 wins the exchange."), publicLabel(story[result.winner]));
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

Entry& tellDuel(const Narration& story, const Duel& duel, Tone tone, const QString& text) {
    return tellDuel(story, duel, tone, text, text);
}

void tellChallenge(const Narration& story, const Duel& duel) {
    const auto text = [&](const QString& by, const QString& against) {
        return phrase(tr("%1 and %2 begin Certamen in %3 %4."), by, against,
                      fullName(*duel.arts.technique), fullName(duel.arts.form));
    };
    tellDuel(story, duel, Tone::Plain,
             text(story.nameOf(duel.challenger), story.nameOf(duel.defender)),
             text(publicLabel(story[duel.challenger]), publicName(story[duel.defender])));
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

void tellDuelOrder(const Narration& story, const Duel& duel, CombatantId first,
                   const std::optional<std::array<DuelSpeed, 2>>& speeds) {
    const QString pattern = tr("%1 attacks first in each round of the Certamen.");
    Entry& entry = tellDuel(story, duel, Tone::Plain, phrase(pattern, story.nameOf(first)),
                            phrase(pattern, publicLabel(story[first])));
    if (!speeds)
        return;
    for (const auto& [who, speed] :
         {std::pair{duel.challenger, speeds->front()}, {duel.defender, speeds->back()}})
        entry.lines << duelLine(
            story.nameOf(who),
            withTerms(Sum().die(speed.rolled), speed.terms, tr("Quickness"), tr("Finesse")),
            speed.rolled);
}

void tellDuelAttack(const Narration& story, const Duel& duel, const DuelAttack& attack,
                    const DuelAttackResult& result) {
    const auto& [plan, clash, fatigue] = result;
    QString defence = artSum(tr("Perception"), attack.defenceArt, plan.defence, clash.defence);
    if (clash.defence.botch > 0)
        defence = phrase(tr("%1, a botch, which counts as %2"), defence,
                         plan.defence.totalOf(clash.defence));
    Entry& entry = tellLanding(story, duel, attack, result);
    entry.lines << Line{phrase(
                            "%1: %2", story.nameOf(plan.attacker),
                            artSum(tr("Presence"), attack.attackArt, plan.attack, clash.attack)) +
                            botchSuffix(clash.attack.botch),
                        Topic::Certamen}
                << Line{phrase("%1: %2", story.nameOf(plan.defender), defence), Topic::Certamen};
    if (clash.landing == Landing::Hit)
        entry.lines << Line{withTerms(Sum().add(tr("Advantage"), clash.advantage), plan.weakening,
                                      tr("Intelligence"), tr("Penetration"))
                                .addIfAny(tr("Stamina"), -plan.resistance.characteristic)
                                .addIfAny(tr("Parma"), -plan.resistance.ability)
                                .text(),
                            Topic::Certamen};
}

Entry& tellVictor(const Narration& story, const Duel& duel, const QString& how) {
    const auto text = [&](const QString& loser, const QString& victor) {
        return sentences(
            {how.isEmpty() ? how : phrase(how, loser),
             phrase(duel.strikeEarned ? tr("%1 wins the Certamen, and has the Final Strike.")
                                      : tr("%1 wins the Certamen."),
                    victor)});
    };
    const Combatant& loser = story[duel.opponentOf(duel.victor)];
    const Combatant& victor = story[duel.victor];
    return tellDuel(story, duel, Tone::Parma, text(loser.name(), victor.name()),
                    text(publicLabel(loser), publicLabel(victor)));
}

} // namespace parma

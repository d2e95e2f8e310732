#include "model/text.h"
#include "narrate/consequences.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/stories.h"

namespace parma {

void tellRepetition(const Narration& story, const Repetition& repetition, const QString& cause) {
    const Consequences& done = repetition.done;
    const Combatant& bearer = story[repetition.bearer];
    const QString result = consequenceText(story, bearer.id, done);
    const QString unharmed = result.isEmpty() && !done.damage.isEmpty()
                                 ? phrase(tr("%1 is unharmed."), bearer.name())
                                 : QString();
    const bool harms = std::ranges::any_of(done.hurts, &Hurt::any) || !done.effects.isEmpty();
    Entry& entry = story.tell(
        harms ? Tone::Harm : Tone::Safe,
        sentences({cause.isEmpty() ? phrase(tr("%1 goes on."), repetition.effect) : cause, result,
                   unharmed}));
    entry.lines = consequenceLines(done);
    entry.players = sentences({seenConsequenceText(story, bearer.id, done),
                               figuresArePublic(bearer) ? unharmed : QString()});
}

void tellEscape(const Narration& story, CombatantId who, const EscapeResult& result) {
    QString pattern = result.mayAct ? tr("%1 may act this round.") : tr("%1 struggles in vain.");
    if (result.free)
        pattern = tr("%1 breaks free.");
    Entry& entry =
        story.tellOpenly({who}, result.free || result.mayAct ? Tone::Safe : Tone::Harm, pattern);
    if (std::ranges::any_of(story[who].status.effects, [&](const Effect& each) {
            return each.secret && each.name == result.effect;
        }))
        entry.players.clear();
    if (result.roll)
        entry.lines << traitLine(*result.roll);
    if (result.struggle.any())
        tellRepetition(story, {who, result.effect, result.struggle},
                       phrase(tr("%1 punishes the struggle."), result.effect));
}

void tellExpired(const Narration& story, const QList<Expired>& expired) {
    for (const Expired& each : expired) {
        const QString pattern = tr("%1 ends for %2.");
        const QString name = story.nameOf(each.bearer);
        Entry& entry = story.tell(Tone::Plain, phrase(pattern, each.effect, name));
        if (!each.secret && figuresArePublic(story[each.bearer]))
            entry.players = phrase(pattern, each.unnamed ? tr("A spell") : each.effect, name);
    }
}

void tellCheck(const Narration& story, const Check& check, const CheckResult& result) {
    const bool speed = check.kind == CheckKind::Speed;
    std::pair traits{tr("Stamina"), tr("Concentration")};
    if (speed)
        traits = {tr("Quickness"), tr("Finesse")};
    else if (result.time)
        traits = {tr("Intelligence"), tr("Enigmatic Wisdom")};
    Sum sum = withTerms(Sum().die(result.rolled), result.terms, traits.first, traits.second);
    sum.addIfAny(speed ? tr("earlier answers") : fullName(Art::Vi), result.extra)
        .addIfAny(tr("modifier"), check.modifier);
    const std::array names{tr("keeping a spell up"), tr("answering in time"),
                           tr("holding off Twilight"), tr("concentrating on a casting"),
                           tr("comprehending Twilight")};
    Entry& entry = tellRoll(story, check.by, names[static_cast<size_t>(check.kind)], sum,
                            result.rolled, result.ease);
    entry.lines.first().topic =
        check.kind == CheckKind::Concentration ? Topic::Effects : Topic::Confidence;
    if (result.twilight)
        entry.lines.prepend(
            Line{phrase(tr("Twilight: %1"),
                        Sum()
                            .die(*result.twilight)
                            .add(result.time ? tr("Warping Score") : tr("Warping and aura"),
                                 result.twilight->bonus)
                            .text()),
                 Topic::Confidence});
    if (speed && !result.passed())
        entry.lines << Line{tr("That spell may still be cast, too late, and no other this round"),
                            Topic::Confidence};
    if (check.kind == CheckKind::Twilight && result.passed())
        entry.lines << Line{tr("Bringing the magic under control takes two minutes"),
                            Topic::Confidence};
    if (check.kind == CheckKind::Steadiness && !result.passed())
        entry.lines << Line{tr("This round’s spell fails"), Topic::Casting};
    if (result.time)
        entry.lines << Line{phrase(result.passed()
                                       ? tr("%1, and leaves a good mark and %2 of Warping")
                                       : tr("%1, and leaves a bad mark and %2 of Warping"),
                                   twilightText(*result.time), pointsText(result.mark)),
                            Topic::Confidence};
    tellExpired(story, result.ended);
}

} // namespace parma

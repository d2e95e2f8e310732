#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/stories.h"

namespace parma {

void tellRepetition(const Narration& story, const Repetition& repetition) {
    const QString cause = phrase(tr("%1 goes on."), repetition.effect);
    if (repetition.damage)
        tellDamage(story, cause, *repetition.damage);
    if (!repetition.tired.any())
        return;
    const Combatant& victim = story[repetition.tired.victim];
    story.tell(Tone::Harm, sentences({cause, hurtText(victim.name(), repetition.tired)})).players =
        seenHurtText(victim, repetition.tired);
}

void tellExpired(const Narration& story, const QList<Expired>& expired) {
    for (const Expired& each : expired)
        story.tell(Tone::Plain,
                   phrase(tr("%1 ends for %2."), each.effect, story.nameOf(each.bearer)));
}

void tellCheck(const Narration& story, const Check& check, const CheckResult& result) {
    const bool speed = check.kind == CheckKind::Speed;
    Sum sum =
        withTerms(Sum().die(result.rolled), result.terms, speed ? tr("Quickness") : tr("Stamina"),
                  speed ? tr("Finesse") : tr("Concentration"));
    sum.addIfAny(speed ? tr("earlier answers") : fullName(Art::Vi), result.extra)
        .addIfAny(tr("modifier"), check.modifier);
    const std::array names{tr("keeping a spell up"), tr("answering in time"),
                           tr("holding off Twilight")};
    Entry& entry = tellRoll(story, check.by, names[static_cast<size_t>(check.kind)], sum,
                            result.rolled, result.ease);
    entry.lines.first().topic =
        check.kind == CheckKind::Concentration ? Topic::Effects : Topic::Confidence;
    if (result.twilight)
        entry.lines.prepend(
            Line{phrase(tr("Twilight: %1"), Sum()
                                                .die(*result.twilight)
                                                .add(tr("Warping and aura"), result.twilight->bonus)
                                                .text()),
                 Topic::Confidence});
    if (speed && !result.passed())
        entry.lines << Line{tr("That spell may still be cast, too late, and no other this round"),
                            Topic::Confidence};
    if (check.kind == CheckKind::Twilight && result.passed())
        entry.lines << Line{tr("Bringing the magic under control takes two minutes"),
                            Topic::Confidence};
    tellExpired(story, result.ended);
}

} // namespace parma

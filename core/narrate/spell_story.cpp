#include "narrate/stories.h"

#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/spell_lines.h"
#include "narrate/wording.h"
#include "rules/condition.h"

namespace parma {
namespace {

/// "Radu's Pilum of Fire".
QString spellOf(const Narration& story, const SpellAction& action) {
    if (action.by == CombatantId::None)
        return label(action.spell);
    const QString name = label(action.spell);
    return phrase(tr("%1’s %2"), story.nameOf(action.by),
                  name.startsWith("The ") ? name.mid(4) : name);
}

/// A foe's spell goes unnamed, since its name may be its Arts and level.
QString publicSpellOf(const Narration& story, const SpellAction& action) {
    if (action.by == CombatantId::None || !nameIsPublic(story[action.by]))
        return tr("A spell");
    if (!figuresArePublic(story[action.by]))
        return phrase(tr("%1’s spell"), story.nameOf(action.by));
    return spellOf(story, action);
}

QString failureText(const QString& spell, const SpellResult& result) {
    switch (result.launch.outcome) {
    case CastingOutcome::Botched:
        return phrase(tr("%1 is botched, with magnitude %2."), spell, result.botch());
    case CastingOutcome::Aborted: return phrase(tr("%1 is safely aborted."), spell);
    case CastingOutcome::LostConcentration:
        return phrase(tr("%1 is lost: concentration fails."), spell);
    default: return phrase(tr("%1 fails."), spell);
    }
}

void tellFailure(const Narration& story, const SpellAction& action, const SpellResult& result) {
    const Tone tone = result.botch() > 0 ? Tone::Harm : Tone::Plain;
    Entry& entry = story.tellOf(action.by, tone, failureText(spellOf(story, action), result));
    entry.lines = launchLines(action, result);
    if (entry.players.isEmpty() && nameIsPublic(story[action.by]))
        entry.players = phrase(tr("%1 fails."), publicSpellOf(story, action));
}

QString outcomeText(const QString& spell, const QString& target, const Impact& impact) {
    switch (impact.outcome) {
    case Outcome::Stopped:
        if (impact.passage.stopped() && impact.passage.crossings.last().shell == Crossing::aegis)
            return phrase(tr("%1 is stopped by the Aegis, short of %2."), spell, target);
        return phrase(tr("%1 is stopped by %2’s shells."), spell, target);
    case Outcome::Resisted: return phrase(tr("%1 reaches %2, who resists it."), spell, target);
    case Outcome::Affected: return phrase(tr("%1 takes effect on %2."), spell, target);
    case Outcome::Through: return phrase(tr("%1 goes through all %2’s shells."), spell, target);
    }
    return {};
}

/// Whether it was a shell or the roll that saved him would tell the players what stands.
QString publicOutcomeText(const QString& spell, const QString& target, const SpellAction& action,
                          Outcome outcome) {
    if (action.spell.kind == SpellKind::Breaker)
        return phrase(tr("%1 strikes %2."), spell, target);
    if (outcome == Outcome::Affected)
        return phrase(tr("%1 strikes %2, and takes effect."), spell, target);
    return phrase(tr("%1 strikes %2, to no effect."), spell, target);
}

QString fallsText(const Impact& impact, ShellsFall when, bool parmaOnly) {
    const auto count = std::ranges::count_if(impact.passage.crossings, [&](const Crossing& c) {
        return c.fall != Fall::None && c.shell != Crossing::aegis &&
               (!parmaOnly || impact.shellsBefore[c.shell].isParma());
    });
    if (count == 0)
        return {};
    if (when == ShellsFall::EndOfRound)
        return ' ' + phrase(tr("%1 will fall."), shellsText(static_cast<int>(count)));
    return ' ' + (count == 1 ? tr("A shell shatters.")
                             : tr("%n shells shatter.", nullptr, static_cast<int>(count)));
}

Entry& tellImpact(const Narration& story, const SpellAction& action, const Impact& impact) {
    const Combatant& target = story[impact.target];
    QString headline = outcomeText(spellOf(story, action), target.name(), impact);
    if (impact.passage.fellsAegis())
        headline += ' ' + tr("The Aegis is broken.");
    headline += fallsText(impact, impact.falling, false);
    const Hurt hurt = impact.damage ? impact.damage->hurt : Hurt{};
    headline = sentences({headline, hurtText(target.name(), hurt)});

    const bool protective =
        action.spell.kind == SpellKind::Shell || action.by == target.id || action.willing;
    const bool saved = impact.outcome == Outcome::Stopped || impact.outcome == Outcome::Resisted;
    const Tone landed = protective ? Tone::Parma : Tone::Harm;
    Entry& entry = story.tell(saved ? Tone::Safe : landed, headline);
    entry.lines = impactLines(action, impact, target);
    if (nameIsPublic(target))
        entry.players =
            publicOutcomeText(publicSpellOf(story, action), target.name(), action, impact.outcome);
    if (figuresArePublic(target))
        entry.players += fallsText(impact, impact.falling, true);
    entry.players = sentences({entry.players, seenHurtText(target, hurt)});
    return entry;
}

} // namespace

void tellSpell(const Narration& story, const SpellAction& action, const SpellResult& result) {
    if (result.impacts.isEmpty())
        tellFailure(story, action, result);
    QList<Line> opening = launchLines(action, result);
    if (action.retargeted)
        opening.prepend(Line{tr("The storyguide retargets it, with the same dice")});
    for (const Impact& impact : result.impacts) {
        Entry& entry = tellImpact(story, action, impact);
        entry.lines = std::exchange(opening, {}) + entry.lines;
    }
    if (result.casterFainted)
        story.tellOf(
            action.by, Tone::Harm,
            phrase(tr("%1 faints from the effort, and is down."), story.nameOf(action.by)));
}

} // namespace parma

#include "narrate/stories.h"

#include "model/design.h"
#include "model/text.h"
#include "narrate/consequences.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/spell_lines.h"
#include "narrate/wording.h"
#include "rules/condition.h"
#include "rules/repertoire.h"
#include <set>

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
        return phrase(tr("%1’s spell"), publicLabel(story[action.by]));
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

Entry& tellFailure(const Narration& story, const SpellAction& action, const QString& spell,
                   const SpellResult& result) {
    const Tone tone = result.botch() > 0 ? Tone::Harm : Tone::Plain;
    Entry& entry = story.tellOf(action.by, tone, failureText(spell, result));
    if (entry.players.isEmpty() && nameIsPublic(story[action.by]))
        entry.players = phrase(tr("%1 fails."), publicSpellOf(story, action));
    return entry;
}

Entry& tellThing(const Narration& story, const SpellAction& action, const QString& spell) {
    const QString text = action.thing->isEmpty()
                             ? phrase(tr("%1 is cast."), spell)
                             : phrase(tr("%1 is cast on %2."), spell, *action.thing);
    if (action.by == CombatantId::None)
        return story.tell(Tone::Plain, text);
    Entry& entry = story.tellOf(action.by, Tone::Plain, text);
    if (entry.players.isEmpty() && nameIsPublic(story[action.by]))
        entry.players = phrase(tr("%1 is cast."), publicSpellOf(story, action));
    return entry;
}

QString outcomeText(const QString& spell, const QString& target, const Impact& impact) {
    switch (impact.outcome) {
    case Outcome::Stopped:
        if (impact.passage.stopped() && impact.passage.crossings.last().shell == Crossing::aegis)
            return phrase(tr("%1 is stopped by the Aegis, short of %2."), spell, target);
        return phrase(tr("%1 is stopped by %2’s shells."), spell, target);
    case Outcome::Resisted: return phrase(tr("%1 reaches %2, who resists it."), spell, target);
    case Outcome::Affected: return phrase(tr("%1 takes effect on %2."), spell, target);
    case Outcome::Missed: return phrase(tr("%1 misses %2."), spell, target);
    case Outcome::Immune: return phrase(tr("%1 can do nothing to %2."), spell, target);
    case Outcome::Through: return phrase(tr("%1 goes through all %2’s shells."), spell, target);
    }
    return {};
}

/// Whether it was a shell or the roll that saved him would tell the players what stands.
QString publicOutcomeText(const QString& spell, const QString& target, const SpellAction& action,
                          Outcome outcome) {
    if (outcome == Outcome::Missed)
        return phrase(tr("%1 misses %2."), spell, target);
    if (action.spell.kind == SpellKind::Breaker)
        return phrase(tr("%1 strikes %2."), spell, target);
    if (outcome == Outcome::Affected)
        return phrase(tr("%1 strikes %2, and takes effect."), spell, target);
    return phrase(tr("%1 strikes %2, to no effect."), spell, target);
}

/// Copies may each knock down the same shell.
QString fallsText(const QList<Impact>& impacts, bool parmaOnly) {
    std::set<ShellId> felled;
    for (const Impact& impact : impacts)
        for (const Crossing& c : impact.passage.crossings)
            if (c.fall != Fall::None && c.shell != Crossing::aegis &&
                (!parmaOnly || impact.shellsBefore[c.shell].isParma()))
                felled.insert(impact.shellsBefore[c.shell].id);
    const size_t count = felled.size();
    if (count == 0)
        return {};
    if (impacts.first().falling == ShellsFall::EndOfRound)
        return ' ' + phrase(tr("%1 will fall."), shellsText(static_cast<int>(count)));
    return ' ' + (count == 1 ? tr("A shell shatters.")
                             : tr("%n shells shatter.", nullptr, static_cast<int>(count)));
}

QString strippedText(const QString& name, const Impact& impact) {
    if (impact.stripped.value_or(0) == 0)
        return {};
    return impact.mightLeft == 0
               ? phrase(tr("%1 is destroyed."), name)
               : phrase(tr("%1 loses %2 of Might."), name, impact.stripped.value_or(0));
}

/// The falls of a multiple casting are told apart, after its last copy.
Entry& tellImpact(const Narration& story, const SpellAction& action, const QString& spell,
                  const Impact& impact) {
    const Combatant& target = story[impact.target];
    const QList<Impact> falling = action.multiple ? QList<Impact>() : QList{impact};
    const bool breaks = impact.passage.fellsAegis();
    const bool spent =
        breaks && impact.outcome == Outcome::Stopped && impact.passage.shellsPassed() == 0;
    QString headline = sentences(
        {breaks ? phrase(tr("%1 breaks the Aegis."), spell) : QString(),
         spent ? QString() : outcomeText(breaks ? tr("It") : spell, target.name(), impact)});

    headline += fallsText(falling, false);
    headline = sentences({headline, consequenceText(story, target.id, impact.done),
                          strippedText(target.name(), impact)});
    const bool protective = action.spell.kind == SpellKind::Shell || action.by == target.id ||
                            action.willing || action.deflects || isHelpful(action.spell);
    const bool saved = impact.outcome == Outcome::Stopped || impact.outcome == Outcome::Resisted ||
                       impact.outcome == Outcome::Missed || impact.outcome == Outcome::Immune;
    const Tone landed = protective ? Tone::Parma : Tone::Harm;
    Entry& entry = story.tell(saved && !breaks ? Tone::Safe : landed, headline);
    entry.lines = impactLines(action, impact, target);
    if (nameIsPublic(target))
        entry.players = spent ? phrase(tr("%1 breaks the Aegis."), publicSpellOf(story, action))
                              : publicOutcomeText(publicSpellOf(story, action), publicName(target),
                                                  action, impact.outcome);
    if (figuresArePublic(target))
        entry.players = sentences({entry.players + fallsText(falling, true)});
    const bool seenStripped =
        figuresArePublic(target) || (nameIsPublic(target) && impact.mightLeft == 0);
    entry.players =
        sentences({entry.players, seenConsequenceText(story, target.id, impact.done),
                   seenStripped ? strippedText(publicLabel(target), impact) : QString()});
    return entry;
}

/// `opening` goes before the arithmetic of the first entry.
void tellCasting(const Narration& story, const SpellAction& action, const QString& spell,
                 const SpellResult& result, QList<Line> opening) {
    opening << launchLines(action, result);
    if (!result.atAegis.crossings.isEmpty()) {
        const QString pattern = result.atAegis.fellsAegis()
                                    ? tr("%1 breaks the Aegis.")
                                    : tr("%1 strikes the Aegis, which stands.");
        Entry& entry = story.tell(result.atAegis.fellsAegis() ? Tone::Harm : Tone::Safe,
                                  phrase(pattern, spell));
        entry.lines = opening + passageLines(result.atAegis, {},
                                             story.fight.place.aegisBroken ? ShellsFall::EndOfRound
                                                                           : ShellsFall::AtOnce);
        entry.players = phrase(pattern, publicSpellOf(story, action));
    } else if (action.thing && result.launch.goesOn())
        tellThing(story, action, spell).lines = opening;
    else if (result.impacts.isEmpty())
        tellFailure(story, action, spell, result).lines = opening;
    for (const Impact& impact : result.impacts) {
        Entry& entry = tellImpact(story, action, spell, impact);
        entry.lines = std::exchange(opening, {}) + entry.lines;
    }
}

void tellVolley(const Narration& story, const SpellAction& action, const SpellResult& volley,
                QList<Line> opening) {
    opening << launchLines(action, {.plan = volley.plan, .stages = volley.stages});
    for (qsizetype index = 0; index < volley.copies.size(); ++index)
        tellCasting(story, action, phrase(tr("Copy %1 of %2"), index + 1, spellOf(story, action)),
                    volley.copies[index], std::exchange(opening, {}));
    for (const CombatantId id : std::set(action.at.begin(), action.at.end())) {
        QList<Impact> own = volley.impacts;
        own.removeIf([&](const Impact& impact) { return impact.target != id; });
        const auto text = [&](bool parmaOnly) {
            const QString falls = fallsText(own, parmaOnly);
            return falls.isEmpty() ? falls
                                   : phrase(tr("The copies tell on %1."), story.nameOf(id)) + falls;
        };
        if (!text(false).isEmpty())
            story.tell(Tone::Harm, text(false)).players =
                figuresArePublic(story[id]) ? text(true) : QString();
    }
}

} // namespace

void tellSpell(const Narration& story, const SpellAction& action, const SpellResult& result) {
    QList<Line> opening;
    if (action.retargeted)
        opening << Line{tr("The storyguide retargets it, with the same dice")};
    if (action.spell.base)
        opening << Line{phrase("%1: %2", artsAndLevel(action.spell), designLine(action.spell)),
                        Topic::Casting};
    if (action.multiple && result.launch.outcome != CastingOutcome::LostConcentration)
        tellVolley(story, action, result, opening);
    else
        tellCasting(story, action, spellOf(story, action), result, opening);
    if (result.warpingScore)
        story.tellOf(action.by, Tone::Harm,
                     phrase(tr("%1’s Warping Score rises to %2."), story.nameOf(action.by),
                            *result.warpingScore));
    if (!result.strain.isEmpty())
        story.tellOf(action.by, Tone::Harm,
                     sentences({tr("The casting takes more than Fatigue."),
                                hurtText(story.nameOf(action.by), result.strain)}));
    else if (result.casterFainted)
        story.tellOpenly({action.by}, Tone::Harm, tr("%1 faints from the effort, and is down."));
}

} // namespace parma

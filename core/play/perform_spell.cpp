#include "play/draft.h"
#include "play/spell_lines.h"
#include "play/wording.h"

namespace parma {
namespace {

/// "Radu's Pilum of Fire".
QString spellOf(const Draft& draft, const SpellAction& action) {
    if (action.by == CombatantId::None)
        return label(action.spell);
    const QString name = label(action.spell);
    return phrase(tr("%1’s %2"), draft.nameOf(action.by),
                  name.startsWith("The ") ? name.mid(4) : name);
}

/// A foe's spell goes unnamed, since its name may be its Arts and level.
QString publicSpellOf(const Draft& draft, const SpellAction& action) {
    if (action.by == CombatantId::None || !nameIsPublic(draft[action.by]))
        return tr("A spell");
    if (!figuresArePublic(draft[action.by]))
        return phrase(tr("%1’s spell"), draft.nameOf(action.by));
    return spellOf(draft, action);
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

void tellFailure(Draft& draft, const SpellAction& action, const SpellResult& result) {
    const Tone tone = result.botch() > 0 ? Tone::Harm : Tone::Plain;
    Entry& entry = draft.tellOf(action.by, tone, failureText(spellOf(draft, action), result));
    entry.lines = launchLines(action, result);
    if (entry.players.isEmpty() && nameIsPublic(draft[action.by]))
        entry.players = phrase(tr("%1 fails."), publicSpellOf(draft, action));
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
    return ' ' + (count == 1 ? tr("A shell shatters.") : phrase(tr("%1 shells shatter."), count));
}

QString woundText(const Impact& impact, const Combatant& target) {
    if (!impact.damage || impact.damage->levels == 0)
        return {};
    const QString pattern = isIncapacitated(target) ? tr("%1 loses %2 of Body, and is down.")
                                                    : tr("%1 loses %2 of Body.");
    return ' ' + phrase(pattern, target.name(), levelsText(impact.damage->levels));
}

Entry& tellImpact(Draft& draft, const SpellAction& action, const Impact& impact) {
    const Combatant& target = draft[impact.target];
    const Settings& settings = draft.saga.settings;
    QString headline = outcomeText(spellOf(draft, action), target.name(), impact);
    if (impact.passage.fellsAegis())
        headline += ' ' + tr("The Aegis is broken.");
    headline += fallsText(impact, settings.shellsFall, false) + woundText(impact, target);

    const bool protective =
        action.spell.kind == SpellKind::Shell || action.by == target.id || action.willing;
    const bool saved = impact.outcome == Outcome::Stopped || impact.outcome == Outcome::Resisted;
    const Tone landed = protective ? Tone::Parma : Tone::Harm;
    Entry& entry = draft.tell(saved ? Tone::Safe : landed, headline);
    entry.lines = impactLines(action, impact, target, settings);
    if (nameIsPublic(target))
        entry.players =
            publicOutcomeText(publicSpellOf(draft, action), target.name(), action, impact.outcome);
    if (figuresArePublic(target))
        entry.players += fallsText(impact, settings.shellsFall, true) + woundText(impact, target);
    return entry;
}

} // namespace

void perform(Draft& draft, const SpellAction& command) {
    const SpellResult result = playSpell(draft.fight(), draft.saga.settings, command, draft.table);
    draft.nameStep(
        phrase(tr("%1 at %2"), label(command.spell), namesText(draft.fight(), command.at)));
    if (result.impacts.isEmpty() && !command.overruled.isEmpty())
        throw Refusal{tr("That spell never flew, so it has no outcome to change. Undo it, and send "
                         "it with a penetration of your choosing.")};
    if (result.impacts.isEmpty())
        tellFailure(draft, command, result);
    QList<Line> opening = launchLines(command, result);
    if (command.retargeted)
        opening.prepend(Line{tr("The storyguide retargets it, with the same dice")});
    for (const Impact& impact : result.impacts) {
        Entry& entry = tellImpact(draft, command, impact);
        entry.lines = std::exchange(opening, {}) + entry.lines;
    }
    if (auto& duel = draft.fight().duel; command.finalStrike && duel && duel->victor == command.by)
        duel.reset();
    draft.result.spell = result;
}

} // namespace parma

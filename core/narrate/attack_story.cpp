#include "narrate/stories.h"

#include "model/text.h"
#include "narrate/agreement.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/spell_lines.h"
#include "rules/condition.h"
#include <algorithm>

namespace parma {
namespace {

QString failureText(const QString& by, const QString& at, Landing landing) {
    return phrase(landing == Landing::Botched ? tr("%1 misses %2, with a botch.")
                                              : tr("%1 misses %2."),
                  by, at);
}

QString landingText(const QString& by, const QString& at, Manner manner,
                    const AttackResult& result) {
    if (result.clash.landing != Landing::Hit)
        return failureText(by, at, result.clash.landing);
    if (result.ruling)
        return phrase(tr("%1 hits %2."), by, at);
    if (manner == Manner::Trip)
        return phrase(result.manoeuvred ? tr("%1 trips %2.") : tr("%1 fails to trip %2."), by, at);
    if (manner == Manner::Disarm)
        return phrase(result.manoeuvred ? tr("%1 disarms %2.") : tr("%1 fails to disarm %2."), by,
                      at);
    if (manner != Manner::Grapple || !result.hold)
        return phrase(tr("%1 hits %2."), by, at);
    return phrase(*result.hold == 0 ? tr("%1 breaks free of %2.")
                                    : tr("%1 gains on %2 in a grapple."),
                  by, at);
}

/// In the order in which they were first struck.
QList<QList<Hurt>> byVictim(const AttackResult& result) {
    QList<QList<Hurt>> victims;
    for (const Hurt& hurt : result.blows) {
        const auto known = std::ranges::find(
            victims, hurt.victim, [](const QList<Hurt>& each) { return each.first().victim; });
        (known == victims.end() ? victims.emplace_back() : *known) << hurt;
    }
    return victims;
}

QList<Line> clashLines(const Fight& before, const Attack& attack, const AttackResult& result) {
    const Clash& clash = result.clash;
    const auto defenceLine = [&](const CombatRoll& roll) {
        return combatLine(before[roll.plan.roller].name(), tr("defence"), roll);
    };
    QList<Line> lines{combatLine(weaponOf(before, attack).name, tr("attack"), clash.attack)};
    if (clash.botchedGuard)
        lines << defenceLine(*clash.botchedGuard)
              << Line{tr("The guard botches, and the blow goes past"), Topic::Groups};
    lines << defenceLine(clash.defence);
    if (result.magic) {
        const SpellAction magic = magicOf(result.plan, {});
        lines << launchLines(magic, *result.magic);
        for (const Impact& impact : result.magic->impacts)
            lines << impactLines(magic, impact, before[impact.target]);
    }
    if (result.ruling)
        lines << Line{tr("The storyguide overrules the dice")};
    else if (const auto manoeuvre = manoeuvreOf(result.plan.manner);
             manoeuvre && clash.landing == Landing::Hit)
        lines << Line{
            phrase(tr("Advantage %1, and it needs %2"), clash.advantage, manoeuvre->advantage),
            Topic::Weapons};
    else if (result.hold)
        lines << Line{phrase(tr("Advantage %1: the hold is now %2"), clash.advantage, *result.hold),
                      Topic::Weapons};
    else if (!result.blows.isEmpty())
        lines << Line{lessSoak(Sum()
                                   .add(tr("Damage"), result.plan.damage)
                                   .add(result.plan.damageEffects)
                                   .add(tr("advantage"), clash.advantage),
                               (clash.guarded ? *result.plan.guard : result.plan.target).soak)
                          .text(),
                      Topic::Weapons};
    if (result.blows.size() > 1)
        lines << Line{tr("%n blows, one for each able member", nullptr,
                         static_cast<int>(result.blows.size())),
                      Topic::Groups};
    if (attack.exert)
        lines << Line{tr("Exerting costs a Fatigue level"), Topic::Weapons};
    return lines;
}

} // namespace

void tellAttack(const Narration& story, const Fight& before, const Attack& attack,
                const AttackResult& result) {
    const Clash& clash = result.clash;
    const Combatant& attacker = story[result.plan.attack.roller];
    const Combatant& defender = story[clash.defence.plan.roller];
    // A group strikes as one, with one roll.
    const auto byGroup = [](const QString& name) { return phrase(tr("An attack by %1"), name); };
    const QString by = attack.by.group.isEmpty() ? attacker.name() : byGroup(attack.by.group);
    const Fighter struck = clash.guarded ? *guardOf(before, attack.at.who) : attack.at;
    const QString at = before.nameOf(struck);
    const auto shielding = [&](const QString& guard, const QString& guarded) {
        return saidOf(struck, guard, tr("%1 shields %2."), tr("%1 shield %2."), guarded);
    };
    QStringList told{landingText(by, at, result.plan.manner, result)};
    if (clash.guarded)
        told.prepend(shielding(at, before.nameOf(attack.at)));
    const QString seenBy = !nameIsPublic(attacker)     ? tr("Something")
                           : attack.by.group.isEmpty() ? publicLabel(attacker)
                                                       : byGroup(publicName(before, attack.by));
    const bool targetIsSeen = nameIsPublic(story[result.plan.target.defence.roller]);
    QStringList seen;
    if (nameIsPublic(defender) && clash.guarded && targetIsSeen)
        seen << shielding(publicLabel(before, struck), publicName(before, attack.at));
    if (nameIsPublic(defender))
        seen << landingText(seenBy, publicName(before, struck), result.plan.manner, result);
    else if (targetIsSeen) // What a hidden guard takes seems to go wide.
        seen << failureText(seenBy, publicName(before, attack.at), clash.landing);
    for (const QList<Hurt>& hurts : byVictim(result)) {
        const Combatant& victim = story[hurts.first().victim];
        told << hurtText(victim.name(), hurts);
        seen << seenHurtText(victim, hurts);
    }
    const bool idle = clash.landing == Landing::Hit && !manoeuvreOf(result.plan.manner);
    const bool harmed = result.hold.has_value() || result.manoeuvred ||
                        std::ranges::any_of(result.blows, &Hurt::any);
    if (!result.wards.isEmpty() && !harmed)
        told << phrase(tr("It is stopped wholly by %1."), result.wards.first());
    else if (idle && !harmed)
        told << (result.blows.isEmpty() ? tr("Magic resistance turns it aside.")
                                        : tr("It does no harm."));
    if (idle && !harmed && figuresArePublic(defender))
        seen << tr("It does no harm.");
    Entry& entry = story.tell(harmed ? Tone::Harm : Tone::Safe, sentences(told));
    entry.lines = clashLines(before, attack, result);
    entry.players = sentences(seen);
    for (const Repetition& venom : result.venom)
        tellRepetition(story, venom, phrase(tr("%1 does more than wound."), venom.effect));
    for (const CombatantId who : attack.exert ? result.plan.attackers : Members())
        if (isUnconscious(story[who]))
            story.tellOpenly({who}, Tone::Harm, tr("%1 faints from the effort, and is down."));
}

void tellDisengage(const Narration& story, const Disengage& disengage,
                   const DisengageResult& result) {
    const QString name = story.fight.nameOf(disengage.by);
    std::pair words{tr("%1 disengages."), tr("%1 disengage.")};
    if (!result.free)
        words = {tr("%1 fails to disengage."), tr("%1 fail to disengage.")};
    else if (disengage.flee)
        words = {tr("%1 breaks away and flees."), tr("%1 break away and flee.")};
    Entry& entry = story.tellOpenly(disengage.by, Tone::Plain, words.first, words.second);
    entry.lines << (result.attacks.isEmpty()
                        ? Line{tr("Nobody has attacked since the last turn"), Topic::Weapons}
                        : combatLine(name, tr("defence"), result.defence));
    for (const CombatRoll& attack : result.attacks)
        entry.lines << combatLine(story.nameOf(attack.plan.roller), tr("attack"), attack);
}

Entry& tellRoll(const Narration& story, CombatantId by, const QString& what, const Sum& sum,
                const Rolled& rolled, std::optional<int> ease) {
    const QString name = story.nameOf(by);
    QString headline = phrase(tr("%1 makes %2 on %3."), name, rolled.total(), what);
    // A total or a margin would give away a secret effect or aura.
    QString seen = phrase(ease ? tr("%1 fails at %2.") : tr("%1 rolls for %2."), name, what);
    if (rolled.botch > 0)
        seen = headline = phrase(tr("%1 botches %2."), name, what);
    else if (ease && rolled.meets(*ease))
        seen = headline = phrase(tr("%1 succeeds at %2."), name, what);
    else if (ease)
        headline = phrase(tr("%1 fails at %2, by %3."), name, what, *ease - rolled.total());
    Entry& entry = story.tellOf(by, ease && !rolled.meets(*ease) ? Tone::Harm : Tone::Plain, seen);
    entry.headline = headline;
    entry.lines << Line{(ease ? phrase(tr("%1 against %2"), sum.text(), *ease) : sum.text()) +
                        botchSuffix(rolled.botch)};
    return entry;
}

} // namespace parma

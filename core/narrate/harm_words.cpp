#include "narrate/harm_words.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "rules/condition.h"
#include <algorithm>

namespace parma {

QString hurtText(const QString& name, const QList<Hurt>& hurts) {
    QList<Injury> wounds;
    Hurt all;
    for (const Hurt& hurt : hurts) {
        if (hurt.wound == Grade::Dead)
            return phrase(tr("%1 is killed."), name);
        if (hurt.wound)
            wounds << Injury{*hurt.wound};
        all.body += hurt.body;
        all.fatigue += hurt.fatigue;
        all.down = hurt.down;
    }
    if (!wounds.isEmpty() && all.fatigue > 0)
        return phrase(all.down ? tr("%1 takes %2, loses %3 of Fatigue, and is down.")
                               : tr("%1 takes %2, and loses %3 of Fatigue."),
                      name, woundsText(wounds), levelsText(all.fatigue));
    if (!wounds.isEmpty())
        return phrase(all.down ? tr("%1 takes %2, and is down.") : tr("%1 takes %2."), name,
                      woundsText(wounds));
    if (!all.any())
        return {};
    if (all.body > 0 && all.fatigue > 0)
        return phrase(all.down ? tr("%1 loses %2 of Body and %3 of Fatigue, and is down.")
                               : tr("%1 loses %2 of Body and %3 of Fatigue."),
                      name, levelsText(all.body), levelsText(all.fatigue));
    return phrase(all.down ? tr("%1 loses %2 of %3, and is down.") : tr("%1 loses %2 of %3."), name,
                  levelsText(all.body + all.fatigue), all.body > 0 ? tr("Body") : tr("Fatigue"));
}

QString hurtText(const QString& name, const Hurt& hurt) {
    return hurtText(name, QList{hurt});
}

QString seenHurtText(const Combatant& victim, const QList<Hurt>& hurts) {
    if (figuresArePublic(victim))
        return hurtText(victim.name(), hurts);
    const bool falls =
        std::ranges::any_of(hurts, [](const Hurt& hurt) { return hurt.any() && hurt.down; });
    return nameIsPublic(victim) && falls ? phrase(tr("%1 is down."), publicLabel(victim))
                                         : QString();
}

QString seenHurtText(const Combatant& victim, const Hurt& hurt) {
    return seenHurtText(victim, QList{hurt});
}

QString healedText(const QString& name, const Hurt& healed) {
    if (healed.wound)
        return phrase(tr("%1 is healed of %2."), name, woundName(*healed.wound));
    if (healed.fatigue > 0)
        return phrase(tr("%1 regains %2 of Fatigue."), name, levelsText(healed.fatigue));
    return healed.any() ? phrase(tr("%1 regains %2 of Body."), name, levelsText(healed.body))
                        : QString();
}

QString woundsText(const QList<Injury>& wounds) {
    const std::array several{tr("%1 light wounds"), tr("%1 medium wounds"), tr("%1 heavy wounds"),
                             tr("%1 incapacitating wounds"), tr("%1 fatal wounds")};
    QStringList names;
    for (const Grade grade : allGrades)
        if (const qsizetype count = std::ranges::count(wounds, grade, &Injury::grade); count > 0)
            names << (count == 1 ? woundName(grade)
                                 : phrase(several[static_cast<size_t>(grade)], count));
    return names.isEmpty() ? tr("no wound") : listText(names);
}

QString harmText(const QList<Injury>& wounds, int body, int fatigue) {
    QStringList parts;
    if (!wounds.isEmpty())
        parts << woundsText(wounds);
    if (body > 0)
        parts << phrase(tr("%1 of Body lost"), levelsText(body));
    if (fatigue > 0)
        parts << phrase(tr("%1 of Fatigue lost"), levelsText(fatigue));
    return parts.isEmpty() ? tr("unhurt") : parts.join(", ");
}

QString absenceText(const Combatant& combatant) {
    if (combatant.status.destroyed)
        return tr("Destroyed");
    if (isDead(combatant))
        return gradeName(Grade::Dead);
    if (hasCondition(combatant, Condition::Twilight))
        return tr("In Twilight");
    if (isOutOfAction(combatant))
        return isIncapacitated(combatant) ? tr("Incapacitated") : tr("Unconscious");
    if (isHelpless(combatant))
        return conditionName(hasCondition(combatant, Condition::Helpless) ? Condition::Helpless
                                                                          : Condition::Asleep);
    const std::array texts{QString(), tr("Has fled"), tr("Not arrived")};
    return texts[static_cast<size_t>(combatant.status.whereabouts)];
}

Topic topicOf(const HarmRules& rules) {
    return rules.bySize ? Topic::BySize : Topic::Wounds;
}

Sum lessSoak(Sum sum, const SoakTerms& soak) {
    sum.addIfAny(tr("Soak"), -soak.soak).add(soak.effects, -1);
    return soak.form ? sum.addIfAny(fullName(*soak.form), -soak.formBonus) : sum;
}

QList<Line> damageLines(const Damage& damage) {
    Sum sum =
        lessSoak(Sum().die(damage.rolled).add(tr("damage"), damage.rolled.bonus), damage.soak);
    if (!damage.soakDie)
        return {{phrase(tr("Damage: %1, %2 of Body"), sum.text(), levelsText(damage.hurt.body)),
                 Topic::Wounds}};
    if (damage.rolled.botch > 0)
        return {{tr("The damage die botches, so it does no harm"), Topic::BySize}};
    return {{phrase(tr("Damage: %1, %2"), sum.add(tr("Soak die"), -*damage.soakDie).text(),
                    damage.hurt.wound ? woundName(*damage.hurt.wound) : tr("no wound")),
             Topic::BySize}};
}

void tellDamage(const Narration& story, const Damage& damage) {
    const Combatant& victim = story[damage.hurt.victim];
    const QString result = damage.hurt.any() ? hurtText(victim.name(), damage.hurt)
                                             : phrase(tr("%1 is unharmed."), victim.name());
    Entry& entry = story.tell(damage.hurt.any() ? Tone::Harm : Tone::Safe, result);
    entry.lines = damageLines(damage);
    entry.players = figuresArePublic(victim) ? result : seenHurtText(victim, damage.hurt);
}

} // namespace parma

#include "narrate/harm_words.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "rules/condition.h"

namespace parma {

QString hurtText(const QString& name, const Hurt& hurt) {
    if (hurt.wound == Grade::Dead)
        return phrase(tr("%1 is killed."), name);
    if (hurt.wound && hurt.fatigue > 0)
        return phrase(hurt.down ? tr("%1 takes %2, loses %3 of Fatigue, and is down.")
                                : tr("%1 takes %2, and loses %3 of Fatigue."),
                      name, woundName(*hurt.wound), levelsText(hurt.fatigue));
    if (hurt.wound)
        return phrase(hurt.down ? tr("%1 takes %2, and is down.") : tr("%1 takes %2."), name,
                      woundName(*hurt.wound));
    if (!hurt.any())
        return {};
    return phrase(hurt.down ? tr("%1 loses %2 of %3, and is down.") : tr("%1 loses %2 of %3."),
                  name, levelsText(hurt.body + hurt.fatigue),
                  hurt.body > 0 ? tr("Body") : tr("Fatigue"));
}

QString seenHurtText(const Combatant& victim, const Hurt& hurt) {
    if (figuresArePublic(victim))
        return hurtText(victim.name(), hurt);
    return nameIsPublic(victim) && hurt.any() && hurt.down
               ? phrase(tr("%1 is down."), victim.name())
               : QString();
}

QString healedText(const QString& name, const Hurt& healed) {
    if (healed.wound)
        return phrase(tr("%1 is healed of %2."), name, woundName(*healed.wound));
    return healed.any() ? phrase(tr("%1 regains %2 of Body."), name, levelsText(healed.body))
                        : QString();
}

QString woundsText(const QList<Injury>& wounds) {
    QStringList names;
    for (const Injury& wound : wounds)
        names << woundName(wound.grade);
    return names.isEmpty() ? tr("no wound") : listText(names);
}

QString absenceText(const Combatant& combatant) {
    if (isDead(combatant))
        return gradeName(Grade::Dead);
    if (isOutOfAction(combatant))
        return isIncapacitated(combatant) ? tr("Incapacitated") : tr("Unconscious");
    const std::array texts{QString(), tr("Has fled"), tr("Not arrived")};
    return texts[static_cast<size_t>(combatant.status.whereabouts)];
}

Topic topicOf(const HarmRules& rules) {
    return rules.bySize ? Topic::BySize : Topic::Wounds;
}

Sum lessSoak(Sum sum, const SoakTerms& soak) {
    sum.addIfAny(tr("Soak"), -soak.soak);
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

void tellDamage(const Narration& story, const QString& cause, const Damage& damage) {
    const Combatant& victim = story[damage.hurt.victim];
    const QString result = damage.hurt.any() ? hurtText(victim.name(), damage.hurt)
                                             : phrase(tr("%1 is unharmed."), victim.name());
    Entry& entry =
        story.tell(damage.hurt.any() ? Tone::Harm : Tone::Safe, sentences({cause, result}));
    entry.lines = damageLines(damage);
    entry.players = figuresArePublic(victim) ? result : seenHurtText(victim, damage.hurt);
}

} // namespace parma

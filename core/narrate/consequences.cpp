#include "narrate/consequences.h"

#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "rules/condition.h"

namespace parma {
namespace {

QString conditionsText(const QList<Condition>& conditions) {
    QStringList names;
    for (const Condition condition : conditions)
        names << conditionName(condition).toLower();
    names.removeDuplicates();
    return listText(names);
}

/// `open` leaves out what the storyguide keeps secret.
QString stateText(const Combatant& target, const QString& name, const Consequences& done,
                  bool open) {
    QList<Condition> begun;
    for (const Effect& effect : done.effects)
        for (const Part& part : effect.does)
            if (const auto* impose = part.as<part::Impose>();
                impose && part.when == part::When::Now && !(open && effect.secret) &&
                hasCondition(target, impose->condition))
                begun << impose->condition;
    if (open && !figuresArePublic(target))
        begun.removeIf([](Condition each) { return !canBeSeen(each); });
    const QList<Condition>& ended = open ? done.endedOpenly : done.ended;
    return sentences(
        {begun.isEmpty() ? QString() : phrase(tr("%1 is %2."), name, conditionsText(begun)),
         ended.isEmpty() || (open && !figuresArePublic(target))
             ? QString()
             : phrase(tr("%1 is no longer %2."), name, conditionsText(ended))});
}

QString healingText(const QString& name, const Consequences& done) {
    QStringList told;
    for (const Hurt& healed : done.healed)
        told << healedText(name, healed);
    return sentences(told);
}

} // namespace

QString consequenceText(const Narration& story, CombatantId target, const Consequences& done) {
    const QString name = story.nameOf(target);
    QStringList told{hurtText(name, done.hurts), healingText(name, done),
                     stateText(story[target], name, done, false)};
    if (!done.toCaster.isEmpty())
        told << hurtText(story.nameOf(done.toCaster.first().victim), done.toCaster);
    if (done.drained != 0)
        told << phrase(done.drained > 0 ? tr("%1 loses %2 of Might.")
                                        : tr("%1 regains %2 of Might."),
                       name, pointsText(std::abs(done.drained)));
    if (!done.dispelled.isEmpty())
        told << phrase(tr("It dispels %1."), listText(done.dispelled));
    if (done.parmaDispelled)
        told << phrase(tr("%1’s Parma is dispelled."), name);
    if (done.dispelledUpTo && done.dispelled.isEmpty() && !done.parmaDispelled)
        told << tr("It dispels nothing.");
    if (sentences(told).isEmpty() && !done.rolls.isEmpty() && done.rolls.last().passed())
        told << phrase(tr("But %1 shakes it off."), name);
    return sentences(told);
}

QString seenConsequenceText(const Narration& story, CombatantId target, const Consequences& done) {
    const Combatant& bearer = story[target];
    return sentences(
        {figuresArePublic(bearer) ? healingText(bearer.name(), done) : QString(),
         seenHurtText(bearer, done.hurts),
         nameIsPublic(bearer) ? stateText(bearer, publicLabel(bearer), done, true) : QString()});
}

Line traitLine(const TraitRoll& roll) {
    return {phrase(tr("The roll: %1 against %2"), Sum().die(roll.rolled).add({roll.terms}).text(),
                   roll.ease.value_or(0)) +
                botchSuffix(roll.rolled.botch),
            Topic::Effects};
}

QList<Line> consequenceLines(const Consequences& done) {
    QList<Line> lines;
    for (const TraitRoll& roll : done.rolls)
        lines << traitLine(roll);
    for (const Effect& effect : done.effects)
        lines << Line{summary(effect), Topic::Effects};
    for (const QString& ward : done.wards)
        lines << Line{phrase(tr("The damage is stopped wholly by %1"), ward), Topic::Effects};
    for (const Damage& damage : done.damage)
        lines << damageLines(damage);
    if (done.dispelDie)
        lines << Line{Sum().die(*done.dispelDie).add(tr("level"), done.dispelDie->bonus).text(),
                      Topic::Effects};
    if (done.dispelledUpTo)
        lines << Line{phrase(tr("It dispels up to level %1"), *done.dispelledUpTo), Topic::Effects};
    return lines;
}

} // namespace parma

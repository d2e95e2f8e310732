#include "narrate/wording.h"

#include "model/text.h"
#include "narrate/agreement.h"
#include "narrate/harm_words.h"
#include "rules/abilities.h"
#include "rules/groups.h"

namespace parma {
namespace {

/// Those that are not 0.
QStringList scoreWords(const Sheet& sheet) {
    QStringList scores;
    for (const auto& [name, score] : {std::pair{tr("Might"), sheet.might},
                                      {tr("Parma"), sheet.parma},
                                      {tr("Penetration"), sheet.penetration},
                                      {tr("Concentration"), sheet.concentration},
                                      {tr("Finesse"), sheet.finesse},
                                      {tr("Certamen"), sheet.certamen},
                                      {tr("Magic Theory"), sheet.magicTheory},
                                      {tr("Leadership"), sheet.leadership},
                                      {tr("Armour"), sheet.armour},
                                      {tr("Encumbrance"), sheet.encumbrance},
                                      {tr("Confidence"), sheet.confidence},
                                      {tr("Confidence Score"), sheet.confidenceScore},
                                      {tr("Warping Score"), sheet.warpingScore},
                                      {tr("Casting bonus"), sheet.castingBonus},
                                      {tr("Casting botch dice"), sheet.castingBotchDice}})
        if (score != 0)
            scores << phrase("%1 %2", name, score);
    return scores;
}

QStringList traitWords(const Sheet& sheet) {
    const std::array realms{tr("Magic realm"), tr("Faerie realm"), tr("Infernal realm"),
                            tr("Divine realm")};
    QStringList traits;
    if (sheet.realm)
        traits << realms[static_cast<size_t>(*sheet.realm)];
    for (const Art art : sheet.deficient)
        traits << phrase(tr("Deficient %1"), fullName(art));
    if (sheet.parmaSpeciality)
        traits << phrase(tr("Parma specialised in %1"), fullName(*sheet.parmaSpeciality));
    if (sheet.tremere)
        traits << tr("House Tremere");
    if (sheet.tireless)
        traits << tr("Tireless");
    if (sheet.foreign)
        traits << tr("Foreign to the Aegis");
    return traits;
}

/// His tracks where they are unusual, and the harm that he arrives with.
QStringList healthLines(const Character& character) {
    QStringList lines;
    for (const auto& [pattern, track] : {std::pair{tr("Body levels %1"), character.sheet.bodyTrack},
                                         {tr("Fatigue levels %1"), character.sheet.fatigueTrack}})
        if (track != Track{})
            lines << phrase(pattern, numbersText(track.penalties));
    if (!character.wounds.isEmpty())
        lines << phrase(tr("Wounds: %1"), woundsText(character.wounds));
    if (character.warping > 0)
        lines << phrase(tr("Warping: %1"), pointsText(character.warping));
    if (character.fatigue > 0)
        lines << phrase(tr("Fatigue lost: %1"), levelsText(character.fatigue));
    return lines;
}

QString weaponLine(const Weapon& weapon) {
    QString line =
        phrase(tr("%1: Init %2, Attack %3, %4"), weapon.name, signedText(weapon.initiative),
               weapon.attack ? signedText(*weapon.attack) : QString("–"), summary(weapon));
    if (weapon.missileDefence)
        line += " · " + phrase(tr("Def %1 against missiles"), signedText(*weapon.missileDefence));

    if (weapon.ability != 0)
        line += " · " + phrase(tr("Ability %1"), weapon.ability);
    return weapon.form ? line + " · " + fullName(*weapon.form) : line;
}

} // namespace

Sum& Sum::add(const QString& name, int value) {
    if (m_text.isEmpty())
        m_text = name + ' ' + numberText(value);
    else
        m_text += QString(value < 0 ? " − " : " + ") + name + ' ' + numberText(std::abs(value));
    m_total += value;
    return *this;
}

Sum& Sum::add(const Modifiers& modifiers, int sign) {
    for (const Modifier& each : modifiers.list)
        addIfAny(each.source, sign * each.by);
    return *this;
}

Sum& Sum::die(int value) {
    return add(tr("die"), value);
}

QString Sum::text() const {
    return m_text + " = " + numberText(m_total);
}

Sum withTerms(Sum sum, const CastingTerms& terms) {
    if (terms.printed)
        sum.add(tr("score"), *terms.printed);
    else
        sum.add(fullName(terms.techniqueArt), terms.technique)
            .add(fullName(terms.formArt), terms.form)
            .addIfAny(terms.usesStamina ? tr("Stamina") : tr("Intelligence"), terms.characteristic);
    return sum.addIfAny(tr("focus"), terms.focus)
        .addIfAny(tr("mastery"), terms.mastery)
        .addIfAny(tr("standing bonus"), terms.standing)
        .addIfAny(tr("encumbrance"), terms.encumbrance)
        .addIfAny(tr("words and gestures"), terms.wordsAndGestures)
        .add(terms.effects)
        .addIfAny(tr("aura"), terms.aura)
        .addIfAny(tr("vis"), terms.vis)
        .addIfAny(tr("modifier"), terms.modifier)
        .addIfAny(tr("wounds and Fatigue"), terms.penalty)
        .addIfAny(tr("Artes Liberales and Philosophiae"), terms.ceremony)
        .addIfAny(tr("haste"), terms.haste)
        .addIfAny(tr("Certamen"), terms.certamen);
}

Sum withTerms(Sum sum, const AbilityTerms& terms, const QString& characteristic,
              const QString& ability) {
    return sum.addIfAny(characteristic, terms.characteristic)
        .add(ability, terms.ability)
        .add(terms.effects)
        .addIfAny(tr("mastery"), terms.mastery)
        .addIfAny(tr("wounds and Fatigue"), terms.penalty);
}

QString groupLine(const Fight& fight, const Group& group) {
    if (!isTrained(fight, group))
        return group.leader == CombatantId::None
                   ? tr("untrained")
                   : phrase(tr("untrained: too many for Leadership %1"),
                            leadershipInUse(fight[group.leader].sheet));
    return phrase(group.bonus == Stance::Attack ? tr("%1 to attack") : tr("%1 to defence"),
                  signedText(trainingBonus(fight, {.group = group.name}, group.bonus)));
}

QString breakUpText(const QString& group) {
    return saidOf({.group = group}, group, tr("%1 breaks up."), tr("%1 break up."));
}

QString botchSuffix(int botch) {
    return botch > 0 ? phrase(tr(", a botch of %1"), botch) : QString();
}

QString shellName(const Shell& shell, int level) {
    if (!shell.isParma())
        return phrase(tr("Rego Vim shell %1"), level);
    return phrase(shell.isLent() ? tr("Lent shell %1") : tr("Shell %1"), level);
}

QString notWholeBefore(SunEvent sun) {
    return sun == SunEvent::Sunset ? tr("Not whole before sunset") : tr("Not whole before sunrise");
}

QString methodName(Method method) {
    const std::array names{tr("Formulaic"), tr("Spontaneous"), tr("Effortless"), tr("Fast-cast")};
    return names[static_cast<size_t>(method)];
}

QString outcomeName(Outcome outcome) {
    const std::array names{tr("Stopped"), tr("Resisted"), tr("Affected"),
                           tr("Through"), tr("Missed"),   tr("Immune")};
    return names[static_cast<size_t>(outcome)];
}

QString kindName(Kind kind) {
    const std::array names{tr("Mundane"), tr("Magus"), tr("Creature")};
    return names[static_cast<size_t>(kind)];
}

QString namesText(const Fight& fight, const QList<CombatantId>& ids) {
    constexpr int mostNamed = 4;
    QStringList names;
    for (const CombatantId id : ids)
        names << fight[id].name();
    names.removeDuplicates();
    return names.size() > mostNamed ? tr("%n combatants", nullptr, static_cast<int>(names.size()))
                                    : listText(names);
}

QString spellLine(const Spell& spell) {
    QString line = phrase("%1 (%2)", label(spell), summary(spell));
    if (spell.score)
        line += phrase(tr(", score %1"), signedText(*spell.score));
    if (spell.focus)
        line += tr(", in focus");
    if (!spell.masteries.isEmpty())
        line += phrase(tr(", mastered for %1"), listText(spell.masteries));
    if (spell.costVaries)
        line += phrase(tr(", cost %1 or more"), spell.cost);
    else if (spell.cost > 0)
        line += phrase(tr(", cost %1"), spell.cost);
    if (spell.penetration != 0)
        line += phrase(tr(", penetration %1"), spell.penetration);
    return line;
}

QStringList characterLines(const Character& character) {
    const Sheet& sheet = character.sheet;
    QStringList lines{phrase(tr("%1: Int %2, Sta %3, Soak %4, initiative %5"), kindName(sheet.kind),
                             signedText(sheet.intelligence), signedText(sheet.stamina), sheet.soak,
                             signedText(sheet.initiative))};
    lines << phrase(
        tr("Size %1, Per %2, Pre %3, Com %4, Str %5, Dex %6, Qik %7"), signedText(sheet.size),
        signedText(sheet.perception), signedText(sheet.presence), signedText(sheet.communication),
        signedText(sheet.strength), signedText(sheet.dexterity), signedText(sheet.quickness));
    for (const QStringList& words : {scoreWords(sheet), traitWords(sheet)})
        if (!words.isEmpty())
            lines << words.join(", ");
    lines << healthLines(character);
    if (sheet.kind == Kind::Magus) {
        QStringList arts;
        for (const Art art : allArts)
            arts << phrase("%1\u00a0%2", abbreviation(art), sheet.arts[art]);
        lines << arts.join(", ");
    }
    if (!character.layout.isEmpty())
        lines << phrase(tr("Shells %1"), numbersText(character.layout));
    for (const Weapon& weapon : sheet.weapons)
        lines << weaponLine(weapon);
    for (const Spell& spell : sheet.spells + sheet.powers)
        lines << spellLine(spell);
    for (const Spell& item : sheet.items)
        lines << phrase(tr("Item: %1"), spellLine(item));
    if (!sheet.virtues.isEmpty())
        lines << phrase(tr("Virtues and Flaws: %1"), sheet.virtues.join(", "));
    QStringList abilities;
    for (auto each = sheet.abilities.begin(); each != sheet.abilities.end(); ++each)
        abilities << phrase("%1\u00a0%2", each.key(), *each);
    if (!abilities.isEmpty())
        lines << phrase(tr("Abilities: %1"), abilities.join(", "));
    return lines;
}

QString fightTitle(const Fight& fight, qsizetype index) {
    return fight.place.title.isEmpty() ? phrase(tr("Fight %1"), index + 1) : fight.place.title;
}

} // namespace parma

#include "import/imported.h"

#include "import/described.h"
#include "import/matching.h"
#include "model/limits.h"
#include "model/list_limit.h"
#include "model/text.h"
#include "play/roster.h"
#include "scenario/built_in.h"
#include "scenario/built_in_effects.h"
#include "scenario/input_error.h"

namespace parma {
namespace {

/// With Might, Intelligence tells nothing of the body, and Cunning only if its Form is Animal.
std::optional<Nature> plainNatureOf(const Sheet& sheet) {
    static const QRegularExpression otherForm = caseless(R"(might\W{0,4}\d+ ?\((?!an))");
    if (sheet.kind == Kind::Magus)
        return Nature::Human;
    if (sheet.kind == Kind::Creature &&
        (sheet.nature != Nature::Animal || sheet.source.contains(otherForm)))
        return std::nullopt;
    return sheet.nature;
}

} // namespace

QString summary(const Warning& warning) {
    return warning.line > 0 ? phrase(tr("line %1: %2"), warning.line, warning.text) : warning.text;
}

QString quoted(const QString& text) {
    constexpr int longest = 60;
    const QString shown = excerpt(text, 0, longest).simplified();
    return phrase(tr("“%1”"), text.size() > longest ? shown + "…" : shown);
}

const Spell* knownAs(const Spell& spell) {
    constexpr int shortestMisspelt = 8;
    if (const Spell* known = builtInSpell(spell.name);
        known || spell.name.size() < shortestMisspelt)
        return known;
    const auto wordsOf = [](const QString& name) {
        static const QRegularExpression slight(R"(\b(?:the|of|an?)\b|['’]s?)");
        return name.toLower().remove(slight).split(' ', Qt::SkipEmptyParts);
    };
    const QStringList typed = wordsOf(spell.name);
    for (const Spell& each : builtInSpells())
        if (each.arts == spell.arts && (isSlipFor(looseName(spell.name), looseName(each.name)) ||
                                        std::ranges::equal(typed, wordsOf(each.name), isSlipFor)))
            return &each;
    return nullptr;
}

void takeBuiltInFigures(Spell& spell) {
    const Spell* known = knownAs(spell);
    if (!known)
        return;
    const QString name = std::exchange(spell.name, known->name);
    gainBuiltInEffect(spell);
    spell.name = name;
    // At another level it is a variant, with some other Range, Duration or Target.
    if (known->arts != spell.arts || (known->level != 0 && known->level != spell.level))
        return;
    const auto fill = [&](auto... figures) {
        ((spell.*figures = spell.*figures ? spell.*figures : known->*figures), ...);
    };
    fill(&Spell::damage, &Spell::range, &Spell::duration, &Spell::target, &Spell::ritual,
         &Spell::aimed, &Spell::wound, &Spell::heals, &Spell::tires, &Spell::strips);
}

void Imported::warn(int line, const QString& text) {
    constexpr int most = 1000;
    if (warnings.size() < most)
        warnings << Warning{line, text};
    else if (warnings.size() == most)
        warnings << Warning{line, tr("There are more faults from here on, too many to list.")};
}

int Imported::bounded(double number, int lowest, int highest, int line, const QString& what) {
    if (number >= lowest && number <= highest)
        return static_cast<int>(number);
    const int limit = number > highest ? highest : lowest;
    warn(line, phrase(tr("%1 is past the limit, and is taken as %2."), what, limit));
    return limit;
}

QString Imported::shortened(const QString& name, int line) {
    if (characterCount(name) <= limits::nameLength)
        return name;
    warn(line,
         phrase(tr("%1 is cut to the limit of %2 characters."), quoted(name), limits::nameLength));
    return QString::fromUcs4(name.toStdU32String().data(), limits::nameLength).trimmed();
}

void Imported::addSpell(QList<Spell>& list, const Spell& spell) {
    if (++m_spellCount > limits::importedSpells)
        throw InputError{
            {}, phrase(tr("it holds more than the limit of %1 spells"), limits::importedSpells)};
    list << spell;
}

void Imported::keepAbility(Sheet& sheet, const QString& name, double score, int line) {
    static const QRegularExpression hasItsOwnPlace =
        caseless("^(?:parma\\b.*|(?:penetration|concentration|finesse|certamen|magic "
                 "theory|leadership)(?:(?::| -).*)?)$");
    if (!name.isEmpty() && !name.contains(hasItsOwnPlace) && !sheet.abilities.contains(name))
        sheet.abilities[shortened(name, line)] =
            bounded(score, 0, limits::number, line, quoted(name));
}

void Imported::requireRoom(const Sheet& sheet, const QString& list, qsizetype entries) {
    if (entries > limits::sheetList)
        throw InputError{phrase(tr("%1, %2"), sheet.name, list), listTooLongText()};
}

void Imported::addCharacter(Sheet sheet, Origin origin) {
    for (const auto& [list, entries] : {std::pair{tr("weapons"), sheet.weapons.size()},
                                        {tr("spells"), sheet.spells.size()},
                                        {tr("powers"), sheet.powers.size()},
                                        {tr("items"), sheet.items.size()},
                                        {tr("Virtues and Flaws"), sheet.virtues.size()},
                                        {tr("Abilities"), sheet.abilities.size()}})
        requireRoom(sheet, list, entries);
    if (characters.size() == limits::combatants)
        throw InputError{
            {}, phrase(tr("it holds more than the limit of %1 characters"), limits::combatants)};
    QStringList damaging;
    for (Spell& spell : sheet.spells) {
        const bool stated = spell.damage.has_value();
        takeBuiltInFigures(spell);
        if (const Spell* known = knownAs(spell); known && !builtInSpell(spell.name))
            origin.guesses << phrase(tr("%1 is taken to be %2."), quoted(spell.name), known->name);
        if (spell.damage && !stated)
            damaging << spell.name + ' ' + signedText(*spell.damage);
    }
    gainBuiltInEffects(sheet);
    for (QList<Spell>* list : {&sheet.powers, &sheet.items})
        for (Spell& each : *list)
            if (each.gist.isEmpty() && each.does.isEmpty() && !each.wound && !each.heals &&
                each.tires == 0)
                origin.guesses << takeDescribed(
                    each,
                    each.description.section(
                        '\n', 0, givesParameters(each.description.section('\n', 0, 0)) ? 1 : 0));
    sheet.nature = plainNatureOf(sheet);
    sheet.puissantIncluded = !sheet.virtues.filter("Puissant", Qt::CaseInsensitive).isEmpty();

    if (!damaging.isEmpty())
        origin.guesses << phrase(tr("Damage comes from the built-in list: %1."),
                                 listText(damaging));

    QStringList taken;
    for (const Character& other : std::as_const(characters))
        taken << other.sheet.name;
    sheet.name = distinctName(sheet.name, taken);
    if (sheet.kind == Kind::Creature)
        sheet.side = Side::Foe;
    origins << std::move(origin);
    characters << characterOf(combatantFrom({sheet}, CombatantId::None));
}

} // namespace parma

#include "import/imported.h"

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

void takeBuiltInFigures(Spell& spell) {
    gainBuiltInEffect(spell);
    const Spell* known = builtInSpell(spell.name);
    // At another level it is a variant, with some other Range, Duration or Target.
    if (!known || known->arts != spell.arts || (known->level != 0 && known->level != spell.level))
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
        caseless("^(?:parma(?: magica)?|penetration|concentration|finesse|certamen|magic "
                 "theory|leadership)$");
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
        if (spell.damage && !stated)
            damaging << spell.name + ' ' + signedText(*spell.damage);
    }
    gainBuiltInEffects(sheet);
    sheet.nature = plainNatureOf(sheet);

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

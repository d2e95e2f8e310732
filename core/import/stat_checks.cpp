#include "import/stat_fields.h"

#include "model/text.h"
#include "scenario/built_in.h"

namespace parma {
namespace {

void checkSize(const Section& wounds, BlockReading& reading) {
    const int size = reading.sheet.size;
    if (const auto bySize = sizeByWounds(wounds); bySize && *bySize != size)
        reading.warn(wounds.line(),
                     phrase(tr("These ranges are those of Size %1, and the block says %2."),
                            signedText(*bySize), signedText(size)));
}

void checkSpell(const Spell& spell, int line, BlockReading& reading) {
    const Spell* known = builtInSpell(spell.name);
    if (known && spell.level > 0 && !reading.fourthEdition &&
        (known->arts != spell.arts || (known->level > 0 && known->level != spell.level)))
        reading.warn(line,
                     phrase(tr("%1 is %2 here, and %3 in the book."), quoted(spell.name),
                            artsAndLevel(spell),
                            known->level > 0 ? artsAndLevel(*known) : abbreviation(known->arts)));
    else if (scoreAmiss(spell, reading.sheet) != 0)
        reading.warn(
            line,
            phrase(tr("The casting score of %1, %2, is far from what the Arts and Stamina give."),
                   quoted(label(spell)), signedText(spell.score.value_or(0))));
}

/// The bounds leave room for any weapon in the tables, a shield, a horse and a Virtue.
void checkWeapon(const Weapon& weapon, int line, BlockReading& reading) {
    constexpr int slack = 8;
    constexpr int mostFromWeapon = 12;
    const Sheet& sheet = reading.sheet;
    int best = 0;
    for (const AbilityScore& each : std::as_const(reading.abilities))
        best = std::max(best, each.score);
    const auto fits = [&](int total, int base, int ability) {
        return total >= base - slack &&
               total <= base + ability + mostFromWeapon + slack + std::max(0, sheet.size);
    };
    if (best > 0 && (!fits(weapon.defence, sheet.quickness, best) ||
                     (weapon.attack && (!fits(*weapon.attack, sheet.dexterity, best) ||
                                        !fits(weapon.damage, std::min(0, sheet.strength),
                                              std::abs(sheet.strength) + sheet.might)))))
        reading.warn(
            line,
            phrase(tr("A total of %1 is far from what the Characteristics and Abilities give."),
                   quoted(weapon.name)));
}

} // namespace

int scoreAmiss(const Spell& spell, const Sheet& sheet) {
    constexpr int slack = 6; // for a talisman or a Virtue
    // With hardly any Arts given, there is nothing to go by.
    if (!spell.score || !spell.arts.technique ||
        std::ranges::count(allArts, 0, [&](Art art) { return sheet.arts[art]; }) > 12)
        return 0;
    const int technique = sheet.arts[*spell.arts.technique];
    const int form = sheet.arts[spell.arts.form];
    const int plain = technique + form + sheet.stamina;
    // A focus counts the lower Art twice, and a requisite or a Deficient Art may leave little.
    const int most = plain + std::min(technique, form) + spell.mastery + slack;
    const int least = (spell.requisites.isEmpty() && sheet.deficient.isEmpty() ? plain : 0) -
                      sheet.encumbrance - slack;
    return *spell.score - std::clamp(*spell.score, std::min(least, most), most);
}

void checkAgainstItself(const QList<Section>& sections, BlockReading& reading) {
    const Sheet& sheet = reading.sheet;
    if (const auto wounds = std::ranges::find(sections, Label::WoundPenalties, &Section::label);
        wounds != sections.end())
        checkSize(*wounds, reading);
    for (qsizetype index = 0; index < reading.spellLines.size(); ++index)
        checkSpell(sheet.spells[index], reading.spellLines[index], reading);
    for (qsizetype index = 0; index < reading.weaponLines.size(); ++index)
        checkWeapon(sheet.weapons[index], reading.weaponLines[index], reading);
}

} // namespace parma

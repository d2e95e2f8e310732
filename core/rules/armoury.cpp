#include "rules/armoury.h"

#include "model/limits.h"
#include "model/text.h"
#include "rules/traits.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace parma {
namespace {

QString nameOfArms(const Arms& arms) {
    const QString& weapon = bookWeapons()[arms.weapon].name;
    return arms.shield ? phrase(tr("%1 and %2", "a weapon and a shield"), weapon,
                                bookShields()[*arms.shield].name.toLower())
                       : weapon;
}

/// The words that tell arms apart, in whatever order a stat block has them.
QString keyOfArms(const QString& name) {
    static const QRegularExpression joined(R"(\b(long|short|great|pole|war)(?=\w))");
    static const QRegularExpression between(R"((?:\P{L}|\b(?:and|with|shield)\b)+)");
    QStringList words = name.toLower().replace(joined, "\\1 ").split(between, Qt::SkipEmptyParts);
    words.sort();
    return words.join(' ');
}

WeaponFigures figuresOfArms(const Arms& arms) {
    WeaponFigures figures = bookWeapons()[arms.weapon].figures;
    figures.shield = arms.shield ? bookShields()[*arms.shield].defence : 0;
    return figures;
}

int scoreInCombatAbility(CombatAbility ability, const Weapon& old, const Sheet& wielder) {
    const auto usesIt = [&](const Weapon& line) {
        const std::optional<Arms> arms = armsCalled(line.name);
        return arms ? bookWeapons()[arms->weapon].ability == ability
                    : ability == CombatAbility::Single &&
                          line.name.contains(u"shield", Qt::CaseInsensitive);
    };
    // Taking up a shield must not lose a speciality that was typed in.
    if (usesIt(old) && old.ability > 0)
        return old.ability;
    static const std::array<QStringList, 5> names{{{"Brawl"},
                                                   {"Single Weapon", "Single Weapons"},
                                                   {"Great Weapon", "Great Weapons"},
                                                   {"Thrown Weapon", "Thrown Weapons"},
                                                   {"Bows", "Bow"}}};
    for (const QString& name : names[static_cast<size_t>(ability)])
        if (const int score = abilityOf(wielder, name); score > 0)
            return score;
    // A sheet with no list of Abilities still has them on its lines.
    if (const auto other = std::ranges::find_if(wielder.weapons, usesIt);
        other != wielder.weapons.end())
        return other->ability;
    return 0;
}

int withinSheetLimits(int number) {
    return std::clamp(number, -limits::number, limits::number);
}

} // namespace

const QList<BookWeapon>& bookWeapons() {
    using enum CombatAbility;
    static const QList<BookWeapon> weapons{
        {tr("Dodge"), Brawl, {0, 0, 0, 0}, std::nullopt, 0, std::nullopt},
        {tr("Fist"), Brawl, {0, 0, 0, 0}, std::nullopt, 0, Art::Co},
        {tr("Kick"), Brawl, {-1, 0, -1, 3}, std::nullopt, 0, Art::Co},
        {tr("Gauntlet"), Brawl, {0, 0, 1, 2}, -3, 0, Art::Te},
        {tr("Bludgeon"), Brawl, {0, 2, 0, 2}, -2, 1, Art::He},
        {tr("Dagger"), Brawl, {0, 2, 0, 3}, -3, 0, Art::Te},
        {tr("Knife"), Brawl, {0, 1, 0, 2}, -6, 0, Art::Te},
        {tr("Axe"), Single, {1, 4, 0, 6}, 0, 1, Art::Te},
        {tr("Club"), Single, {1, 2, 1, 3}, -2, 1, Art::He},
        {tr("Hatchet"), Single, {0, 3, 0, 4}, -2, 1, Art::Te},
        {tr("Lance"), Single, {2, 4, 0, 5}, 0, 2, Art::Te},
        {tr("Mace"), Single, {1, 3, 0, 8}, 0, 2, Art::Te},
        {tr("Mace and chain"), Single, {2, 3, 0, 7}, 0, 2, Art::Te},
        {tr("Short spear"), Single, {2, 2, 0, 5}, -1, 1, Art::Te},
        {tr("Short sword"), Single, {1, 3, 1, 5}, -1, 1, Art::Te},
        {tr("Long sword"), Single, {2, 4, 1, 6}, 0, 1, Art::Te},
        {tr("Cudgel"), Great, {1, 4, 1, 7}, 1, 2, Art::He, true},
        {tr("Farm implement"), Great, {1, 3, 1, 5}, 0, 2, Art::Te, true},
        {tr("Flail"), Great, {1, 3, 1, 8}, 0, 2, Art::Te, true},
        {tr("Pole arm"), Great, {3, 4, 1, 8}, 0, 2, Art::Te, true},
        {tr("Pole axe"), Great, {1, 5, 0, 11}, 1, 2, Art::Te, true},
        {tr("Long spear"), Great, {3, 3, 1, 7}, 0, 3, Art::Te, true},
        {tr("Great sword"), Great, {2, 5, 2, 9}, 1, 2, Art::Te, true},
        {tr("Staff"), Great, {2, 3, 3, 2}, -1, 2, Art::He, true},
        {tr("Warhammer"), Great, {0, 6, 0, 12}, 2, 3, Art::Te, true},
        {tr("Throwing axe"), Thrown, {0, 2, 0, 6}, 0, 1, Art::Te, false, 5},
        {tr("Javelin"), Thrown, {0, 2, 0, 5}, 0, 1, Art::Te, false, 10},
        {tr("Thrown knife"), Thrown, {0, 1, 0, 2}, -2, 0, Art::Te, false, 5},
        {tr("Sling"), Thrown, {-3, 1, 0, 4}, -3, 0, Art::Te, true, 20},
        {tr("Stone"), Thrown, {0, 1, 0, 2}, -1, 1, Art::Te, false, 5},
        {tr("Long bow"), Bows, {-2, 4, 0, 8}, 2, 2, Art::Te, true, 30},
        {tr("Short bow"), Bows, {-1, 3, 0, 6}, -1, 2, Art::Te, true, 15}};
    return weapons;
}

const QList<BookShield>& bookShields() {
    static const QList<BookShield> shields{
        {tr("Buckler"), 1, -2, 1}, {tr("Round shield"), 2, -1, 2}, {tr("Heater shield"), 3, 0, 2}};
    return shields;
}

const QList<BookArmour>& bookArmours() {
    static const QList<BookArmour> armours{{tr("No armour"), 0, 0},
                                           {tr("Quilted or fur"), 1, 2},
                                           {tr("Heavy leather"), 2, 3},
                                           {tr("Reinforced leather, partial"), 2, 2},
                                           {tr("Reinforced leather, full"), 4, 4},
                                           {tr("Leather scale, partial"), 3, 3},
                                           {tr("Leather scale, full"), 5, 5},
                                           {tr("Metal scale, partial"), 4, 4},
                                           {tr("Metal scale, full"), 7, 7},
                                           {tr("Chain mail, partial"), 6, 4},
                                           {tr("Chain mail, full"), 9, 6}};
    return armours;
}

std::optional<Arms> armsCalled(const QString& name) {
    static const QHash<QString, Arms> known = [] {
        QHash<QString, Arms> all;
        const auto add = [&](const Arms& arms) { all.insert(keyOfArms(nameOfArms(arms)), arms); };
        for (int weapon = 0; weapon < bookWeapons().size(); ++weapon) {
            add({weapon, std::nullopt});
            if (!bookWeapons()[weapon].twoHanded)
                for (int shield = 0; shield < bookShields().size(); ++shield)
                    add({weapon, shield});
        }
        return all;
    }();
    const auto found = known.find(keyOfArms(name));
    return found == known.end() ? std::nullopt : std::optional(*found);
}

std::optional<int> strengthFor(const Arms& arms) {
    return std::max(bookWeapons()[arms.weapon].strength,
                    arms.shield ? std::optional(bookShields()[*arms.shield].strength)
                                : std::nullopt);
}

Weapon lineFor(Arms arms, const Weapon& old, const Sheet& wielder) {
    const BookWeapon& weapon = bookWeapons()[arms.weapon];
    if (weapon.twoHanded)
        arms.shield.reset();
    return workedOut({.name = nameOfArms(arms),
                      .attack = weapon.form ? std::optional(0) : std::nullopt,
                      .ability = scoreInCombatAbility(weapon.ability, old, wielder),
                      .missile = weapon.ability == CombatAbility::Thrown ||
                                 weapon.ability == CombatAbility::Bows,
                      .form = weapon.form,
                      .magical = old.magical},
                     figuresOfArms(arms), wielder);
}

void followScores(Sheet& sheet, const Sheet& before) {
    for (Weapon& line : sheet.weapons)
        if (const std::optional<Arms> arms = armsCalled(line.name);
            arms && line == workedOut(line, figuresOfArms(*arms), before))
            line = workedOut(line, figuresOfArms(*arms), sheet);
}

QList<int> armoursGiving(int protection) {
    QList<int> found;
    for (int index = 0; index < bookArmours().size(); ++index)
        if (bookArmours()[index].protection == protection)
            found << index;
    return found;
}

void wear(Sheet& sheet, const BookArmour& armour) {
    // A printed Soak counts armour that the sheet may not name. A beast's is its hide.
    const bool unstated = sheet.armour == 0 && sheet.kind == Kind::Mundane &&
                          sheet.nature.value_or(Nature::Human) == Nature::Human;
    const int bare = sheet.stamina + (hasVirtue(sheet, u"Tough") ? bonusForTough : 0);
    const int worn = unstated ? std::max(0, sheet.soak - bare) : sheet.armour;
    sheet.soak = withinSheetLimits(sheet.soak + armour.protection - worn);
    sheet.armour = armour.protection;
}

std::optional<int> loadOf(const QList<Weapon>& lines) {
    QSet<int> weapons;
    QSet<int> shields;
    for (const Weapon& line : lines) {
        const std::optional<Arms> arms = armsCalled(line.name);
        if (!arms)
            return std::nullopt;
        weapons << arms->weapon;
        if (arms->shield)
            shields << *arms->shield;
    }
    int load = 0;
    for (const int weapon : std::as_const(weapons))
        load += bookWeapons()[weapon].load;
    for (const int shield : std::as_const(shields))
        load += bookShields()[shield].load;
    return load;
}

int encumbranceFor(int load, int strength) {
    int burden = 0; // it rises at Loads of 1, 3, 6, 10 and so on
    while ((burden + 1) * (burden + 2) / 2 <= load)
        ++burden;
    return std::max(0, burden - std::max(0, strength));
}

void encumber(Sheet& sheet, int encumbrance) {
    const int change = encumbrance - sheet.encumbrance;
    sheet.encumbrance = encumbrance;
    sheet.initiative = withinSheetLimits(sheet.initiative - change);
    for (Weapon& line : sheet.weapons)
        line.initiative = withinSheetLimits(line.initiative - change);
}

} // namespace parma

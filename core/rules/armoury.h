#pragma once

#include "rules/weapon_line.h"

/// The book's tables of weapons, shields and armour, and what carrying them comes to.
namespace parma {

enum class CombatAbility { Brawl, Single, Great, Thrown, Bows };

struct BookWeapon {
    QString name;
    CombatAbility ability = CombatAbility::Brawl;
    WeaponFigures figures;
    std::optional<int> strength; ///< the least that can use it
    int load = 0;
    std::optional<Art> form; ///< absent for Dodge, which strikes with nothing
    bool twoHanded = false;
    int increment = 0; ///< of a missile's range
};

struct BookShield {
    QString name;
    int defence = 0;
    int strength = 0;
    int load = 0;
};

struct BookArmour {
    QString name;
    int protection = 0;
    int load = 0;
};

const QList<BookWeapon>& bookWeapons();
const QList<BookShield>& bookShields();
/// The first is no armour at all.
const QList<BookArmour>& bookArmours();

/// What one Combat line holds, as places in those lists.
struct Arms {
    int weapon = 0;
    std::optional<int> shield;
};

/// Read from a line's name, as in "Axe & Heater Shield" or "Sword, long".
std::optional<Arms> armsCalled(const QString& name);
/// The least Strength that can use them.
std::optional<int> strengthFor(const Arms& arms);
/// The line that takes the place of `old`. A weapon for two hands leaves the shield out.
Weapon lineFor(Arms arms, const Weapon& old, const Sheet& wielder);
/// Works out again each line that was just as the book gives it for the scores in `before`.
void followScores(Sheet& sheet, const Sheet& before);

/// A sheet keeps only its armour's Protection, which two kinds may share.
QList<int> armoursGiving(int protection);
/// Takes the old armour's Protection out of Soak, and puts this one's in.
void wear(Sheet& sheet, const BookArmour& armour);

/// Each weapon and shield counts once, on however many lines. Absent if any is not the book's.
std::optional<int> loadOf(const QList<Weapon>& lines);
int encumbranceFor(int load, int strength);
/// Every Initiative on the sheet changes by the difference.
void encumber(Sheet& sheet, int encumbrance);

} // namespace parma

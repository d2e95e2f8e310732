#pragma once

#include "model/weapon.h"

#include <QRegularExpression>
#include <QString>

#include <optional>

/// What can be guessed of a weapon from its name.
namespace parma {

struct WeaponKind {
    QRegularExpression names;
    QString ability; ///< how the name of its combat Ability begins, with "|" between choices
    std::optional<Art> form;
    bool missile = false;

    /// A beast's body is Animal, where a man's is Corpus.
    std::optional<Art> material(bool ofBeast) const {
        return form == Art::Co && ofBeast ? Art::An : form;
    }
};

/// The first kind that fits the name, or null.
const WeaponKind* kindOfWeapon(const QString& name);

bool namesAShield(const QString& name);
/// The Defence bonus that the book's tables give the weapon itself, without any shield.
int parryOf(const QString& name);
/// A printed line's Defence without that bonus, since only a shield helps against missiles. Absent
/// where there is neither a bonus nor a shield.
std::optional<int> likelyMissileDefence(const Weapon& line, int quickness);

} // namespace parma

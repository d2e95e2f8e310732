#pragma once

#include "model/art.h"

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

} // namespace parma

#pragma once

#include "model/spell.h"

/// The figures that a power's description gives in words.
namespace parma {

struct DescribedDamage {
    bool mentioned = false;
    std::optional<int> plain; ///< one figure, and not as a bonus, a limit or a protection
    QList<int> graded;        ///< a few such figures, as for a breath that may engulf or only brush
};

DescribedDamage damageIn(const QString& description);

/// From a line such as "R: Eye, D: Mom, T: Ind".
void takeParameters(Spell& power);

} // namespace parma

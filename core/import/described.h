#pragma once

#include "import/stat_lines.h"
#include "model/spell.h"

/// The figures that the description of a spell or a power gives in words.
namespace parma {

struct DescribedDamage {
    bool mentioned = false;
    std::optional<int> plain; ///< one figure, and not as a bonus, a limit or a protection
    QList<int> graded;        ///< a few such figures, as for a breath that may engulf or only brush
};

DescribedDamage damageIn(const QString& description);
/// Gives it the wound, healing, Fatigue and roll that the words plainly state, and says what it
/// took.
QStringList takeDescribed(Spell& spell, const QString& description, bool withDamage = false);
/// From a line such as "R: Eye, D: Mom, T: Ind".
void takeParameters(Spell& spell, const QString& description);
/// Whether the line is such a one, and no more.
bool givesParameters(const QString& line);
/// The text between two offsets, as far as the first paragraph that ends a sentence.
QString passageOf(const Flow& flow, qsizetype from, qsizetype to);

} // namespace parma

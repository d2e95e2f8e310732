#pragma once

#include "import/stat_sections.h"

/// What a line with no label looks like.
namespace parma {

/// Characteristics, Arts, Abilities, Combat, Spells or Powers, or else None.
Label shapeOf(const QString& line);

/// Patterns that capture nothing.
QString characteristicPattern();
QString abilityPattern(); ///< those that the rules use
QString formPattern();

} // namespace parma

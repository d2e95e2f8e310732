#pragma once

#include "import/imported.h"
#include "import/stat_sections.h"

/// The spells and powers of a stat block.
namespace parma {

void readSpellSection(const Section& section, QList<Spell>& spells, Imported& imported);
void readPowerSection(const Section& section, QList<Spell>& powers, Imported& imported);

} // namespace parma

#pragma once

#include "import/imported.h"

namespace parma {

/// Reads every stat block in a text or, if it has none, a bare list of spells.
void readStatBlocks(const QString& text, Imported& imported);

} // namespace parma

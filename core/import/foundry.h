#pragma once

#include "import/imported.h"

#include <QJsonArray>

namespace parma {

/// Reads actors and lone spells of Foundry VTT's arm5e system.
void readFoundry(const QJsonArray& documents, Imported& imported);

} // namespace parma

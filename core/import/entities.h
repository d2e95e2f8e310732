#pragma once

#include <QString>

namespace parma {

/// "caf&eacute;" as "café". Tags, and an "&" that starts no known entity, stay as they are.
QString withEntitiesRead(const QString& text);

} // namespace parma

#pragma once

#include "import/foundry_actor.h"

namespace parma {

void readLoneFoundrySpell(const QJsonObject& item, Imported& imported);
/// His spells, his powers and the effects in his enchanted items.
void readFoundryMagic(FoundryActor& actor, Sheet& sheet);

} // namespace parma

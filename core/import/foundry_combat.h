#pragma once

#include "import/foundry_actor.h"

namespace parma {

/// Works out Soak, encumbrance and Combat lines from his gear and the sheet's characteristics.
void readFoundryCombat(FoundryActor& actor, Sheet& sheet);

} // namespace parma

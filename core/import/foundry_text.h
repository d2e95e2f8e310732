#pragma once

#include "import/foundry_actor.h"

namespace parma {

/// Foundry's HTML as lines of plain text, within the limit on a sheet's text.
QString plainFoundryText(const QJsonValue& html);
/// What a storyguide would look up in the book: his story, Virtues and Flaws, powers and gear.
QString foundrySource(const FoundryActor& actor);

} // namespace parma

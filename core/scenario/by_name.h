#pragma once

#include "model/spell_action.h"
#include "scenario/record.h"

/// Spells and characters that a scenario names, where it might have written them out.
namespace parma {

/// The keys of a combatant or a character, over those of the one that its `from` names.
QJsonObject characterKeys(const Node& node);

/// A step's `spell`, which is first looked for on its caster's sheet, and the `level` of a name.
void describeSpellOf(Record& record, SpellAction& action);

} // namespace parma

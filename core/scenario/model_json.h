#pragma once

#include "model/spell_action.h"
#include "scenario/record.h"

/// The keys of the model's types, in scenarios and saga files alike.
namespace parma {

void describe(Record& record, Effect& effect);
void describe(Record& record, Part& part);
void describe(Record& record, Spell& spell);
void describe(Record& record, Weapon& weapon);
void describe(Record& record, Group& group);
void describe(Record& record, Sheet& sheet);
void describe(Record& record, Tactics& tactics);
void describe(Record& record, Status& status);
void describe(Record& record, Combatant& combatant);
void describe(Record& record, Character& character);
void describe(Record& record, Library& library);
void describe(Record& record, Settings& settings);
void describe(Record& record, Aura& aura);
void describe(Record& record, Date& date);
void describe(Record& record, VisEntry& entry);
void describe(Record& record, Due& due);
void describe(Record& record, ZeroChoice& choice);

// A scenario may name a spell, or copy one of these `from` another.
void fromJson(const Node& node, Spell& value);
void fromJson(const Node& node, Combatant& value);
void fromJson(const Node& node, Character& value);

/// The key `combatants`. In a scenario this gives each of them an id, and makes his name known.
void describeNewcomers(Record& record, QList<Combatant>& combatants);

/// Fails at `key` unless the spell has a Technique, as all that a magus casts must.
void requireTechnique(const Record& record, const char* key, const Spell& spell);

} // namespace parma

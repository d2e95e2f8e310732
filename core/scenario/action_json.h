#pragma once

#include "play/command.h"
#include "scenario/model_json.h"

/// The keys of the steps that fight: spells, weapons, groups, wounds and rolls.
namespace parma {

void keysOf(Record& record, SpellAction& command);
void keysOf(Record& record, Exchange& command);
void keysOf(Record& record, DuelAttack& command);
void keysOf(Record& record, Attack& command);
void keysOf(Record& record, Disengage& command);
void keysOf(Record& record, Wield& command);
void keysOf(Record& record, Ride& command);
void keysOf(Record& record, Exert& command);
void keysOf(Record& record, LetGo& command);
void keysOf(Record& record, FormGroup& command);
void keysOf(Record& record, BreakGroup& command);
void keysOf(Record& record, Guard& command);
void keysOf(Record& record, Wound& command);
void keysOf(Record& record, Hazard& command);
void keysOf(Record& record, Heal& command);
void keysOf(Record& record, Convalesce& command);
void keysOf(Record& record, PlainRoll& command);
void keysOf(Record& record, Delay& command);
void keysOf(Record& record, StepIn& command);
void keysOf(Record& record, SetWhereabouts& command);

void keysOf(Record& record, Check& command);
void keysOf(Record& record, Share& command);
void keysOf(Record& record, SetTactics& command);

} // namespace parma

#pragma once

#include "play/command.h"
#include "scenario/model_json.h"

/// The keys of the steps that do not fight: time, shells, combatants, vis and the saga.
namespace parma {

void keysOf(Record& record, EndRound& command);
void keysOf(Record& record, PassSun& command);
void keysOf(Record& record, SetCountdown& command);
void keysOf(Record& record, NextTurn& command);
void keysOf(Record& record, RollInitiative& command);
void keysOf(Record& record, BreakTies& command);
void keysOf(Record& record, SetInitiative& command);
void keysOf(Record& record, Reorder& command);
void keysOf(Record& record, AddShell& command);
void keysOf(Record& record, DropShell& command);
void keysOf(Record& record, ResizeShell& command);
void keysOf(Record& record, SetShell& command);
void keysOf(Record& record, AdoptLayout& command);
void keysOf(Record& record, OrderRebuilding& command);
void keysOf(Record& record, RaiseParma& command);
void keysOf(Record& record, Touch& command);
void keysOf(Record& record, SetRebuilding& command);
void keysOf(Record& record, RevealLoss& command);
void keysOf(Record& record, Join& command);
void keysOf(Record& record, Leave& command);
void keysOf(Record& record, Rejoin& command);
void keysOf(Record& record, Muster& command);
void keysOf(Record& record, EditSheet& command);
void keysOf(Record& record, Move& command);
void keysOf(Record& record, Adjust& command);
void keysOf(Record& record, AddEffect& command);
void keysOf(Record& record, RemoveEffect& command);
void keysOf(Record& record, Recover& command);
void keysOf(Record& record, BeginDuel& command);
void keysOf(Record& record, OrderDuel& command);
void keysOf(Record& record, Surrender& command);
void keysOf(Record& record, EndDuel& command);
void keysOf(Record& record, Extract& command);
void keysOf(Record& record, ChangeVis& command);
void keysOf(Record& record, RecordVis& command);
void keysOf(Record& record, PayAegis& command);
void keysOf(Record& record, PayDues& command);
void keysOf(Record& record, SetCovenant& command);
void keysOf(Record& record, SetPlace& command);
void keysOf(Record& record, SetSettings& command);
void keysOf(Record& record, NewFight& command);
void keysOf(Record& record, SwitchFight& command);
void keysOf(Record& record, Note& command);
void keysOf(Record& record, Begin& command);
void keysOf(Record& record, Keep& command);
void keysOf(Record& record, Forget& command);
void keysOf(Record& record, Import& command);

} // namespace parma

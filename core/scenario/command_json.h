#pragma once

#include "play/command.h"
#include "play/tables.h"
#include "scenario/record.h"

namespace parma {

/// The keys of a step: `do`, those of its command, and its dice and decisions.
void describeStep(Record& record, Command& command, Script& script);

} // namespace parma

#pragma once

#include "play/command.h"
#include "play/tables.h"
#include "scenario/record.h"

namespace parma {

void fromJson(const Node& node, Throw& value);
QJsonValue toJson(const Throw& value, JsonContext& context);

/// The keys of a step: `do`, those of its command, and its dice and decisions.
void describeStep(Record& record, Command& command, Script& script);

} // namespace parma

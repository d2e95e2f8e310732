#pragma once

#include "model/spell_action.h"
#include "play/commands/traits.h"
#include "rules/checks.h"

namespace parma {

// These are defined with their rules.

template <>
inline constexpr Traits traits<SpellAction>{
    {"strike", "cast", "power", "item"}, Role::Deed, Replay::Rebased, Telling::OnceBegun};
inline auto& verbOf(SpellAction& command) {
    return command.delivery;
}
void keysOf(Record& record, SpellAction& command);
void perform(Draft& draft, const SpellAction& command);

template <>
inline constexpr Traits traits<Check>{
    {"concentrate", "fast_speed", "twilight", "steady", "comprehend"},
    Role::Change,
    Replay::AsGiven,
    Telling::OnceBegun};
inline auto& verbOf(Check& command) {
    return command.kind;
}
void keysOf(auto& record, Check& command) {
    record.required("by", command.by);
    if (command.kind == CheckKind::Speed) {
        record.field("against", command.against);
        record.field("spell", command.spell, anyName);
    }
    record.field("ease", command.ease);
    record.field("modifier", command.modifier);
}
void perform(Draft& draft, const Check& command);

} // namespace parma

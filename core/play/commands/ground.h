#pragma once

#include "model/limits.h"
#include "play/commands/traits.h"
#include "rules/distance.h"

namespace parma {

// This is defined with its rules.
template <>
inline constexpr Traits traits<Go>{{"go"}, Role::Action, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Go& command) {
    record.required("who", command.by);
    record.required("to", command.to);
    record.field("pace", command.pace, {}, Pace::Hurry);
}
void perform(Draft& draft, const Go& command);

/// The storyguide puts him there, however far it is, and his group goes with him.
struct Put {
    CombatantId who = CombatantId::None;
    std::optional<Point> at; ///< with none, he is in reach of everyone again
    bool alone = false;
};
template <>
inline constexpr Traits traits<Put>{{"put"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Put& command) {
    record.required("who", command.who);
    record.field("at", command.at);
    record.field("alone", command.alone);
}
void perform(Draft& draft, const Put& command);

struct Deploy {
    std::optional<int> paces; ///< between the sides; with none, all positions are forgotten
};
template <>
inline constexpr Traits traits<Deploy>{
    {"deploy"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Deploy& command) {
    record.field("paces", command.paces, fromZero);
}
void perform(Draft& draft, const Deploy& command);

/// Sets whichever of these are present.
struct SetFooting {
    QList<CombatantId> who;
    std::optional<Cover> cover;
    std::optional<Concealment> concealment;
    std::optional<bool> higherGround;
    std::optional<bool> charging;
};
template <>
inline constexpr Traits traits<SetFooting>{
    {"footing"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, SetFooting& command) {
    record.required("who", command.who);
    record.field("cover", command.cover);
    record.field("concealment", command.concealment);
    record.field("higher_ground", command.higherGround);
    record.field("charging", command.charging);
}
void perform(Draft& draft, const SetFooting& command);

} // namespace parma

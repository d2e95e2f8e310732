#pragma once

#include "model/effect.h"
#include "model/fight.h"
#include "play/commands/traits.h"

namespace parma {

struct EndRound {
    int times = 1;
};
template <>
inline constexpr Traits traits<EndRound>{
    {"end_round"}, Role::Turn, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, EndRound& command) {
    record.field("times", command.times, {1, limits::steps}, 1);
}
void perform(Draft& draft, const EndRound& command);

struct PassSun {};
template <>
inline constexpr Traits traits<PassSun>{{"sun"}, Role::Turn, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& /*record*/, PassSun& /*command*/) {}
void perform(Draft& draft, const PassSun& command);

/// Everyone rests for the sum of these, or else until sunrise.
struct PassTime {
    int minutes = 0;
    int hours = 0;
    int days = 0;
    bool untilSunrise = false;
};
template <>
inline constexpr Traits traits<PassTime>{
    {"pass_time"}, Role::Turn, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, PassTime& command) {

    record.field("minutes", command.minutes, fromZero);
    record.field("hours", command.hours, fromZero);
    record.field("days", command.days, {0, daysInYear + 1});
    record.field("until_sunrise", command.untilSunrise);
}
void perform(Draft& draft, const PassTime& command);

struct SetCountdown {
    int rounds = 0; ///< 0 is no countdown
    SunEvent to = SunEvent::Sunset;
};
template <>
inline constexpr Traits traits<SetCountdown>{
    {"countdown"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, SetCountdown& command) {
    record.always("rounds", command.rounds, fromZero);
    record.always("to", command.to);
}
void perform(Draft& draft, const SetCountdown& command);

struct NextTurn {};
template <>
inline constexpr Traits traits<NextTurn>{
    {"next_turn"}, Role::Turn, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& /*record*/, NextTurn& /*command*/) {}
void perform(Draft& draft, const NextTurn& command);

struct RollInitiative {
    QList<CombatantId> who; ///< everyone, if empty
    bool together = false;  ///< they share one roll, now and from now on
};
template <>
inline constexpr Traits traits<RollInitiative>{
    {"roll_initiative"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, RollInitiative& command) {
    record.field("who", command.who);
    record.field("together", command.together);
}
void perform(Draft& draft, const RollInitiative& command);

/// Those whose initiative totals are the same roll again for their order.
struct BreakTies {};
template <>
inline constexpr Traits traits<BreakTies>{
    {"break_ties"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& /*record*/, BreakTies& /*command*/) {}
void perform(Draft& draft, const BreakTies& command);

struct SetInitiative {
    CombatantId who = CombatantId::None;
    int total = 0;
};
template <>
inline constexpr Traits traits<SetInitiative>{
    {"set_initiative"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, SetInitiative& command) {
    record.required("who", command.who);
    record.always("total", command.total);
}
void perform(Draft& draft, const SetInitiative& command);

struct Reorder {
    CombatantId who = CombatantId::None;
    int place = 0; ///< 1 is first
};
template <>
inline constexpr Traits traits<Reorder>{
    {"reorder"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Reorder& command) {
    record.required("who", command.who);
    record.required("place", command.place, fromOne);
}
void perform(Draft& draft, const Reorder& command);

struct Delay {
    CombatantId who = CombatantId::None;
};
template <>
inline constexpr Traits traits<Delay>{{"delay"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Delay& command) {
    record.required("who", command.who);
}
void perform(Draft& draft, const Delay& command);

struct StepIn {
    CombatantId who = CombatantId::None;
};
template <>
inline constexpr Traits traits<StepIn>{
    {"step_in"}, Role::Turn, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, StepIn& command) {
    record.required("who", command.who);
}
void perform(Draft& draft, const StepIn& command);

struct SetWhereabouts {
    QList<CombatantId> who;
    Whereabouts whereabouts = Whereabouts::Present;
};
template <>
inline constexpr Traits traits<SetWhereabouts>{
    {"whereabouts"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, SetWhereabouts& command) {
    record.required("who", command.who);
    record.required("are", command.whereabouts);
}
void perform(Draft& draft, const SetWhereabouts& command);

} // namespace parma

#pragma once

#include "play/commands/traits.h"
#include "rules/certamen_fifth.h"
#include "rules/certamen_fourth.h"

namespace parma {

// These are defined with their rules.

template <>
inline constexpr Traits traits<Exchange>{
    {"exchange"}, Role::Duel, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Exchange& command) {
    record.field("challenger_vis", command.challengerVis, fromZero);
    record.field("defender_vis", command.defenderVis, fromZero);
}
void perform(Draft& draft, const Exchange& command);

template <>
inline constexpr Traits traits<DuelAttack>{
    {"exchange"}, Role::Duel, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, DuelAttack& command) {
    record.required("by", command.by);
    record.required("attack_art", command.attackArt);
    record.required("defence_art", command.defenceArt);
    record.field("vis", command.vis, fromZero);
    record.field("defender_vis", command.defenderVis, fromZero);
}
void perform(Draft& draft, const DuelAttack& command);

struct BeginDuel {
    CombatantId by = CombatantId::None;
    CombatantId against = CombatantId::None;
    Arts arts;
};
template <>
inline constexpr Traits traits<BeginDuel>{
    {"certamen"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, BeginDuel& command) {
    record.required("by", command.by);
    record.required("against", command.against);
    record.required("arts", command.arts);
}
void perform(Draft& draft, const BeginDuel& command);

/// Who attacks first in each round of a fifth-edition duel.
struct OrderDuel {
    CombatantId first = CombatantId::None; ///< None rolls for it
};
template <>
inline constexpr Traits traits<OrderDuel>{
    {"certamen_order"}, Role::Duel, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, OrderDuel& command) {
    record.field("first", command.first);
}
void perform(Draft& draft, const OrderDuel& command);

struct Surrender {
    CombatantId who = CombatantId::None;
};
template <>
inline constexpr Traits traits<Surrender>{
    {"surrender"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Surrender& command) {
    record.required("who", command.who);
}
void perform(Draft& draft, const Surrender& command);

struct EndDuel {
    CombatantId victor = CombatantId::None; ///< None calls it off, or waives the Final Strike
};
template <>
inline constexpr Traits traits<EndDuel>{
    {"end_certamen"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, EndDuel& command) {
    record.field("victor", command.victor);
}
void perform(Draft& draft, const EndDuel& command);

} // namespace parma

#pragma once

#include "model/covenant.h"
#include "play/commands/traits.h"

namespace parma {

struct Extract {
    CombatantId by = CombatantId::None;
    Date date;
};
template <>
inline constexpr Traits traits<Extract>{
    {"extract"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Extract& command) {
    record.required("by", command.by);
    describe(record, command.date);
}
void perform(Draft& draft, const Extract& command);

struct ChangeVis {
    Art from = Art::Vi;
    Art to = Art::Vi;
    int pawns = 0;
    std::optional<Date> date; ///< that of the latest entry, if absent
};
template <>
inline constexpr Traits traits<ChangeVis>{
    {"change_vis"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, ChangeVis& command) {
    record.required("from", command.from);
    record.required("to", command.to);
    record.always("pawns", command.pawns);
    record.field("date", command.date);
}
void perform(Draft& draft, const ChangeVis& command);

struct RecordVis {
    VisEntry entry;
    CombatantId magus = CombatantId::None; ///< who takes the pawns, or hands them in
};
template <>
inline constexpr Traits traits<RecordVis>{
    {"record_vis"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, RecordVis& command) {
    describe(record, command.entry);
    record.field("magus", command.magus);
}
void perform(Draft& draft, const RecordVis& command);

struct PayAegis {
    Date date;
    int level = 0;
    Art art = Art::Vi;
};
template <>
inline constexpr Traits traits<PayAegis>{
    {"pay_aegis"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, PayAegis& command) {
    describe(record, command.date);
    record.always("level", command.level);
    record.always("art", command.art);
}
void perform(Draft& draft, const PayAegis& command);

struct PayDues {
    Date date;
};
template <>
inline constexpr Traits traits<PayDues>{
    {"pay_dues"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, PayDues& command) {
    describe(record, command.date);
}
void perform(Draft& draft, const PayDues& command);

struct SetCovenant {
    Aura aura;
    QList<Due> dues;
};
template <>
inline constexpr Traits traits<SetCovenant>{
    {"covenant"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, SetCovenant& command) {
    record.required("aura", command.aura);
    record.field("dues", command.dues);
}
void perform(Draft& draft, const SetCovenant& command);

} // namespace parma

#pragma once

#include "model/ids.h"
#include "play/commands/traits.h"

#include <QList>

namespace parma {

/// A shell as users count them: 1 is the outermost that is listed.
struct ShellRef {
    CombatantId on = CombatantId::None;
    int shell = 0;
};
void describe(auto& record, ShellRef& ref) {
    record.required("on", ref.on);
    record.always("shell", ref.shell);
}

struct AddShell {
    CombatantId by = CombatantId::None;
    CombatantId on = CombatantId::None; ///< himself, if None
    int level = 0;
    bool whole = false;     ///< setting up: at once, and with no need of touch
    bool touch = false;     ///< he touches the bearer first
    bool rebalance = false; ///< his own shells give up what his limits cannot spare
};
template <>
inline constexpr Traits traits<AddShell>{
    {"add_shell"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, AddShell& command) {
    record.required("by", command.by);
    record.field("on", command.on);
    record.always("level", command.level);
    record.field("whole", command.whole);
    record.field("touch", command.touch);
    record.field("rebalance", command.rebalance);
}
void perform(Draft& draft, const AddShell& command);

struct DropShell {
    ShellRef which;
    bool rebalance = false; ///< the levels of a lent shell go back to the lender's own shells
    bool whole = false;     ///< and stand there at once
};
template <>
inline constexpr Traits traits<DropShell>{
    {"drop_shell"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, DropShell& command) {
    describe(record, command.which);
    record.field("rebalance", command.rebalance);
    record.field("whole", command.whole);
}
void perform(Draft& draft, const DropShell& command);

struct ResizeShell {
    ShellRef which;
    int level = 0; ///< the planned level
    bool whole = false;
    bool touch = false;     ///< its lender touches the bearer first
    bool rebalance = false; ///< its lender's own shells give or take the difference
};
template <>
inline constexpr Traits traits<ResizeShell>{
    {"resize_shell"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, ResizeShell& command) {
    describe(record, command.which);
    record.always("level", command.level);
    record.field("whole", command.whole);
    record.field("touch", command.touch);
    record.field("rebalance", command.rebalance);
}
void perform(Draft& draft, const ResizeShell& command);

/// The storyguide's override of a present level.
struct SetShell {
    ShellRef which;
    int level = 0;
};
template <>
inline constexpr Traits traits<SetShell>{
    {"set_shell"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, SetShell& command) {
    describe(record, command.which);
    record.always("level", command.level);
}
void perform(Draft& draft, const SetShell& command);

struct AdoptLayout {
    CombatantId by = CombatantId::None;
    QList<int> levels;
    bool whole = false;
};
template <>
inline constexpr Traits traits<AdoptLayout>{
    {"layout"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, AdoptLayout& command) {
    record.required("by", command.by);
    record.required("levels", command.levels);
    record.field("whole", command.whole);
}
void perform(Draft& draft, const AdoptLayout& command);

struct OrderRebuilding {
    CombatantId by = CombatantId::None;
    QList<ShellRef> order; ///< empty for the default order
};
template <>
inline constexpr Traits traits<OrderRebuilding>{
    {"rebuild_order"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, OrderRebuilding& command) {
    record.required("by", command.by);
    record.list("order", command.order);
}
void perform(Draft& draft, const OrderRebuilding& command);

struct RaiseParma {
    CombatantId by = CombatantId::None;
};
template <>
inline constexpr Traits traits<RaiseParma>{
    {"raise_parma"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, RaiseParma& command) {
    bool party = !record.reading() && command.by == CombatantId::None;
    record.field("party", party);
    if (!party)
        record.required("by", command.by);
}
void perform(Draft& draft, const RaiseParma& command);

/// Where resistance goes by the book.
struct ShareParma {
    CombatantId by = CombatantId::None;
    QList<CombatantId> with; ///< all of them
};
template <>
inline constexpr Traits traits<ShareParma>{
    {"share"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, ShareParma& command) {
    record.required("by", command.by);
    record.field("with", command.with);
}
void perform(Draft& draft, const ShareParma& command);

struct Touch {
    CombatantId by = CombatantId::None;
    QList<CombatantId> on;
};
template <>
inline constexpr Traits traits<Touch>{{"touch"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, Touch& command) {
    record.required("by", command.by);
    record.always("on", command.on);
}
void perform(Draft& draft, const Touch& command);

struct SetRebuilding {
    CombatantId by = CombatantId::None;
    bool active = false;
};
template <>
inline constexpr Traits traits<SetRebuilding>{
    {"rebuild"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, SetRebuilding& command) {
    record.required("by", command.by);
    record.always("active", command.active);
}
void perform(Draft& draft, const SetRebuilding& command);

/// He learns that his destroyed Rego Vim shells are gone.
struct RevealLoss {
    CombatantId on = CombatantId::None;
};
template <>
inline constexpr Traits traits<RevealLoss>{
    {"reveal_loss"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, RevealLoss& command) {
    record.required("on", command.on);
}
void perform(Draft& draft, const RevealLoss& command);

} // namespace parma

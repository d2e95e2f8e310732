#pragma once

#include "model/fight.h"
#include "play/commands/traits.h"
#include "rules/condition.h"

namespace parma {

/// Each newcomer comes with his id, from Saga::freshId() or from an earlier fight.
struct Join {
    QList<Combatant> combatants;
    QList<Group> groups;
};
template <>
inline constexpr Traits traits<Join>{{"join"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(Record& record, Join& command);
void perform(Draft& draft, const Join& command);

struct Leave {
    QList<CombatantId> who;
};
template <>
inline constexpr Traits traits<Leave>{{"leave"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(Record& record, Leave& command);
void perform(Draft& draft, const Leave& command);

/// Those who have left come back as they left.
struct Rejoin {
    QList<CombatantId> who;
};
template <>
inline constexpr Traits traits<Rejoin>{
    {"rejoin"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(Record& record, Rejoin& command);
void perform(Draft& draft, const Rejoin& command);

/// Tonight's party is picked from the troupe, in one step.
struct Muster {
    Leave home;
    Join join;
};
template <>
inline constexpr Traits traits<Muster>{
    {"muster"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(Record& record, Muster& command);
void perform(Draft& draft, const Muster& command);

struct EditSheet {
    CombatantId who = CombatantId::None;
    Sheet sheet;
};
template <>
inline constexpr Traits traits<EditSheet>{
    {"edit"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(Record& record, EditSheet& command);
void perform(Draft& draft, const EditSheet& command);

struct Move {
    CombatantId who = CombatantId::None;
    bool inside = false;
};
template <>
inline constexpr Traits traits<Move>{{"move"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Move& command) {
    record.required("who", command.who);
    record.always("inside", command.inside);
}
void perform(Draft& draft, const Move& command);

/// The order of these cards on the board.
struct Seat {
    QList<CombatantId> who;
};
template <>
inline constexpr Traits traits<Seat>{{"seat"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Seat& command) {
    record.required("who", command.who);
}
void perform(Draft& draft, const Seat& command);

/// The storyguide sets whichever of these are present.
struct Adjust {
    CombatantId who = CombatantId::None;
    std::optional<int> body;
    std::optional<int> fatigue;
    std::optional<int> mightSpent;
    std::optional<int> ward;
    std::optional<bool> hidden;
    std::optional<bool> rollForMe;
    std::optional<int> warping;
    std::optional<QString> alias; ///< empty takes it away
};
template <>
inline constexpr Traits traits<Adjust>{{"set"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, Adjust& command) {
    record.required("who", command.who);
    record.field("body", command.body, fromZero);
    record.field("fatigue", command.fatigue, fromZero);
    record.field("might_spent", command.mightSpent, fromZero);
    record.field("ward", command.ward, fromZero);
    record.field("warping", command.warping, fromZero);
    record.field("hidden", command.hidden);
    record.field("alias", command.alias, anyName);
    record.field("roll_for_me", command.rollForMe);
}
void perform(Draft& draft, const Adjust& command);

/// A mundane blow: a damage total against Soak, or else levels or a wound directly.
struct Wound {
    CombatantId who = CombatantId::None;
    std::optional<int> damage;
    int levels = 0;
    std::optional<Grade> grade;
};
template <>
inline constexpr Traits traits<Wound>{{"wound"}, Role::Remark, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Wound& command) {
    record.required("who", command.who);
    record.field("damage", command.damage);
    record.field("levels", command.levels, fromZero);
    record.field("grade", command.grade);
}
void perform(Draft& draft, const Wound& command);

struct AddEffect {
    CombatantId on = CombatantId::None;
    Effect effect;
};
template <>
inline constexpr Traits traits<AddEffect>{
    {"add_effect"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, AddEffect& command) {
    record.required("on", command.on);
    describe(record, command.effect);
}
void perform(Draft& draft, const AddEffect& command);

struct RemoveEffect {
    CombatantId on = CombatantId::None;
    QString name;
};
template <>
inline constexpr Traits traits<RemoveEffect>{
    {"remove_effect"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, RemoveEffect& command) {
    record.required("on", command.on);
    record.required("name", command.name, givenName);
}
void perform(Draft& draft, const RemoveEffect& command);

struct SetCondition {
    CombatantId who = CombatantId::None;
    Condition condition = Condition::Asleep;
    bool on = true;
};
template <>
inline constexpr Traits traits<SetCondition>{
    {"condition"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, SetCondition& command) {
    record.required("who", command.who);
    record.required("condition", command.condition);
    record.field("on", command.on, {}, true);
}
void perform(Draft& draft, const SetCondition& command);

struct BreakFree {
    CombatantId by = CombatantId::None;
    QString effect; ///< the first that allows a roll, if empty
    int modifier = 0;
};
template <>
inline constexpr Traits traits<BreakFree>{
    {"break_free"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, BreakFree& command) {
    record.required("by", command.by);
    record.field("effect", command.effect, anyName);
    record.field("modifier", command.modifier);
}
void perform(Draft& draft, const BreakFree& command);

struct StandUp {
    CombatantId by = CombatantId::None;
};
template <>
inline constexpr Traits traits<StandUp>{
    {"stand_up"}, Role::Action, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, StandUp& command) {
    record.required("by", command.by);
}
void perform(Draft& draft, const StandUp& command);

struct Recover {
    Recovery after = Recovery::Scene;
    QList<CombatantId> who; ///< everyone, if empty
};
template <>
inline constexpr Traits traits<Recover>{
    {"end_scene", "end_story", "rest"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
inline auto& verbOf(Recover& command) {
    return command.after;
}
void keysOf(auto& record, Recover& command) {
    record.field("who", command.who);
}
void perform(Draft& draft, const Recover& command);

} // namespace parma

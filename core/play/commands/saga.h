#pragma once

#include "model/saga.h"
#include "play/commands/combatants.h"
#include "play/commands/traits.h"

namespace parma {

struct SetPlace {
    std::optional<QString> title;
    std::optional<Aura> aura;
    std::optional<int> aegis;
    bool partyInside = false; ///< moves them all in
    std::optional<Side> aegisSide;
    std::optional<Circle> aegisCircle;
    std::optional<Backdrop> backdrop;
};
template <>
inline constexpr Traits traits<SetPlace>{
    {"place"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, SetPlace& command) {
    record.field("title", command.title, anyNote);
    record.field("aura", command.aura);
    record.field("aegis", command.aegis, fromZero);
    record.field("party_inside", command.partyInside);
    record.field("aegis_side", command.aegisSide);
    record.field("aegis_circle", command.aegisCircle);
    record.field("picture", command.backdrop);
}
void perform(Draft& draft, const SetPlace& command);

struct SetSettings {
    Settings settings;
};
template <>
inline constexpr Traits traits<SetSettings>{
    {"settings"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, SetSettings& command) {
    record.required("rules", command.settings);
}
void perform(Draft& draft, const SetSettings& command);

struct NewFight {
    QString title;
    bool empty = false;    ///< prepared ahead, without the party
    bool prepared = empty; ///< the players see nothing of it until it begins
};
template <>
inline constexpr Traits traits<NewFight>{
    {"new_fight"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(Record& record, NewFight& command);
void perform(Draft& draft, const NewFight& command);

/// Shows the players a prepared fight, or takes it back out of their sight.
struct Begin {
    bool begun = true;
};
template <>
inline constexpr Traits traits<Begin>{{"begin"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Begin& command) {
    record.field("begun", command.begun, {}, true);
}
void perform(Draft& draft, const Begin& command);

struct SwitchFight {
    int fight = 0; ///< 1 is the first
};
template <>
inline constexpr Traits traits<SwitchFight>{
    {"switch_fight"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(Record& record, SwitchFight& command);
void perform(Draft& draft, const SwitchFight& command);

struct Note {
    QString text;
    bool shared = false; ///< with the players
};
template <>
inline constexpr Traits traits<Note>{{"note"}, Role::Remark, Replay::AsGiven, Telling::Always};
void keysOf(auto& record, Note& command) {
    record.required("text", command.text, anyNote);
    record.field("shared", command.shared);
}
void perform(Draft& draft, const Note& command);

/// Adds to the saga's library, in place of anything of the same name.
struct Keep {
    Library library;
};
template <>
inline constexpr Traits traits<Keep>{{"keep"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, Keep& command) {
    describe(record, command.library);
}
void perform(Draft& draft, const Keep& command);

struct Forget {
    QStringList spells;
    QStringList characters;
};
template <>
inline constexpr Traits traits<Forget>{
    {"forget"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Forget& command) {
    record.field("spells", command.spells, anyNote);
    record.field("roster", command.characters, anyName);
}
void perform(Draft& draft, const Forget& command);

/// All that one import brings, as one step.
struct Import {
    Join join;
    QList<EditSheet> updates;
    Keep keep;
};
template <>
inline constexpr Traits traits<Import>{
    {"import"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(Record& record, Import& command);
void perform(Draft& draft, const Import& command);

} // namespace parma

#pragma once

#include "play/commands/traits.h"
#include "rules/attack.h"
#include "rules/recovery.h"

namespace parma {

// These are defined with their rules.

template <>
inline constexpr Traits traits<Attack>{{"attack"}, Role::Deed, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, Attack& command) {
    record.required("by", command.by);
    record.required("at", command.at);
    record.field("weapon", command.weapon, anyName);
    record.field("with", command.improvised);
    record.field("modifier", command.modifier);
    record.field("defence_modifier", command.defenceModifier);
    record.field("botch_dice", command.botchDice);
    record.field("exert", command.exert);
    record.field("charge", command.charge);
    record.field("past_guard", command.pastGuard);
    record.field("attack_total", command.attackTotal);
    record.field("defence_total", command.defenceTotal);
    record.field("overruled", command.ruling, {0, static_cast<int>(allGrades.size())});
    const Manner given = std::exchange(command.manner, Manner::Blow);
    for (const auto& [key, manner] : {std::pair{"scuffle", Manner::Scuffle},
                                      {"grapple", Manner::Grapple},
                                      {"trip", Manner::Trip},
                                      {"disarm", Manner::Disarm}}) {
        bool chosen = given == manner;
        record.field(key, chosen);
        if (chosen && std::exchange(command.manner, manner) != Manner::Blow)
            record.fail(key, tr("an attack is a scuffle or a grapple, a trip or a disarming, and "
                                "only one of them"));
    }
}
void perform(Draft& draft, const Attack& command);

template <>
inline constexpr Traits traits<Disengage>{
    {"disengage"}, Role::Action, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Disengage& command) {
    record.required("by", command.by);
    record.field("flee", command.flee);
}
void perform(Draft& draft, const Disengage& command);

struct Wield {
    CombatantId who = CombatantId::None;
    QString weapon;
};
template <>
inline constexpr Traits traits<Wield>{{"wield"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, Wield& command) {
    record.required("who", command.who);
    record.required("weapon", command.weapon, givenName);
}
void perform(Draft& draft, const Wield& command);

struct Ride {
    QList<CombatantId> who;
    bool riding = true;
};
template <>
inline constexpr Traits traits<Ride>{{"ride"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Ride& command) {
    record.required("who", command.who);
    record.field("riding", command.riding, {}, true);
}
void perform(Draft& draft, const Ride& command);

struct Exert {
    Fighter by;
};
template <>
inline constexpr Traits traits<Exert>{{"exert"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Exert& command) {
    record.required("by", command.by);
}
void perform(Draft& draft, const Exert& command);

struct LetGo {
    CombatantId by = CombatantId::None;
};
template <>
inline constexpr Traits traits<LetGo>{
    {"let_go"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, LetGo& command) {
    record.required("by", command.by);
}
void perform(Draft& draft, const LetGo& command);

struct FormGroup {
    Group group;
};
template <>
inline constexpr Traits traits<FormGroup>{
    {"group"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, FormGroup& command) {
    describe(record, command.group);
}
void perform(Draft& draft, const FormGroup& command);

struct BreakGroup {
    QString name;
};
template <>
inline constexpr Traits traits<BreakGroup>{
    {"ungroup"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, BreakGroup& command) {
    record.required("name", command.name, givenName);
}
void perform(Draft& draft, const BreakGroup& command);

struct Guard {
    Fighter by;
    CombatantId on = CombatantId::None; ///< None stops guarding
};
template <>
inline constexpr Traits traits<Guard>{{"guard"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Guard& command) {
    record.required("by", command.by);
    record.field("on", command.on);
}
void perform(Draft& draft, const Guard& command);

struct SetTactics {
    QList<CombatantId> who;
    Tactics tactics;
};
template <>
inline constexpr Traits traits<SetTactics>{
    {"tactics"}, Role::Change, Replay::Rebased, Telling::OnceBegun};
void keysOf(auto& record, SetTactics& command) {
    record.required("who", command.who);
    describe(record, command.tactics);
}
void perform(Draft& draft, const SetTactics& command);

/// A fall or a fire: damage with its dice.
struct Hazard {
    QList<CombatantId> who;
    int damage = 0;
    std::optional<Art> form;
};
template <>
inline constexpr Traits traits<Hazard>{
    {"hazard"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Hazard& command) {
    record.required("who", command.who);
    record.required("damage", command.damage);
    record.field("form", command.form);
}
void perform(Draft& draft, const Hazard& command);

struct Heal {
    CombatantId who = CombatantId::None;
    Grade grade = Grade::Light; ///< his worst wound of this or less
};
template <>
inline constexpr Traits traits<Heal>{{"heal"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Heal& command) {
    record.required("who", command.who);
    record.required("grade", command.grade);
}
void perform(Draft& draft, const Heal& command);

struct Convalesce {
    Period period = Period::Week;
    QList<CombatantId> who; ///< the whole party, if empty
    int chirurgy = 0;
    int aid = 0;
};
template <>
inline constexpr Traits traits<Convalesce>{
    {"recovery"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, Convalesce& command) {
    record.required("after", command.period);
    record.field("who", command.who);
    record.field("chirurgy", command.chirurgy);
    record.field("aid", command.aid);
}
void perform(Draft& draft, const Convalesce& command);

/// A roll that changes nothing but the chronicle.
struct PlainRoll {
    CombatantId by = CombatantId::None;
    QString name;
    int bonus = 0;
    std::optional<int> ease;
    int botchDice = 1;
    bool simple = false;
    QString traits; ///< "Perception + Awareness", read from the sheet
};
template <>
inline constexpr Traits traits<PlainRoll>{
    {"roll"}, Role::Change, Replay::AsGiven, Telling::OnceBegun};
void keysOf(auto& record, PlainRoll& command) {
    record.required("by", command.by);
    record.field("name", command.name, anyName);
    record.field("bonus", command.bonus);
    record.field("ease", command.ease);
    record.field("botch_dice", command.botchDice, fromZero, 1);
    record.field("simple", command.simple);
    record.field("traits", command.traits, anyName);
}
void perform(Draft& draft, const PlainRoll& command);

} // namespace parma

#pragma once

#include "model/field_table.h"

/// The table of fields for the parts of an effect. The first row of each kind is the one that names
/// it. Files, the editor and the manual all read it.
namespace parma {

// clang-format off
constexpr void forEachField(FieldsOf<part::Damage> /*owner*/, const auto& use) {
    use(FieldRow{"damage", &part::Damage::bonus, QT_TR_NOOP("Damage"),
              "a stress die + this, against Soak", {.key = KeyUse::Always}});
    use(FieldRow{"form", &part::Damage::form, QT_TR_NOOP("Form"),
              "if it is not the spell's"});
    use(FieldRow{"fades", &part::Damage::fades, QT_TR_NOOP("Less each round"),
              "less by this in each later round", {.lowest = 0}});
    use(FieldRow{"dodged", &part::Damage::dodged, QT_TR_NOOP("Less if dodged"),
              "less by this for passing the roll, and for each 3 to spare", {.lowest = 0}});
}
static_assert(hasRowForEachMember<part::Damage>);

constexpr void forEachField(FieldsOf<part::Wound> /*owner*/, const auto& use) {
    use(FieldRow{"wound", &part::Wound::grade, QT_TR_NOOP("Wound"),
              "deals that wound", {.key = KeyUse::Always}});
}
static_assert(hasRowForEachMember<part::Wound>);

constexpr void forEachField(FieldsOf<part::Tire> /*owner*/, const auto& use) {
    use(FieldRow{"tires", &part::Tire::levels, QT_TR_NOOP("Fatigue"),
              "takes Fatigue levels, or gives them back", {.key = KeyUse::Always}});
    use(FieldRow{"long_term", &part::Tire::longTerm, QT_TR_NOOP("Long-term"),
              "only sleep restores them"});
}
static_assert(hasRowForEachMember<part::Tire>);

constexpr void forEachField(FieldsOf<part::Heal> /*owner*/, const auto& use) {
    use(FieldRow{"heals", &part::Heal::grade, QT_TR_NOOP("Heal"),
              "removes the worst wound of this or less", {.key = KeyUse::Always}});
    use(FieldRow{"all", &part::Heal::all, QT_TR_NOOP("All such wounds"),
              "all of them"});
}
static_assert(hasRowForEachMember<part::Heal>);

constexpr void forEachField(FieldsOf<part::Drain> /*owner*/, const auto& use) {
    use(FieldRow{"drains", &part::Drain::points, QT_TR_NOOP("Might points"),
              "takes Might points, or gives them back", {.key = KeyUse::Always}});
}
static_assert(hasRowForEachMember<part::Drain>);

constexpr void forEachField(FieldsOf<part::SwapFatigue> /*owner*/, const auto& use) {
    use(FieldRow{"swaps_fatigue", &part::SwapFatigue::swaps, QT_TR_NOOP("Exchange Fatigue"),
              "the caster and a more tired target exchange Fatigue levels", {.key = KeyUse::Always}});
}
static_assert(hasRowForEachMember<part::SwapFatigue>);

constexpr void forEachField(FieldsOf<part::End> /*owner*/, const auto& use) {
    use(FieldRow{"ends", &part::End::condition, QT_TR_NOOP("End a condition"),
              "ends that condition", {.key = KeyUse::Always}});
}
static_assert(hasRowForEachMember<part::End>);

constexpr void forEachField(FieldsOf<part::Dispel> /*owner*/, const auto& use) {
    use(FieldRow{"dispels", &part::Dispel::reach, QT_TR_NOOP("Dispel"),
              "ends effects of a level up to its own", {.key = KeyUse::Always}});
    use(FieldRow{"arts", &part::Dispel::arts, QT_TR_NOOP("Only of Arts"),
              "only of these Arts"});
    use(FieldRow{"plus", &part::Dispel::plus, QT_TR_NOOP("Added to its level"),
              "added to its level"});
    use(FieldRow{"die", &part::Dispel::die, QT_TR_NOOP("Add a stress die"),
              "so is a stress die"});
    use(FieldRow{"divisor", &part::Dispel::divisor, QT_TR_NOOP("Divided by"),
              "the sum is divided by this", {.lowest = 1, .key = KeyUse::Always}});
    use(FieldRow{"parma", &part::Dispel::parma, QT_TR_NOOP("Also a Parma"),
              "a Parma by the book counts as 5 × its score"});
}
static_assert(hasRowForEachMember<part::Dispel>);

constexpr void forEachField(FieldsOf<part::Roll> /*owner*/, const auto& use) {
    use(FieldRow{"roll", &part::Roll::traits, QT_TR_NOOP("Roll to resist"),
              "the target rolls these, as `str + size`", {.highest = limits::nameLength, .key = KeyUse::Always}});
    use(FieldRow{"ease", &part::Roll::ease, QT_TR_NOOP("Ease factor"),
              "the ease factor", {.key = KeyUse::Always}});
    use(FieldRow{"simple", &part::Roll::simple, QT_TR_NOOP("Simple die"),
              "with a simple die"});
}
static_assert(hasRowForEachMember<part::Roll>);

constexpr void forEachField(FieldsOf<part::Impose> /*owner*/, const auto& use) {
    use(FieldRow{"condition", &part::Impose::condition, QT_TR_NOOP("Condition"),
              "imposes that condition", {.key = KeyUse::Always}});
    use(FieldRow{"acts", &part::Impose::acts, QT_TR_NOOP("Can act"),
              "false if the bearer cannot act"});
    use(FieldRow{"defends", &part::Impose::defends, QT_TR_NOOP("Can defend"),
              "false if the bearer cannot defend"});
}
static_assert(hasRowForEachMember<part::Impose>);

constexpr void forEachField(FieldsOf<part::Modify> /*owner*/, const auto& use) {
    use(FieldRow{"modify", &part::Modify::total, QT_TR_NOOP("Change a total"),
              "changes that total", {.key = KeyUse::Always}});
    use(FieldRow{"by", &part::Modify::by, QT_TR_NOOP("By"),
              "by this"});
    use(FieldRow{"botch_dice", &part::Modify::botchDice, QT_TR_NOOP("Botch dice"),
              "with these further botch dice"});
    use(FieldRow{"doubles", &part::Modify::doubles, QT_TR_NOOP("Doubled"),
              "by the figure itself, if that is more"});
    use(FieldRow{"halves", &part::Modify::halves, QT_TR_NOOP("Halved"),
              "it halves a casting total, a penetration or a resistance"});
    use(FieldRow{"form", &part::Modify::form, QT_TR_NOOP("Only for an Art"),
              "only for this Art"});
    use(FieldRow{"missile", &part::Modify::missile, QT_TR_NOOP("Only missiles"),
              "only missiles, or only melee"});
    use(FieldRow{"way", &part::Modify::way, QT_TR_NOOP("Only castings that are"),
              "only such castings"});
    use(FieldRow{"spoken", &part::Modify::spoken, QT_TR_NOOP("Only with words"),
              "only castings with words"});
    use(FieldRow{"trait", &part::Modify::trait, QT_TR_NOOP("Only rolls of"),
              "only rolls with this Characteristic or Ability", {.highest = limits::nameLength}});
}
static_assert(hasRowForEachMember<part::Modify>);

constexpr void forEachField(FieldsOf<part::Ward> /*owner*/, const auto& use) {
    use(FieldRow{"ward", &part::Ward::against, QT_TR_NOOP("Ward"),
              "stops that wholly", {.key = KeyUse::Always}});
    use(FieldRow{"form", &part::Ward::form, QT_TR_NOOP("Only of a Form"),
              "only of this Form"});
    use(FieldRow{"below", &part::Ward::below, QT_TR_NOOP("Only damage below"),
              "only damage below this"});
    use(FieldRow{"missile", &part::Ward::missile, QT_TR_NOOP("Only missiles"),
              "only missiles, or only melee"});
    use(FieldRow{"realm", &part::Ward::realm, QT_TR_NOOP("Beings of a realm"),
              "beings of this realm, with Might up to its level"});
    use(FieldRow{"nature", &part::Ward::nature, QT_TR_NOOP("Beings of a nature"),
              "beings of this nature; with no `realm`, those with no Might"});
    use(FieldRow{"once", &part::Ward::once, QT_TR_NOOP("Once"),
              "only once"});
    use(FieldRow{"might", &part::Ward::might, QT_TR_NOOP("Up to Might"),
              "in place of its level", {.lowest = 1}});
}
static_assert(hasRowForEachMember<part::Ward>);

constexpr void forEachField(FieldsOf<part::Escape> /*owner*/, const auto& use) {
    use(FieldRow{"escape", &part::Escape::traits, QT_TR_NOOP("Roll to break free"),
              "a roll of these, offered each round, ends the effect", {.highest = limits::nameLength, .key = KeyUse::Always}});
    use(FieldRow{"ease", &part::Escape::ease, QT_TR_NOOP("Ease factor"),
              "the ease factor", {.key = KeyUse::Always}});
    use(FieldRow{"simple", &part::Escape::simple, QT_TR_NOOP("Simple die"),
              "with a simple die"});
    use(FieldRow{"botch_traps", &part::Escape::botchTraps, QT_TR_NOOP("A botch traps"),
              "a botch allows no more tries"});
    use(FieldRow{"each_minute", &part::Escape::eachMinute, QT_TR_NOOP("Once a minute"),
              "once a minute"});
    use(FieldRow{"to_act", &part::Escape::toAct, QT_TR_NOOP("Only to act"),
              "it only lets the bearer act that round"});
    use(FieldRow{"ends_at", &part::Escape::endsAt, QT_TR_NOOP("It ends at"),
              "unless it reaches this"});
}
static_assert(hasRowForEachMember<part::Escape>);

constexpr void forEachField(FieldsOf<part::Enchant> /*owner*/, const auto& use) {
    use(FieldRow{"enchants", &part::Enchant::enchants, QT_TR_NOOP("Enchant the weapon"),
              "the weapon in hand must penetrate, with the spell's penetration", {.key = KeyUse::Always}});
}
static_assert(hasRowForEachMember<part::Enchant>);

constexpr void forEachField(FieldsOf<part::Shape> /*owner*/, const auto& use) {
    use(FieldRow{"shape", &part::Shape::name, QT_TR_NOOP("Change shape"),
              "the name of a new shape", {.highest = limits::nameLength, .key = KeyUse::Always}});
    use(FieldRow{"size", &part::Shape::size, QT_TR_NOOP("Size"),
              "its Size"});
    use(FieldRow{"soak", &part::Shape::soak, QT_TR_NOOP("Soak"),
              "its Soak"});
    use(FieldRow{"nature", &part::Shape::nature, QT_TR_NOOP("Nature"),
              "its nature, besides the bearer's own"});
    use(FieldRow{"weapons", &part::Shape::weapons, QT_TR_NOOP("Weapons"),
              "its weapons"});
}
static_assert(hasRowForEachMember<part::Shape>);

constexpr void forEachField(FieldsOf<part::Break> /*owner*/, const auto& use) {
    use(FieldRow{"breaks_when", &part::Break::cause, QT_TR_NOOP("End early"),
              "the effect ends then", {.key = KeyUse::Always}});
}
static_assert(hasRowForEachMember<part::Break>);

/// What any part may have, besides its deed.
constexpr void forEachCircumstance(const auto& use) {
    use(FieldRow{"if", &Part::given, QT_TR_NOOP("If the roll"),
              "how the latest `roll` must have gone"});
    use(FieldRow{"when", &Part::when, QT_TR_NOOP("When"),
              "now; now and as each later round ends; only the later ones; or at each try at escape"});
    use(FieldRow{"on", &Part::on, QT_TR_NOOP("On"),
              "whom it is played on"});
    use(FieldRow{"rounds", &Part::rounds, QT_TR_NOOP("Rounds"),
              "a length of its own", {.lowest = 0}});
    use(FieldRow{"lasts", &Part::lasts, QT_TR_NOOP("It lasts"),
              "a length of its own"});
    use(FieldRow{"with", &Part::with, QT_TR_NOOP("With the weapon"),
              "in `always`: it is played on whoever this weapon wounds", {.highest = limits::nameLength}});
}
// clang-format on

} // namespace parma

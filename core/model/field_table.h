#pragma once

#include "model/covenant.h"
#include "model/field.h"

/// The table of fields. Files, merges, lists of differences, the editor and the manual all read it,
/// so a new field is its member and its row here. Include it only to walk it.
namespace parma {

// clang-format off
constexpr void forEachField(FieldsOf<Effect> /*owner*/, const auto& use) {
    use(FieldRow{"name", &Effect::name, QT_TR_NOOP("Name"),
              "its name", {.lowest = 1, .highest = limits::nameLength, .key = KeyUse::Required}});
    use(FieldRow{"rounds", &Effect::rounds, QT_TR_NOOP("Rounds left"),
              "the rounds that it lasts, in place of `lasts`", {.lowest = 0}});
    use(FieldRow{"lasts", &Effect::duration, QT_TR_NOOP("Duration"),
              "how long it lasts, in place of `rounds`"});
    use(FieldRow{"outlasts", &Effect::outlasts, QT_TR_NOOP("Suns outlasted"),
              "the sunrises and sunsets that an effect of `sun` survives", {.lowest = 0}});
    use(FieldRow{"does", &Effect::does, QT_TR_NOOP("Does"),
              "a list of parts"});
    use(FieldRow{"gist", &Effect::gist, QT_TR_NOOP("Reminder"),
              "what it does, in a line", {.highest = limits::noteLength}});
    use(FieldRow{"arts", &Effect::arts, QT_TR_NOOP("Arts"),
              "those of the spell that left it"});
    use(FieldRow{"level", &Effect::level, QT_TR_NOOP("Level"),
              "those of the spell that left it", {.lowest = 0}});
    use(FieldRow{"penetration", &Effect::penetration, QT_TR_NOOP("Penetration"),
              "those of the spell that left it", {.lowest = -limits::ceiling, .highest = limits::ceiling}});
    use(FieldRow{"armour", &Effect::armour, QT_TR_NOOP("Armour counts"),
              "how much armour counts against its damage"});
    use(FieldRow{"weapon", &Effect::weapon, QT_TR_NOOP("Weapon"),
              "the weapon that it is on", {.highest = limits::nameLength}});
    use(FieldRow{"age", &Effect::age, QT_TR_NOOP("Rounds repeated"),
              "the rounds in which it has been repeated", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"waits", &Effect::waits, QT_TR_NOOP("Rounds until a try"),
              "the rounds until the next try at escape", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"cleared", &Effect::cleared, QT_TR_NOOP("May act this round"),
              "this round's roll to act has been made", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"caster", &Effect::caster, QT_TR_NOOP("Caster"),
              "who concentrates on it"});
    use(FieldRow{"unnamed", &Effect::unnamed, QT_TR_NOOP("Unnamed"),
              "the players are not told its name"});
    use(FieldRow{"secret", &Effect::secret, QT_TR_NOOP("Secret"),
              "the players are not shown it at all"});
    use(FieldRow{"late", &Effect::late, QT_TR_NOOP("Starts next round"),
              "it came after its bearer's turn", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"steadiness", &Effect::steadiness, QT_TR_NOOP("Steadiness"),
              "its caster's bonus to the rolls that keep it up", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"fresh", &Effect::fresh, QT_TR_NOOP("Has worked this round"),
              "its spell has done its harm already this round", {.key = KeyUse::SagaOnly}});
}
static_assert(hasRowForEachMember<Effect>);

constexpr void forEachField(FieldsOf<Spell> /*owner*/, const auto& use) {
    use(FieldRow{"name", &Spell::name, QT_TR_NOOP("Name"),
              "its name", {.highest = limits::nameLength}});
    use(FieldRow{"arts", &Spell::arts, QT_TR_NOOP("Arts"),
              "as `CrIg`; a power may have a Form alone", {.key = KeyUse::Required}});
    use(FieldRow{"level", &Spell::level, QT_TR_NOOP("Level"),
              "its level", {.lowest = 0, .key = KeyUse::Always}});
    use(FieldRow{"requisites", &Spell::requisites, QT_TR_NOOP("Requisites"),
              "a list of Arts"});
    use(FieldRow{"score", &Spell::score, QT_TR_NOOP("Casting score"),
              "the printed casting score"});
    use(FieldRow{"damage", &Spell::damage, QT_TR_NOOP("Damage"),
              "its damage"});
    use(FieldRow{"indirect", &Spell::indirect, QT_TR_NOOP("Indirect"),
              "it is indirect"});
    use(FieldRow{"effect", &Spell::effect, QT_TR_NOOP("Effect"),
              "the effect that it leaves on a target"});
    use(FieldRow{"shell", &Spell::shell, QT_TR_NOOP("Shell"),
              "the level of the Rego Vim shell that it raises", {.lowest = 0}});
    use(FieldRow{"breaker, ward, envelope", &Spell::kind, QT_TR_NOOP("Kind"),
              "flags; a spell is at most one of these, or a `shell`"});
    use(FieldRow{"boundary", &Spell::boundary, QT_TR_NOOP("Boundary"),
              "a breaker has Target Boundary"});
    use(FieldRow{"place", &Spell::place, QT_TR_NOOP("Place of the shell"),
              "where its shell goes"});
    use(FieldRow{"base_level", &Spell::baseLevel, QT_TR_NOOP("Base level"),
              "that of a shell or a ward, at Personal range", {.lowest = 0}});
    use(FieldRow{"cost", &Spell::cost, QT_TR_NOOP("Cost"),
              "a power's Might points", {.lowest = 0}});
    use(FieldRow{"uses", &Spell::uses, QT_TR_NOOP("Uses a day"),
              "an item's uses from one sunrise to the next; 0 is any number", {.lowest = 0}});
    use(FieldRow{"cost_varies", &Spell::costVaries, QT_TR_NOOP("Cost varies"),
              "`cost` is the least, and the window asks for it"});
    use(FieldRow{"description", &Spell::description, QT_TR_NOOP("Description"),
              "text", {.highest = limits::sourceLength}});
    use(FieldRow{"penetration", &Spell::penetration, QT_TR_NOOP("Penetration"),
              "an item's penetration", {.lowest = -limits::penetration, .highest = limits::penetration}});
    use(FieldRow{"range", &Spell::range, QT_TR_NOOP("Range"),
              "its Range"});
    use(FieldRow{"duration", &Spell::duration, QT_TR_NOOP("Duration"),
              "its Duration"});
    use(FieldRow{"target", &Spell::target, QT_TR_NOOP("Target"),
              "its Target"});
    use(FieldRow{"ritual", &Spell::ritual, QT_TR_NOOP("Ritual"),
              "it is a ritual"});
    use(FieldRow{"base", &Spell::base, QT_TR_NOOP("Guideline’s level"),
              "its guideline's level; without `level`, that and `ritual` are worked out", {.lowest = 1}});
    use(FieldRow{"size", &Spell::size, QT_TR_NOOP("Magnitudes for size"),
              "with `base`: magnitudes for size", {.lowest = 0, .highest = limits::magnitudes}});
    use(FieldRow{"extra", &Spell::extra, QT_TR_NOOP("Other magnitudes"),
              "with `base`: any other magnitudes", {.lowest = -limits::magnitudes, .highest = limits::magnitudes}});
    use(FieldRow{"spontaneous", &Spell::spontaneous, QT_TR_NOOP("Spontaneous"),
              "it is kept on the sheet, and still cast spontaneously"});
    use(FieldRow{"mastery", &Spell::mastery, QT_TR_NOOP("Mastery"),
              "the score in its mastery", {.lowest = 0}});
    use(FieldRow{"masteries", &Spell::masteries, QT_TR_NOOP("Masteries"),
              "a list of the abilities of mastery, by the book's names; one may repeat", {.highest = limits::nameLength}});
    use(FieldRow{"focus", &Spell::focus, QT_TR_NOOP("Focus"),
              "it is within the caster's magical focus"});
    use(FieldRow{"dying", &Spell::dying, QT_TR_NOOP("Used in dying"),
              "a power that works when its owner is out of action"});
    use(FieldRow{"aim_bonus", &Spell::aimBonus, QT_TR_NOOP("Bonus to aim"),
              "added to the aiming roll"});
    use(FieldRow{"aimed", &Spell::aimed, QT_TR_NOOP("Aimed"),
              "it must be aimed"});
    use(FieldRow{"wound", &Spell::wound, QT_TR_NOOP("Wound"),
              "the wound that it gives"});
    use(FieldRow{"heals", &Spell::heals, QT_TR_NOOP("Heals"),
              "the worst wound that it heals"});
    use(FieldRow{"tires", &Spell::tires, QT_TR_NOOP("Fatigue"),
              "the Fatigue levels that it takes", {.lowest = 0}});
    use(FieldRow{"strips", &Spell::strips, QT_TR_NOOP("Strips Might"),
              "`true`, or the one realm whose Might it strips"});
    use(FieldRow{"strips_by", &Spell::stripsBy, QT_TR_NOOP("Might stripped"),
              "the Might that it strips, if that is not its level", {.lowest = 0}});
    use(FieldRow{"gist", &Spell::gist, QT_TR_NOOP("Reminder"),
              "what it does, in a line", {.highest = limits::noteLength}});
    use(FieldRow{"works_on", &Spell::worksOn, QT_TR_NOOP("Works on"),
              "a list of natures, `mind` or `cunning`; anyone else is immune"});
    use(FieldRow{"realm", &Spell::realm, QT_TR_NOOP("Only on Might of"),
              "it works only on Might of this realm"});
    use(FieldRow{"radius", &Spell::radius, QT_TR_NOOP("Radius"),
                 "of the area that it takes, in paces", {.lowest = 0}});
    use(FieldRow{"increment", &Spell::increment, QT_TR_NOOP("Range increment"),
                 "the range increment of what an aimed spell hurls", {.lowest = 0}});
    use(FieldRow{"largest", &Spell::largest, QT_TR_NOOP("Largest Size"),
              "the largest Size that it is made for"});
    use(FieldRow{"armour", &Spell::armour, QT_TR_NOOP("Armour counts"),
              "how much armour counts against its damage"});
    use(FieldRow{"does", &Spell::does, QT_TR_NOOP("Does"),
              "a list of parts"});
}
static_assert(hasRowForEachMember<Spell>);

constexpr void forEachField(FieldsOf<Weapon> /*owner*/, const auto& use) {
    use(FieldRow{"name", &Weapon::name, QT_TR_NOOP("Name"),
              "its name", {.lowest = 1, .highest = limits::nameLength, .key = KeyUse::Required}});
    use(FieldRow{"init", &Weapon::initiative, QT_TR_NOOP("Initiative"),
              "the printed total", {.key = KeyUse::Always}});
    use(FieldRow{"attack", &Weapon::attack, QT_TR_NOOP("Attack"),
              "the printed total; a weapon without one only defends"});
    use(FieldRow{"defence", &Weapon::defence, QT_TR_NOOP("Defence"),
              "the printed total", {.key = KeyUse::Always}});
    use(FieldRow{"damage", &Weapon::damage, QT_TR_NOOP("Damage"),
              "the printed total", {.key = KeyUse::Always}});
    use(FieldRow{"ability", &Weapon::ability, QT_TR_NOOP("Ability"),
              "the score in its combat Ability"});
    use(FieldRow{"missile", &Weapon::missile, QT_TR_NOOP("Missile"),
              "it is shot or thrown"});
    use(FieldRow{"increment", &Weapon::increment, QT_TR_NOOP("Range increment"),
                 "a missile's range increment; by default that of the book's weapon of this name", {.lowest = 0}});
    use(FieldRow{"missile_defence", &Weapon::missileDefence, QT_TR_NOOP("Defence against missiles"),
              "the total against missiles, if that differs"});
    use(FieldRow{"form", &Weapon::form, QT_TR_NOOP("Made of"),
              "the Form that it is made of"});
    use(FieldRow{"mounted", &Weapon::mounted, QT_TR_NOOP("For horseback"),
              "its totals include the rider's bonus"});
    use(FieldRow{"magical", &Weapon::magical, QT_TR_NOOP("Magical"),
              "it is magical"});
}
static_assert(hasRowForEachMember<Weapon>);

constexpr void forEachField(FieldsOf<Sheet> /*owner*/, const auto& use) {
    use(FieldRow{"name", &Sheet::name, QT_TR_NOOP("Name"),
              "a name that nobody else in the fight has", {.lowest = 1, .highest = limits::nameLength, .key = KeyUse::Required}});
    use(FieldRow{"kind", &Sheet::kind, QT_TR_NOOP("Kind"),
              "the first by default", {.key = KeyUse::Always}});
    use(FieldRow{"side", &Sheet::side, QT_TR_NOOP("Side"),
              "the first by default"});
    use(FieldRow{"foreign", &Sheet::foreign, QT_TR_NOOP("Foreign to the Aegis"),
              "foreign to the Aegis"});
    use(FieldRow{"parma", &Sheet::parma, QT_TR_NOOP("Parma"),
              "an Ability", {.lowest = 0, .highest = limits::parma, .shownFor = ShownFor::Magus}});
    use(FieldRow{"concentration", &Sheet::concentration, QT_TR_NOOP("Concentration"),
              "an Ability", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"finesse", &Sheet::finesse, QT_TR_NOOP("Finesse"),
              "an Ability", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"certamen", &Sheet::certamen, QT_TR_NOOP("Certamen"),
              "an Ability", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"magic_theory", &Sheet::magicTheory, QT_TR_NOOP("Magic Theory"),
              "an Ability", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"int", &Sheet::intelligence, QT_TR_NOOP("Intelligence"),
              "a Characteristic", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"per", &Sheet::perception, QT_TR_NOOP("Perception"),
              "a Characteristic", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"pre", &Sheet::presence, QT_TR_NOOP("Presence"),
              "a Characteristic", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"com", &Sheet::communication, QT_TR_NOOP("Communication"),
              "a Characteristic"});
    use(FieldRow{"casting_bonus", &Sheet::castingBonus, QT_TR_NOOP("Casting bonus"),
              "a standing change from Virtues and Flaws", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"casting_botch_dice", &Sheet::castingBotchDice, QT_TR_NOOP("Casting botch dice"),
              "a standing change from Virtues and Flaws", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"warping_score", &Sheet::warpingScore, QT_TR_NOOP("Warping Score"),
              "a number", {.lowest = 0, .shownFor = ShownFor::Magus}});
    use(FieldRow{"confidence_score", &Sheet::confidenceScore, QT_TR_NOOP("Confidence Score"),
              "a number", {.lowest = 0}});
    use(FieldRow{"confidence", &Sheet::confidence, QT_TR_NOOP("Confidence"),
              "points", {.lowest = 0}});
    use(FieldRow{"might", &Sheet::might, QT_TR_NOOP("Might"),
              "a number", {.lowest = 0, .shownFor = ShownFor::Creature}});
    use(FieldRow{"soak", &Sheet::soak, QT_TR_NOOP("Soak"),
              "a number"});
    use(FieldRow{"initiative", &Sheet::initiative, QT_TR_NOOP("Initiative"),
              "a number"});
    use(FieldRow{"penetration", &Sheet::penetration, QT_TR_NOOP("Penetration"),
              "an Ability"});
    use(FieldRow{"size", &Sheet::size, QT_TR_NOOP("Size"),
              "a number"});
    use(FieldRow{"str", &Sheet::strength, QT_TR_NOOP("Strength"),
              "a Characteristic"});
    use(FieldRow{"sta", &Sheet::stamina, QT_TR_NOOP("Stamina"),
              "a Characteristic"});
    use(FieldRow{"dex", &Sheet::dexterity, QT_TR_NOOP("Dexterity"),
              "a Characteristic"});
    use(FieldRow{"qik", &Sheet::quickness, QT_TR_NOOP("Quickness"),
              "a Characteristic"});
    use(FieldRow{"leadership", &Sheet::leadership, QT_TR_NOOP("Leadership"),
              "an Ability"});
    use(FieldRow{"encumbrance", &Sheet::encumbrance, QT_TR_NOOP("Encumbrance"),
              "a number"});
    use(FieldRow{"arts", &Sheet::arts, QT_TR_NOOP("Arts"),
              "scores by Art, as `{\"Ig\": 8}`"});
    use(FieldRow{"body_track", &Sheet::bodyTrack, QT_TR_NOOP("Body penalties"),
              "penalties, `[0, -1, -3, -5]` by default", {.highest = 0}});
    use(FieldRow{"fatigue_track", &Sheet::fatigueTrack, QT_TR_NOOP("Fatigue penalties"),
              "penalties, `[0, -1, -3, -5]` by default", {.highest = 0}});
    use(FieldRow{"spells", &Sheet::spells, QT_TR_NOOP("Spells"),
              "a list of spells"});
    use(FieldRow{"powers", &Sheet::powers, QT_TR_NOOP("Powers"),
              "a list of spells"});
    use(FieldRow{"items", &Sheet::items, QT_TR_NOOP("Items"),
              "a list of spells"});
    use(FieldRow{"weapons", &Sheet::weapons, QT_TR_NOOP("Weapons"),
              "a list of weapons"});
    use(FieldRow{"realm", &Sheet::realm, QT_TR_NOOP("Realm"),
              "a creature's realm"});
    use(FieldRow{"deficient", &Sheet::deficient, QT_TR_NOOP("Deficient Arts"),
              "a list of Arts"});
    use(FieldRow{"tremere", &Sheet::tremere, QT_TR_NOOP("Tremere"),
              "doubles the lower Art in Certamen", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"parma_speciality", &Sheet::parmaSpeciality, QT_TR_NOOP("Parma’s speciality"),
              "a Form against which it is one higher, by the book", {.shownFor = ShownFor::Magus}});
    use(FieldRow{"puissant_included", &Sheet::puissantIncluded, QT_TR_NOOP("Scores include Puissant"),
              "the Arts and Abilities include their Puissant bonuses"});
    use(FieldRow{"tireless", &Sheet::tireless, QT_TR_NOOP("Does not tire"),
              "never loses a Fatigue level"});
    use(FieldRow{"nature", &Sheet::nature, QT_TR_NOOP("Nature"),
              "what the body is; with none, every spell works"});
    use(FieldRow{"mind", &Sheet::wits, QT_TR_NOOP("Mind"),
              "if it is not the usual one for that nature"});
    use(FieldRow{"armour", &Sheet::armour, QT_TR_NOOP("Armour"),
              "the part of `soak` that is armour", {.lowest = 0}});
    use(FieldRow{"always", &Sheet::always, QT_TR_NOOP("Always"),
              "a list of parts that are always in force, such as immunities"});
    use(FieldRow{"relic", &Sheet::relic, QT_TR_NOOP("Relic"),
              "the True Faith of a relic that is borne", {.lowest = 0}});
    use(FieldRow{"virtues", &Sheet::virtues, QT_TR_NOOP("Virtues and Flaws"),
              "Virtues and Flaws, by name", {.lowest = 1, .highest = limits::nameLength}});
    use(FieldRow{"abilities", &Sheet::abilities, QT_TR_NOOP("Abilities"),
              "scores by name, for the Abilities that have no key"});
    use(FieldRow{"source", &Sheet::source, QT_TR_NOOP("Imported text"),
              "the text that the sheet was imported from", {.highest = limits::sourceLength}});
    use(FieldRow{"notes", &Sheet::notes, QT_TR_NOOP("Notes"),
              "the storyguide's notes", {.highest = limits::sourceLength}});
    use(FieldRow{"last_import", &Sheet::lastImport, nullptr,
              "the sheet as it was last imported", {.key = KeyUse::SagaOnly}});
}
static_assert(hasRowForEachMember<Sheet>);

constexpr void forEachField(FieldsOf<Tactics> /*owner*/, const auto& use) {
    use(FieldRow{"plays", &Tactics::plays, QT_TR_NOOP("Plays"),
                 "in place of the way that the side plays"});
    use(FieldRow{"favourite", &Tactics::favourite, QT_TR_NOOP("Favourite"),
              "a weapon, spell or power to use whenever possible", {.highest = limits::nameLength}});
    use(FieldRow{"target", &Tactics::target, QT_TR_NOOP("Target"),
              "whom to go for first"});
    use(FieldRow{"exerts", &Tactics::exerts, QT_TR_NOOP("Exerts"),
              "exerts in attack"});
    use(FieldRow{"vis", &Tactics::vis, QT_TR_NOOP("Vis"),
              "pawns for each spell", {.lowest = 0}});
    use(FieldRow{"flees_at", &Tactics::fleesAt, QT_TR_NOOP("Flees at"),
              "3 flees at a penalty of −3", {.lowest = 0}});
}
static_assert(hasRowForEachMember<Tactics>);

constexpr void forEachField(FieldsOf<Status> /*owner*/, const auto& use) {
    use(FieldRow{"inside", &Status::inside, QT_TR_NOOP("Inside the Aegis"),
              "inside the Aegis"});
    use(FieldRow{"hidden", &Status::hidden, QT_TR_NOOP("Hidden"),
              "hidden from the players"});
    use(FieldRow{"alias", &Status::alias, QT_TR_NOOP("Alias"),
              "the name that the players know", {.highest = limits::nameLength}});
    use(FieldRow{"seat", &Status::seat, QT_TR_NOOP("Place on the board"),
              "the place on the board", {.lowest = 0, .key = KeyUse::SagaOnly}});
    use(FieldRow{"roll_for_me", &Status::rollForMe, QT_TR_NOOP("Parma rolls the dice"),
              "the program rolls the dice"});
    use(FieldRow{"body", &Status::body, QT_TR_NOOP("Body lost"),
              "levels lost", {.lowest = 0}});
    use(FieldRow{"fatigue", &Status::fatigue, QT_TR_NOOP("Fatigue lost"),
              "levels lost", {.lowest = 0}});
    use(FieldRow{"long_fatigue", &Status::longFatigue, QT_TR_NOOP("Long-term Fatigue"),
              "the levels among `fatigue` that only sleep restores", {.lowest = 0}});
    use(FieldRow{"pain", &Status::pain, QT_TR_NOOP("Pain"),
              "levels, from Painful Magic", {.lowest = 0}});
    use(FieldRow{"rested", &Status::rested, nullptr,
              "minutes of rest toward the next Fatigue level", {.lowest = 0, .key = KeyUse::SagaOnly}});
    use(FieldRow{"aside_for_scene", &Status::asideForScene, QT_TR_NOOP("Confidence aside for the scene"),
              "Confidence set aside", {.lowest = 0}});
    use(FieldRow{"aside_for_story", &Status::asideForStory, QT_TR_NOOP("Confidence aside for the story"),
              "Confidence set aside", {.lowest = 0}});
    use(FieldRow{"might_spent", &Status::mightSpent, QT_TR_NOOP("Might spent"),
              "points spent", {.lowest = 0}});
    use(FieldRow{"ward", &Status::ward, QT_TR_NOOP("Ward"),
              "a ward's base level", {.lowest = 0}});
    use(FieldRow{"pawns", &Status::pawns, QT_TR_NOOP("Vis"),
              "vis carried, by Art; not counted if absent", {.lowest = 0}});
    use(FieldRow{"effects", &Status::effects, QT_TR_NOOP("Effects"),
              "a list of effects"});
    use(FieldRow{"touching", &Status::touching, QT_TR_NOOP("Touching"),
              "a list of names"});
    use(FieldRow{"paused", &Status::paused, QT_TR_NOOP("Rebuilding paused"),
              "chooses not to rebuild"});
    use(FieldRow{"wounds", &Status::wounds, QT_TR_NOOP("Wounds"),
              "a list of grades, or of objects with `grade`, a `bonus` to recovery and the `weeks` since the last roll"});
    use(FieldRow{"wielding", &Status::wielding, QT_TR_NOOP("Wielding"),
              "a weapon's name, the first by default", {.highest = limits::nameLength}});
    use(FieldRow{"riding", &Status::riding, QT_TR_NOOP("Riding"),
              "on horseback"});
    use(FieldRow{"position", &Status::position, QT_TR_NOOP("Position"),
                 "`[x, y]` in paces; with none, everyone is in reach"});
    use(FieldRow{"cover", &Status::cover, QT_TR_NOOP("Cover"),
                 "the first by default"});
    use(FieldRow{"concealment", &Status::concealment, QT_TR_NOOP("Concealment"),
                 "the first by default"});
    use(FieldRow{"higher_ground", &Status::higherGround, QT_TR_NOOP("Higher ground"),
                 "on higher ground"});
    use(FieldRow{"charging", &Status::charging, QT_TR_NOOP("Charging"),
                 "the next attack is a charge"});
    use(FieldRow{"guarding", &Status::guarding, QT_TR_NOOP("Guarding"),
              "who is guarded"});
    use(FieldRow{"whereabouts", &Status::whereabouts, QT_TR_NOOP("Whereabouts"),
              "the first by default"});
    use(FieldRow{"initiative_with", &Status::initiativeWith, QT_TR_NOOP("Shares initiative with"),
              "whose initiative roll is shared"});
    use(FieldRow{"shares", &Status::shares, QT_TR_NOOP("Shares the Parma with"),
              "who shares the Parma, with resistance by the book"});
    use(FieldRow{"parma_down", &Status::parmaDown, QT_TR_NOOP("Parma down"),
              "the Parma is down, with resistance by the book"});
    use(FieldRow{"destroyed", &Status::destroyed, QT_TR_NOOP("Destroyed"),
              "stripped of all Might"});
    use(FieldRow{"warping", &Status::warping, QT_TR_NOOP("Warping points"),
              "Warping points", {.lowest = 0}});
    use(FieldRow{"twilight_due", &Status::twilightDue, QT_TR_NOOP("Twilight due"),
              "the Warping points yet to be rolled against", {.lowest = 0}});
    use(FieldRow{"tactics", &Status::tactics, QT_TR_NOOP("Tactics"),
              "tactics for a [rehearsal](rehearsal.md#how-they-fight)"});
    use(FieldRow{"items_used", &Status::itemsUsed, QT_TR_NOOP("Items used"),
              "a name for each use since sunrise", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"casting_due", &Status::castingDue, QT_TR_NOOP("Concentration to cast"),
              "the ease that a casting needs this round", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"unsteady", &Status::unsteady, QT_TR_NOOP("Cannot concentrate"),
              "has failed that roll", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"twilight_depth", &Status::twilightDepth, QT_TR_NOOP("Twilight to comprehend"),
              "the Warping points that began it", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"deflection", &Status::deflection, QT_TR_NOOP("Fast-cast defence"),
              "its level", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"distracted", &Status::distracted, QT_TR_NOOP("Distracted"),
              "has lost this round's rebuilding", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"aborting", &Status::aborting, QT_TR_NOOP("Aborting a spell"),
              "this round goes to an aborted spell", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"aborts_next_round", &Status::abortsNextRound, QT_TR_NOOP("Loses the next round"),
              "the next round goes to an aborted spell", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"initiative_total", &Status::initiative, QT_TR_NOOP("Initiative total"),
              "the total rolled", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"tie_break", &Status::tieBreak, QT_TR_NOOP("Tie-break for initiative"),
              "the higher goes first among equal totals", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"delaying", &Status::delaying, QT_TR_NOOP("Delaying"),
              "waits to step in", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"exerting", &Status::exerting, QT_TR_NOOP("Exerting in defence"),
              "exerts in defence until the next turn", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"attackers", &Status::attackers, QT_TR_NOOP("Attacked by"),
              "who has attacked since the last turn", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"disengage_tries", &Status::disengageTries, QT_TR_NOOP("Tries to disengage"),
              "failed tries to disengage", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"improvised", &Status::improvised, QT_TR_NOOP("Improvised attack"),
              "the attack total of the last weapon, if it was on no sheet", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"held_by", &Status::heldBy, QT_TR_NOOP("Held by"),
              "the holder in a grapple", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"hold", &Status::hold, QT_TR_NOOP("Strength of the grapple"),
              "the strength of that grapple", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"concentration_due", &Status::concentrationDue, QT_TR_NOOP("Concentration roll due"),
              "the ease of the roll that lasting spells wait for", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"fast_casts", &Status::fastCasts, QT_TR_NOOP("Fast casts this round"),
              "fast casts this round", {.key = KeyUse::SagaOnly}});
    use(FieldRow{"too_slow", &Status::tooSlow, QT_TR_NOOP("Too slow to cast again"),
              "casts no more this round", {.key = KeyUse::SagaOnly}});
}
static_assert(hasRowForEachMember<Status>);

constexpr void forEachField(FieldsOf<Due> /*owner*/, const auto& use) {
    use(FieldRow{"reason", &Due::reason, QT_TR_NOOP("Reason"),
              "what it is owed for", {.highest = limits::nameLength}});
    use(FieldRow{"art", &Due::art, QT_TR_NOOP("Art"),
              "the Art of the vis", {.key = KeyUse::Required}});
    use(FieldRow{"pawns", &Due::pawns, QT_TR_NOOP("Pawns"),
              "pawns each year", {.lowest = 1, .key = KeyUse::Required}});
}
static_assert(hasRowForEachMember<Due>);
// clang-format on

} // namespace parma

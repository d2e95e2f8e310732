#include "scenario/command_keys.h"

#include "model/text.h"

namespace parma {

// The parts of commands that are objects of their own; found by argument-dependent lookup.

static void describe(Record& record, ShellRef& ref) {
    record.required("on", ref.on);
    record.always("shell", ref.shell);
}

static void describe(Record& record, EditSheet& command) {
    record.required("who", command.who);
    record.required("sheet", command.sheet);
    if (!record.context().stored)
        record.context().rename(command.who, command.sheet.name);
}

using parma::keysOf;

void keysOf(Record& record, EndRound& command) {
    record.field("times", command.times, {1, limits::steps}, 1);
}

void keysOf(Record& /*record*/, PassSun& /*command*/) {}

void keysOf(Record& record, SetCountdown& command) {
    record.always("rounds", command.rounds, fromZero);
    record.always("to", command.to);
}

void keysOf(Record& /*record*/, NextTurn& /*command*/) {}

void keysOf(Record& record, RollInitiative& command) {
    record.field("who", command.who);
    record.field("together", command.together);
}

void keysOf(Record& /*record*/, BreakTies& /*command*/) {}

void keysOf(Record& record, SetInitiative& command) {
    record.required("who", command.who);
    record.always("total", command.total);
}

void keysOf(Record& record, Reorder& command) {
    record.required("who", command.who);
    record.required("place", command.place, fromOne);
}

void keysOf(Record& record, AddShell& command) {
    record.required("by", command.by);
    record.field("on", command.on);
    record.always("level", command.level);
    record.field("whole", command.whole);
    record.field("touch", command.touch);
    record.field("rebalance", command.rebalance);
}

void keysOf(Record& record, DropShell& command) {
    describe(record, command.which);
    record.field("rebalance", command.rebalance);
    record.field("whole", command.whole);
}

void keysOf(Record& record, ResizeShell& command) {
    describe(record, command.which);
    record.always("level", command.level);
    record.field("whole", command.whole);
    record.field("touch", command.touch);
    record.field("rebalance", command.rebalance);
}

void keysOf(Record& record, SetShell& command) {
    describe(record, command.which);
    record.always("level", command.level);
}

void keysOf(Record& record, AdoptLayout& command) {
    record.required("by", command.by);
    record.required("levels", command.levels);
    record.field("whole", command.whole);
}

void keysOf(Record& record, OrderRebuilding& command) {
    record.required("by", command.by);
    record.list("order", command.order);
}

void keysOf(Record& record, RaiseParma& command) {
    bool party = !record.reading() && command.by == CombatantId::None;
    record.field("party", party);
    if (!party)
        record.required("by", command.by);
}

void keysOf(Record& record, Touch& command) {
    record.required("by", command.by);
    record.always("on", command.on);
}

void keysOf(Record& record, SetRebuilding& command) {
    record.required("by", command.by);
    record.always("active", command.active);
}

void keysOf(Record& record, RevealLoss& command) {
    record.required("on", command.on);
}

void keysOf(Record& record, Join& command) {
    describeNewcomers(record, command.combatants);
    record.field("groups", command.groups);
}

void keysOf(Record& record, Leave& command) {
    record.required("who", command.who);
    for (const CombatantId who : std::as_const(command.who))
        record.context().leave(who);
}

void keysOf(Record& record, Rejoin& command) {
    JsonContext& context = record.context();
    QHash<QString, CombatantId> present = context.ids;
    context.ids.insert(context.absent);
    record.required("who", command.who);
    for (const CombatantId who : std::as_const(command.who))
        if (!present.values().contains(who))
            present.insert(distinctName(context.ids.key(who), present.keys()), who);
        else
            context.recalled.removeAll(present.key(who));
    context.ids = present;
}

void keysOf(Record& record, Muster& command) {
    record.field("home", command.home.who);
    if (record.reading() ? record.object().contains("combatants")
                         : !command.join.combatants.isEmpty())
        keysOf(record, command.join);
    for (const CombatantId who : std::as_const(command.home.who))
        record.context().leave(who);
}

void keysOf(Record& record, EditSheet& command) {
    describe(record, command);
}

void keysOf(Record& record, Move& command) {
    record.required("who", command.who);
    record.always("inside", command.inside);
}

void keysOf(Record& record, Adjust& command) {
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

void keysOf(Record& record, AddEffect& command) {
    record.required("on", command.on);
    describe(record, command.effect);
}

void keysOf(Record& record, RemoveEffect& command) {
    record.required("on", command.on);
    record.required("name", command.name, givenName);
}

void keysOf(Record& record, Recover& command) {
    record.field("who", command.who);
}

void keysOf(Record& record, BeginDuel& command) {
    record.required("by", command.by);
    record.required("against", command.against);
    record.required("arts", command.arts);
}

void keysOf(Record& record, OrderDuel& command) {
    record.field("first", command.first);
}

void keysOf(Record& record, Surrender& command) {
    record.required("who", command.who);
}

void keysOf(Record& record, EndDuel& command) {
    record.field("victor", command.victor);
}

void keysOf(Record& record, Extract& command) {
    record.required("by", command.by);
    describe(record, command.date);
}

void keysOf(Record& record, ChangeVis& command) {
    record.required("from", command.from);
    record.required("to", command.to);
    record.always("pawns", command.pawns);
    record.field("date", command.date);
}

void keysOf(Record& record, RecordVis& command) {
    describe(record, command.entry);
    record.field("magus", command.magus);
}

void keysOf(Record& record, PayAegis& command) {
    describe(record, command.date);
    record.always("level", command.level);
    record.always("art", command.art);
}

void keysOf(Record& record, PayDues& command) {
    describe(record, command.date);
}

void keysOf(Record& record, SetCovenant& command) {
    record.required("aura", command.aura);
    record.field("dues", command.dues);
}

void keysOf(Record& record, SetPlace& command) {
    record.field("title", command.title, anyNote);
    record.field("aura", command.aura);
    record.field("aegis", command.aegis, fromZero);
    record.field("party_inside", command.partyInside);
    record.field("aegis_side", command.aegisSide);
}

void keysOf(Record& record, SetSettings& command) {
    record.required("rules", command.settings);
}

/// Someone who has left one fight may still be in another.
static void recallAbsent(Record& record) {
    JsonContext& context = record.context();
    for (const auto& [name, who] : context.absent.asKeyValueRange())
        if (record.reading() && !context.ids.contains(name) &&
            !context.ids.values().contains(who)) {
            context.ids.insert(name, who);
            context.recalled << name;
        }
}

void keysOf(Record& record, NewFight& command) {
    recallAbsent(record);
    record.field("title", command.title, anyNote);
    record.field("empty", command.empty);
    command.prepared = record.reading() ? command.empty : command.prepared;
    record.field("prepared", command.prepared, {}, command.empty);
}

void keysOf(Record& record, SwitchFight& command) {
    recallAbsent(record);
    record.required("fight", command.fight);
}

void keysOf(Record& record, Begin& command) {
    record.field("begun", command.begun, {}, true);
}

void keysOf(Record& record, Note& command) {
    record.required("text", command.text, anyNote);
    record.field("shared", command.shared);
}

void keysOf(Record& record, Keep& command) {
    describe(record, command.library);
}

void keysOf(Record& record, Forget& command) {
    record.field("spells", command.spells, anyNote);
    record.field("roster", command.characters, anyName);
}

void keysOf(Record& record, Import& command) {
    record.list("updates", command.updates);
    keysOf(record, command.join);
    keysOf(record, command.keep);
}

} // namespace parma

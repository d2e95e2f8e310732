#include "play/command.h"

#include "model/text.h"
#include "scenario/by_name.h"
#include "scenario/model_json.h"

/// The keys of the commands that need more than a list: they follow who is called what.
namespace parma {

// Found by argument-dependent lookup, for the updates of an import.
static void describe(Record& record, EditSheet& command) {
    record.required("who", command.who);
    record.required("sheet", command.sheet);
    if (record.context().stored)
        return;
    record.context().rename(command.who, command.sheet.name);
    record.context().sheets.insert(command.who, command.sheet);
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

void keysOf(Record& record, Import& command) {
    record.list("updates", command.updates);
    keysOf(record, command.join);
    keysOf(record, command.keep);
}

static void describe(Record& record, Overruling& overruling) {
    record.required("at", overruling.target);
    record.required("outcome", overruling.outcome);
}

/// The copies of a multiple casting may go at one target.
static void describeCopies(Record& record, QList<CombatantId>& at) {
    if (record.reading() && !record.object().value("at").isArray())
        return record.required("at", at);
    QList<std::optional<CombatantId>> names(at.begin(), at.end());
    record.required("at", names);
    at.clear();
    for (const auto& name : std::as_const(names))
        at << name.value_or(CombatantId::None);
}

void keysOf(Record& record, SpellAction& command) {
    const bool cast = command.delivery == Delivery::Cast;
    if (command.delivery == Delivery::Strike)
        record.field("by", command.by);
    else
        record.required("by", command.by);
    if (cast)
        record.field("multiple", command.multiple);
    record.field("thing", command.thing, anyName);
    if (command.multiple)
        describeCopies(record, command.at);
    else if (!command.thing)
        record.required("at", command.at);
    describeSpellOf(record, command);
    record.field("penetration", command.penetration, anyPenetration);
    record.field("willing", command.willing);
    if (cast || command.delivery == Delivery::Strike)
        record.field("envelope", command.envelope, fromZero);
    if (cast) {
        const Method usual = command.spell.spontaneous ? Method::Spontaneous : Method::Formulaic;
        if (record.reading())
            command.method = usual;
        record.field("method", command.method, {}, usual);
        record.field("vis", command.vis, fromZero);
        record.field("modifier", command.modifier);
        record.field("botch_dice", command.botchDice);
        record.field("multiplier", command.multiplier, fromOne, 1);
        record.field("voice", command.voice);
        record.field("gestures", command.gestures);
        record.field("final_strike", command.finalStrike);
        record.field("penalty", command.penalty);
        record.field("tiring", command.tiring);
        record.field("forceless", command.forceless);
        record.field("ceremonial", command.ceremonial);
        record.field("deflects", command.deflects);
        record.field("boost", command.boost, fromZero);
        record.field("declared", command.declared, fromZero);
    }
    record.field("overruled", command.overruled);
    record.field("retargeted", command.retargeted);
    if (record.reading() && record.object().contains("at") && command.at.isEmpty())
        record.fail("at", tr("a spell needs at least one target"));
    if (cast)
        requireTechnique(record, "spell", command.spell);
}

} // namespace parma

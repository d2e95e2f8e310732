#include "store/saga_json.h"

#include "scenario/built_in_effects.h"
#include "scenario/command_json.h"
#include "scenario/model_json.h"

#include <QJsonDocument>

namespace parma {

// These are found by argument-dependent lookup, so they cannot be in an unnamed namespace.

static constexpr auto wordsFor(Tone) {
    return std::array{"plain", "harm", "safe", "parma", "sun", "storyguide"};
}

static constexpr auto wordsFor(Topic) {
    return std::array{"none",     "resistance", "shells",    "parma",      "sun",      "rego_vim",
                      "aegis",    "breakers",   "envelopes", "casting",    "wounds",   "zero",
                      "certamen", "vis",        "turns",     "by_size",    "recovery", "weapons",
                      "groups",   "mastery",    "effects",   "confidence", "book"};
}

static void describe(Record& record, Place& place) {
    record.field("title", place.title);
    record.field("aura", place.aura);
    record.field("aegis", place.aegis);
    record.field("aegis_broken", place.aegisBroken);
    record.field("aegis_side", place.aegisSide);
    record.field("aegis_circle", place.aegisCircle);
    record.field("picture", place.backdrop);
}

static void describe(Record& record, Clock& clock) {
    record.required("round", clock.round);
    record.field("next_sun", clock.nextSun);
    record.field("sun_in", clock.sunIn);
    record.field("prepared", clock.prepared);
    record.field("since_sun", clock.sinceSun, {0, limits::steps});
}

static void describe(Record& record, Turns& turns) {
    record.field("order", turns.order);
    record.field("acted", turns.acted);
    record.field("current", turns.current);
}

static void describe(Record& record, DuelOpening& opening) {
    record.required("by", opening.by);
    record.required("attack_art", opening.attackArt);
    record.required("defence_art", opening.defenceArt);
}

static void describe(Record& record, Duel& duel) {
    record.required("challenger", duel.challenger);
    record.required("defender", duel.defender);
    record.required("arts", duel.arts);
    record.field("exchanges", duel.exchanges);
    record.field("carrier", duel.carrier);
    record.field("carried", duel.carried);
    record.field("first", duel.first);
    record.field("opening", duel.opening);
    record.field("victor", duel.victor);
    record.field("strike_earned", duel.strikeEarned, {}, true);
}

static void describe(Record& record, Fight& fight) {
    record.field("place", fight.place);
    record.field("clock", fight.clock, {}, Clock{.round = 1});
    record.field("turns", fight.turns);
    record.field("duel", fight.duel);
    record.field("combatants", fight.combatants);
    record.field("groups", fight.groups);
}

static void describe(Record& record, Covenant& covenant) {
    record.field("aura", covenant.aura);
    record.field("stores", covenant.stores);
    record.field("dues", covenant.dues);
    record.required("today", covenant.today);
}

static void describe(Record& record, Current& current) {
    record.field("fight", current.fight);
    record.field("present", current.partyFight);
    record.field("party_fight", current.lastLeft);
    record.field("last_id", current.lastId);
    current.stated = current.stated && !record.reading();
    record.field("stated", current.stated);
}

static void describe(Record& record, Outset& outset) {
    record.required("fight", outset.fight);
    record.field("party", outset.party);
    record.field("originals", outset.originals);
    record.field("home", outset.home);
    record.field("played", outset.played);
}

static void describe(Record& record, Absentee& absentee) {
    record.required("combatant", absentee.combatant);
    record.field("fight", absentee.fight);
}

static void describe(Record& record, Saga& saga) {
    record.required("settings", saga.settings);
    record.required("covenant", saga.covenant);
    record.field("ledger", saga.ledger);
    record.field("library", saga.library);
    record.field("absent", saga.absent);
    QList<Fight> fights = saga.fights.toList();
    record.required("fights", fights);
    saga.fights = Shelf<Fight>(fights);
    record.field("outsets", saga.outsets);
    record.required("bookmark", saga.current);
}

/// Written as null once there is none.
struct DuelOrNone {
    std::optional<Duel>* duel = nullptr;
};

static void fromJson(const Node& node, DuelOrNone& value) {
    if (!node.value.isNull())
        fromJson(node, *value.duel);
}

static QJsonValue toJson(const DuelOrNone& value, JsonContext& context) {
    return *value.duel ? toJson(**value.duel, context) : QJsonValue();
}

namespace {

/// Formats 1 and 2 left an event's value out if it was the default of their day. That is read as
/// they would have written it, so that no later default can change an old saga.
template <class Part>
void valueKey(Record& record, Part& value) {
    if (record.always("value", value))
        return;
    QJsonObject blank;
    if (std::is_same_v<Part, Covenant>)
        blank["today"] = QJsonObject{{"year", 1220}, {"season", "spring"}};
    if (std::is_same_v<Part, Clock>)
        blank["round"] = 1;
    if (!blank.isEmpty() || std::is_same_v<Part, Settings> || std::is_same_v<Part, Current>)
        fromJson(record.node().child("value", blank), value);
}
void valueKey(Record& record, std::optional<Duel>& duel) {
    DuelOrNone value{&duel};
    record.always("value", value);
}

template <class Part>
void eventKeys(Record& record, Set<Part>& event) {
    valueKey(record, event.value);
}
template <class Part>
void eventKeys(Record& record, SetOn<Part>& event) {
    record.required("who", event.who);
    valueKey(record, event.value);
}
template <class Item>
void eventKeys(Record& record, Spliced<Item>& event) {
    record.required("index", event.index);
    record.field("removed", event.removed);
    valueKey(record, event.added);
    if constexpr (std::is_same_v<Item, Spell>) {
        if (record.context().predatesParts)
            for (Spell& spell : event.added)
                gainBuiltInEffect(spell);
    }
}

void eventKeys(Record& record, Joined& event) {
    record.required("value", event.combatants);
}
void eventKeys(Record& record, Left& event) {
    record.required("who", event.who);
}
void eventKeys(Record& record, VisRecorded& event) {
    record.required("value", event.entry);
}
void eventKeys(Record& record, FightAdded& event) {
    record.required("value", event.fight);
}

/// In the order of Event's alternatives.
constexpr std::array eventWords{"settings", "covenant", "bookmark", "place",  "clock",
                                "turns",    "duel",     "groups",   "sheet",  "status",
                                "shells",   "joined",   "left",     "vis",    "fight",
                                "absent",   "spells",   "roster",   "outsets"};
static_assert(eventWords.size() == std::variant_size_v<Event>);

template <size_t... Index>
Event blankEvent(size_t wanted, std::index_sequence<Index...> /*all*/) {
    Event event;
    ((Index == wanted ? static_cast<void>(event.emplace<Index>()) : static_cast<void>(0)), ...);
    return event;
}

} // namespace

static void describe(Record& record, Event& event) {
    QString word = eventWords[event.index()];
    record.required("event", word);
    if (record.reading())
        event = blankEvent(record.node().child("event", word).wordIndex(eventWords),
                           std::make_index_sequence<eventWords.size()>());
    std::visit([&](auto& each) { eventKeys(record, each); }, event);
}

static void describe(Record& record, Line& line) {
    record.required("text", line.text);
    record.field("rule", line.topic);
}

static void describe(Record& record, Entry& entry) {
    record.required("round", entry.round);
    record.field("tone", entry.tone);
    record.required("headline", entry.headline);
    record.field("lines", entry.lines);
    record.field("players", entry.players);
}

static constexpr auto wordsFor(Asked) {
    return std::array{"die", "botch_die", "zero", "margin", "confidence"};
}

template <class Wanted>
static Wanted& replyAs(Reply& reply) {
    return std::holds_alternative<Wanted>(reply) ? std::get<Wanted>(reply)
                                                 : reply.emplace<Wanted>();
}

static void describe(Record& record, KeptAnswer& answer) {
    Subject& subject = answer.subject;
    record.field("asked", subject.asked);
    record.required("for", subject.purpose);
    record.field("by", subject.by);
    record.field("against", subject.against);
    record.field("envelope", subject.envelope);
    record.field("copy", subject.copy);
    record.field("gesture", answer.gesture);
    if (subject.asked == Asked::Zero)
        record.required("is", replyAs<ZeroChoice>(answer.reply));
    else if (subject.asked == Asked::Margin)
        record.required("is", replyAs<MarginUse>(answer.reply));
    else if (std::holds_alternative<CalledTotal>(answer.reply) || record.object().contains("total"))
        record.required("total", replyAs<CalledTotal>(answer.reply).total);
    else
        record.required("is", replyAs<int>(answer.reply));
}

/// The command has an object of its own, since some of its keys are also a step's.
struct AskedFor {
    Command* command = nullptr;
    Script* script = nullptr;
};

static void describe(Record& record, AskedFor& asked) {
    describeStep(record, *asked.command, *asked.script);
}

static void describe(Record& record, Unfinished& unfinished) {
    Script none;
    AskedFor asked{&unfinished.command, &none};
    record.required("asked", asked);
    record.field("answers", unfinished.answers);
}

static void describe(Record& record, Step& step);

static void describe(Record& record, Rewrite& rewrite) {
    record.required("from", rewrite.from);
    record.required("to", rewrite.to);
    record.list("steps", rewrite.steps);
}

static void describe(Record& record, Step& step) {
    record.required("name", step.name);
    record.field("fight", step.fight);
    record.required("round", step.round);
    record.list("events", step.events);
    record.field("entries", step.entries);
    record.field("penetration", step.penetration);
    record.field("answers", step.answers);
    record.field("corrected", step.corrected);
    if (step.rewrite || record.object().contains("rewrite")) {
        record.required("rewrite", step.rewrite);
        return;
    }
    AskedFor asked{&step.command, &step.script};
    record.required("asked", asked);
}

namespace {

QJsonValue encoded(const auto& value) {
    JsonContext context = JsonContext::forSagaFile();
    return toJson(value, context);
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

template <class Value>
Value decoded(const QJsonValue& json, int format = sagaFormat) {
    constexpr int firstWithParts = 3;
    JsonContext context = JsonContext::forSagaFile();
    context.predatesParts = format < firstWithParts;
    Value value;
    fromJson(Node{json, context}, value);
    return value;
}

} // namespace

QByteArray encodeOpening(const Saga& saga) {
    QJsonObject opening = encoded(saga).toObject();
    opening.insert("format", sagaFormat);
    return compact(opening);
}

QByteArray encodeStep(const Step& step) {
    return compact(encoded(step).toObject());
}

QByteArray encodeWaiting(const QList<Unfinished>& waiting) {
    return waiting.isEmpty()
               ? QByteArray()
               : QJsonDocument(encoded(waiting).toArray()).toJson(QJsonDocument::Compact);
}

Saga decodeOpening(QJsonObject opening) {
    const int format = opening.take("format").toInt(1);
    auto saga = decoded<Saga>(opening, format);
    applyEvent(saga, Set<Current>{saga.current}); // refuses an index that names no fight
    return saga;
}

Step decodeStep(const QJsonObject& step, int format) {
    return decoded<Step>(step, format);
}

QList<Unfinished> decodeWaiting(const QByteArray& waiting) {
    return decoded<QList<Unfinished>>(QJsonDocument::fromJson(waiting).array());
}

} // namespace parma

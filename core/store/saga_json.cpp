#include "store/saga_json.h"

#include "scenario/command_json.h"
#include "scenario/model_json.h"

#include <QJsonDocument>

namespace parma {

// These are found by argument-dependent lookup, so they cannot be in an unnamed namespace.

static constexpr auto wordsFor(Tone) {
    return std::array{"plain", "harm", "safe", "parma", "sun", "storyguide"};
}

static constexpr auto wordsFor(Topic) {
    return std::array{"none",     "resistance", "shells",   "parma",     "sun",
                      "rego_vim", "aegis",      "breakers", "envelopes", "casting",
                      "wounds",   "zero",       "certamen", "vis",       "turns"};
}

static void describe(Record& record, Place& place) {
    record.field("title", place.title);
    record.field("aura", place.aura);
    record.field("aegis", place.aegis);
    record.field("aegis_broken", place.aegisBroken);
}

static void describe(Record& record, Clock& clock) {
    record.required("round", clock.round);
    record.field("next_sun", clock.nextSun);
    record.field("sun_in", clock.sunIn);
}

static void describe(Record& record, Turns& turns) {
    record.field("order", turns.order);
    record.field("acted", turns.acted);
    record.field("current", turns.current);
}

static void describe(Record& record, Duel& duel) {
    record.required("challenger", duel.challenger);
    record.required("defender", duel.defender);
    record.required("arts", duel.arts);
    record.field("exchanges", duel.exchanges);
    record.field("carrier", duel.carrier);
    record.field("carried", duel.carried);
    record.field("victor", duel.victor);
}

static void describe(Record& record, Fight& fight) {
    record.field("place", fight.place);
    record.field("clock", fight.clock);
    record.field("turns", fight.turns);
    record.field("duel", fight.duel);
    record.field("combatants", fight.combatants);
}

static void describe(Record& record, Covenant& covenant) {
    record.field("aura", covenant.aura);
    record.field("stores", covenant.stores);
    record.field("dues", covenant.dues);
    record.required("today", covenant.today);
}

static void describe(Record& record, Current& current) {
    record.field("fight", current.fight);
    record.field("party_fight", current.partyFight);
    record.field("last_id", current.lastId);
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
    record.required("fights", saga.fights);
    record.required("bookmark", saga.current);
}

namespace {

template <class Part>
void eventKeys(Record& record, Set<Part>& event) {
    record.field("value", event.value);
}
template <class Part>
void eventKeys(Record& record, SetOn<Part>& event) {
    record.required("who", event.who);
    record.field("value", event.value);
}
template <class Item>
void eventKeys(Record& record, Put<Item>& event) {
    record.required("index", event.index);
    record.required("value", event.value);
}

template <class Item>
void eventKeys(Record& record, Drop<Item>& event) {
    record.required("index", event.index);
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
constexpr std::array eventWords{"settings", "covenant",        "library", "bookmark", "place",
                                "clock",    "turns",           "duel",    "sheet",    "status",
                                "shells",   "joined",          "left",    "vis",      "fight",
                                "absentee", "absentee_dropped"};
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

/// The command has an object of its own, since some of its keys are also a step's.
struct AskedFor {
    Command* command = nullptr;
    Script* script = nullptr;
};

static void describe(Record& record, AskedFor& asked) {
    describeStep(record, *asked.command, *asked.script);
}

static void describe(Record& record, Step& step) {
    record.required("name", step.name);
    record.field("fight", step.fight);
    record.required("round", step.round);
    record.list("events", step.events);
    record.field("entries", step.entries);
    record.field("penetration", step.penetration);
    record.field("amends", step.amends);
    AskedFor asked{&step.command, &step.script};
    record.required("asked", asked);
}

namespace {

QByteArray encoded(const auto& value) {
    JsonContext context = JsonContext::forSagaFile();
    return QJsonDocument(toJson(value, context).toObject()).toJson(QJsonDocument::Compact);
}

template <class Value>
Value decoded(const QByteArray& body) {
    JsonContext context = JsonContext::forSagaFile();
    Value value;
    fromJson(Node{QJsonDocument::fromJson(body).object(), context}, value);
    return value;
}

} // namespace

QByteArray encodeOpening(const Saga& saga) {
    return encoded(saga);
}

QByteArray encodeStep(const Step& step) {
    return encoded(step);
}

void SagaReader::read(const QByteArray& body) {
    if (m_history) {
        m_history->push(decoded<Step>(body));
        return;
    }
    auto saga = decoded<Saga>(body);
    applyEvent(saga, Set<Current>{saga.current}); // refuses an index that names no fight
    m_history.emplace(std::move(saga));
}

History SagaReader::finish(int inForce) {
    m_history->moveTo(inForce);
    return std::move(*m_history);
}

} // namespace parma

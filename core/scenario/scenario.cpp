#include "scenario/scenario.h"

#include "model/text.h"
#include "rules/distance.h"
#include "rules/parma.h"
#include "scenario/command_json.h"
#include "scenario/model_json.h"
#include "scenario/step_line.h"
#include "scenario/text_file.h"

namespace parma {

/// A step inside a correction.
struct InnerStep {
    Replacement* replacement = nullptr;
};

static void describe(Record& record, InnerStep& inner) {
    // It is played earlier than it is written, so it may name those who have left since.
    JsonContext& context = record.context();
    const auto present = std::exchange(context.ids, context.absent);
    context.ids.insert(present);
    describeStep(record, inner.replacement->command, inner.replacement->script);
    inner.replacement->keys = record.object().keys();
    for (const QString& name : context.absent.keys())
        if (!present.contains(name))
            context.ids.remove(name);
}

static void describe(Record& record, Replacement& replacement) {
    InnerStep inner{&replacement};
    record.required("step", replacement.step, {1, limits::steps});
    record.required("to", inner);
}

/// False if the step is no correction. Exports hold the fight as corrected, and never write one.
static bool readCorrection(Record& record, ScenarioStep& step) {
    const QString verb = record.object()["do"].toString().trimmed().toLower();
    const qsizetype amendment = QStringList{"correct", "strike_out", "insert"}.indexOf(verb);
    if (!record.reading() || amendment < 0)
        return false;
    ScenarioCorrection& correction =
        step.correction.emplace(ScenarioCorrection{static_cast<Amendment>(amendment)});
    QString word;
    InnerStep inner{&correction.first};
    const Range earlier{1, static_cast<int>(record.node().index)};
    const bool inserts = correction.amendment == Amendment::Insert;
    record.always("do", word);
    record.required(inserts ? "before" : "step", correction.first.step, earlier);
    if (correction.amendment != Amendment::StrikeOut)
        record.required(inserts ? "new" : "to", inner);
    record.list("change", correction.changed);
    record.field("drop", correction.dropped, earlier);
    record.field("dice", step.script.dice, {0, dieFaces - 1});
    return true;
}

static void describe(Record& record, ScenarioStep& step) {
    if (!readCorrection(record, step))
        describeStep(record, step.command, step.script);
    record.field("why", step.why, {0, limits::ceiling});
    if (const auto* action = std::get_if<SpellAction>(&step.command); action && !step.correction) {
        record.field("odds", step.odds);
        if (step.odds && action->at.count(action->at.value(0)) < action->at.size())
            record.fail("odds", tr("odds are for one target"));
    }
    if (std::holds_alternative<Attack>(step.command))
        record.field("odds", step.odds);
    record.field("expect", step.expect);
    if (record.reading())
        checkExpectation(record.node().child("expect", step.expect));
}

namespace {

/// Before the steps are read, so that the refusal is quick.
void requireFewEnoughSteps(const Record& record) {
    const QJsonArray steps = record.object()["steps"].toArray();
    auto count = static_cast<double>(steps.size());
    for (auto step = steps.begin(); count <= limits::steps && step != steps.end(); ++step)
        count += std::max(1.0, step->toObject()["times"].toDouble()) - 1;
    if (count > limits::steps)
        record.fail("steps",
                    phrase(tr("there are more steps than the limit of %1, counting \"times\""),
                           limits::steps));
}

void describeCovenant(Record& record, Saga& saga) {
    Covenant& covenant = saga.covenant;
    const Aura aura = saga.fight().place.aura;
    covenant.aura = record.reading() ? aura : covenant.aura;
    record.field("covenant_aura", covenant.aura, {}, aura);
    record.field("vis", covenant.stores, fromZero);
    record.field("dues", covenant.dues);
    record.field("ledger", saga.ledger);
    if (!saga.ledger.isEmpty())
        covenant.today = saga.ledger.last().date;
}

void describeScenario(Record& record, Scenario& scenario) {
    Saga& saga = scenario.opening;
    Fight& fight = saga.editFight();
    if (record.reading())
        requireFewEnoughSteps(record);
    record.field("title", fight.place.title, anyNote);
    record.field("rules", saga.settings);
    record.field("aura", fight.place.aura);
    record.field("aegis", fight.place.aegis, fromZero);
    record.field("aegis_side", fight.place.aegisSide);
    record.field("aegis_circle", fight.place.aegisCircle);
    record.field("picture", fight.place.backdrop);
    record.field("next_sun", fight.clock.nextSun);
    record.field("sun_in", fight.clock.sunIn, fromZero);
    record.field("prepared", fight.clock.prepared);
    describeCovenant(record, saga);
    record.field("library", saga.library);
    describeNewcomers(record, fight.combatants);
    record.field("groups", fight.groups);
    saga.current.lastId = record.context().lastId;
}

void requireLegalLayouts(const Saga& saga) {
    const Fight& fight = saga.fight();
    for (qsizetype index = 0; index < fight.combatants.size(); ++index) {
        const Combatant& combatant = fight.combatants[index];
        if (const QString fault = layoutFault(fight, combatant, saga.settings); !fault.isEmpty())
            throw InputError{
                phrase("combatants[%1].shells", index),
                phrase(tr("illegal layout: %1 has %2"), combatant.name().simplified(), fault)};
    }
}

/// Puts harm in the form that the rules count, and forms the groups as play would.
void settleOpening(Saga& saga) {
    Fight& fight = saga.editFight();
    for (Combatant& combatant : fight.combatants)
        convertHarm(combatant, Ruleset(saga.settings).harm);
    followPositions(fight);
    const QList<Group> groups = fight.groups;
    for (qsizetype index = 0; index < groups.size(); ++index) {
        const Group& group = groups[index];
        const auto isElsewhere = [&](CombatantId who) {
            return fight.groupOf(who) != fight.findGroup(group.name);
        };
        if (fight.find(group.name) || std::ranges::count(groups, group.name, &Group::name) > 1 ||
            std::ranges::any_of(group.members, isElsewhere))
            throw InputError{phrase("groups[%1]", index),
                             tr("a group needs a name of its own, and nobody may be in two")};
    }
    settleAftermath(fight, saga.settings);
}

} // namespace

Scenario parseScenario(const QString& text) {
    const QJsonDocument document = parseJson(text);
    refuseRepeatedKeys(text);
    JsonContext context;
    const Node root{document.isObject() ? QJsonValue(document.object()) : document.array(),
                    context};
    Record record(root);
    Scenario scenario;
    describeScenario(record, scenario);
    // Without anyone to name, every step would seem to be at fault.
    if (record.object().contains("steps") && !record.object().contains("combatants"))
        root.fail(tr("the key \"combatants\" is missing"));
    record.list("steps", scenario.steps);
    record.finish();
    numberShells(scenario.opening.editFight().combatants, ShellId{1});
    requireLegalLayouts(scenario.opening);
    settleOpening(scenario.opening);
    return scenario;
}

Scenario readScenario(const QString& path) {
    return parseScenario(readTextFile(path));
}

QByteArray scenarioText(const Scenario& scenario) {
    JsonContext context;
    Record record(context);
    Scenario copy = scenario;
    describeScenario(record, copy);
    record.list("steps", copy.steps);
    return QJsonDocument(record.object()).toJson();
}

} // namespace parma

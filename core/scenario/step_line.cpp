#include "scenario/step_line.h"

#include "model/text.h"
#include "rules/certamen_fifth.h"
#include "rules/condition.h"
#include "rules/resistance.h"
#include "rules/turn_order.h"
#include "scenario/model_json.h"

namespace parma {
namespace {

/// The keys whose values are objects keyed by combatants' names, then the rest.
constexpr std::array keysByName{"shells",    "fatigue", "body",    "confidence",    "targets",
                                "effects",   "might",   "own_vis", "wounds",        "might_score",
                                "away",      "holds",   "warping", "warping_score", "conditions",
                                "positions", "inside"};
constexpr std::array otherKeys{
    "refused", "reason", "round",  "aegis",     "vis",   "casting",   "botch",    "penetration",
    "pawns",   "drains", "odds",   "order",     "turn",  "sun_in",    "certamen", "warnings",
    "out",     "groups", "attack", "advantage", "total", "succeeded", "copies",   "level"};

QJsonValue duelJson(const Fight& fight) {
    if (!fight.duel)
        return QJsonValue::Null;
    const auto nameOf = [&](CombatantId id) {
        return id == CombatantId::None ? QJsonValue::Null : QJsonValue(fight[id].name());
    };
    QJsonObject duel{{"carrier", nameOf(fight.duel->carrier)},
                     {"carried", fight.duel->carried},
                     {"victor", nameOf(fight.duel->victor)}};
    if (fight.duel->first != CombatantId::None)
        duel.insert("next", nameOf(nextAttacker(*fight.duel)));
    return duel;
}

QJsonObject spellJson(const Fight& fight, const SpellResult& spell, bool withCasting) {
    QJsonObject line;
    if (withCasting)
        line.insert("casting", wordFor(spell.launch.outcome));
    if (withCasting && spell.botch() > 0)
        line.insert("botch", spell.botch());
    QJsonObject targets;
    for (const Impact& impact : spell.impacts)
        targets.insert(fight[impact.target].name(), wordFor(impact.outcome));
    if (!targets.isEmpty()) {
        line.insert("penetration", spell.launch.penetration);
        line.insert("targets", targets);
    }
    QJsonArray copies;
    for (const SpellResult& copy : spell.copies)
        copies << spellJson(fight, copy, true);
    if (!copies.isEmpty())
        line.insert("copies", copies);
    return line;
}

bool holds(const QJsonValue& expected, const QJsonValue& actual) {
    constexpr double tolerance = 1e-9; // of the odds; all other numbers are whole
    if (expected.isDouble() && actual.isDouble())
        return std::abs(expected.toDouble() - actual.toDouble()) <= tolerance;
    if (expected.isArray() && actual.isArray()) {
        const QJsonArray wanted = expected.toArray();
        const QJsonArray found = actual.toArray();
        return std::equal(wanted.begin(), wanted.end(), found.begin(), found.end(), holds);
    }
    return expected == actual;
}

QString valueText(const QJsonValue& value) {
    return value.isUndefined() ? tr("nothing") : jsonText(value);
}

void collectUnmet(const QString& path, const QJsonValue& expected, const QJsonValue& actual,
                  QStringList& unmet) {
    if (expected.isObject() && actual.isObject()) {
        const QJsonObject wanted = expected.toObject();
        for (auto each = wanted.begin(); each != wanted.end(); ++each)
            collectUnmet(path + '.' + each.key(), each.value(), actual[each.key()], unmet);
    } else if (expected[0].isObject() && expected.toArray().size() == actual.toArray().size()) {
        for (qsizetype index = 0; index < expected.toArray().size(); ++index)
            collectUnmet(phrase("%1[%2]", path, index), expected[index], actual[index], unmet);
    } else if (!holds(expected, actual)) {
        unmet << phrase(tr("%1: expected %2, found %3"), path, valueText(expected),
                        valueText(actual));
    }
}

} // namespace

QJsonObject stateJson(const Saga& saga) {
    const Fight& fight = saga.fight();
    JsonContext context;
    // In the order of the keys, since a QJsonObject inserts quickly only at its end.
    QList<const Combatant*> byName;
    for (const Combatant& combatant : fight.combatants)
        byName << &combatant;
    std::ranges::sort(byName, {}, &Combatant::name);
    QJsonObject shells, fatigue, body, confidence, effects, might, ownVis, wounds, mightScore, away,
        grapples, warping, warpingScore, conditions, positions, inside;
    for (const Combatant* each : std::as_const(byName)) {
        const QString& name = each->name();
        shells.insert(
            name, toJson(levelsOf(Ruleset(saga.settings).resistance->shellsOn(*each)), context));
        fatigue.insert(name, each->status.fatigue);
        body.insert(name, each->status.body);
        confidence.insert(name, confidenceAtHand(*each));
        QJsonArray names;
        for (const Effect& effect : each->status.effects)
            names << effect.name;
        effects.insert(name, names);
        conditions.insert(name, toJson(conditionsOf(*each), context));
        if (each->sheet.might > 0 || each->status.destroyed)
            might.insert(name, mightPoints(*each));
        if (each->sheet.kind == Kind::Creature || hasMight(*each) || each->status.destroyed)
            mightScore.insert(name, each->sheet.might);
        QJsonArray grades;
        for (const Injury& wound : each->status.wounds)
            grades << wordFor(wound.grade);
        wounds.insert(name, grades);
        if (each->status.whereabouts != Whereabouts::Present)
            away.insert(name, wordFor(each->status.whereabouts));
        grapples.insert(name, each->status.hold);
        warping.insert(name, each->status.warping);
        if (each->isMagus())
            warpingScore.insert(name, warpingScoreOf(*each));
        if (each->status.position)
            positions.insert(name, toJson(*each->status.position, context));
        inside.insert(name, each->status.inside);
        if (each->status.pawns)
            ownVis.insert(name, toJson(*each->status.pawns, context));
    }
    QJsonArray order;
    for (const CombatantId id : turnTakers(fight))
        order << fight.nameOf(fight.fighterLedBy(id));
    QJsonArray out, groups;
    for (const Combatant& each : fight.combatants)
        if (isOutOfAction(each))
            out << each.name();
    for (const Group& group : fight.groups)
        groups << group.name;
    const Combatant* current = fight.find(fight.turns.current);
    return {{"round", fight.clock.round},
            {"sun_in", fight.clock.sunIn},
            {"aegis", fight.place.aegis},
            {"vis", toJson(saga.covenant.stores, context)},
            {"shells", shells},
            {"fatigue", fatigue},
            {"body", body},
            {"confidence", confidence},
            {"effects", effects},
            {"conditions", conditions},
            {"positions", positions},
            {"inside", inside},
            {"might", might},
            {"own_vis", ownVis},
            {"wounds", wounds},
            {"might_score", mightScore},
            {"away", away},
            {"holds", grapples},
            {"warping", warping},
            {"warping_score", warpingScore},
            {"out", out},
            {"groups", groups},
            {"order", order},
            {"turn", current ? QJsonValue(fight.nameOf(fight.fighterLedBy(current->id)))
                             : QJsonValue::Null},
            {"certamen", duelJson(fight)}};
}

QJsonObject resolutionJson(const Saga& saga, const Resolution& resolution) {
    QJsonObject line;
    if (resolution.spell) {
        const auto& action = std::get<SpellAction>(resolution.step.command);
        line = spellJson(saga.fight(), *resolution.spell,
                         action.delivery == Delivery::Cast || action.delivery == Delivery::Power);
        line.insert("level", action.spell.level);
    } else if (resolution.weaponMagic) {
        line = spellJson(saga.fight(), *resolution.weaponMagic, false);
    }
    if (resolution.landing)
        line.insert("attack", wordFor(*resolution.landing));
    if (resolution.landing == Landing::Hit)
        line.insert("advantage", resolution.advantage);
    if (resolution.total)
        line.insert("total", *resolution.total);
    if (resolution.succeeded)
        line.insert("succeeded", *resolution.succeeded);
    if (!resolution.warnings.isEmpty())
        line.insert("warnings", QJsonArray::fromStringList(resolution.warnings));
    if (const auto& yield = resolution.yield) {
        line.insert("pawns", yield->pawns);
        if (yield->drains)
            line.insert("drains", *yield->drains);
    }
    return line;
}

QJsonObject oddsJson(const Odds& odds) {
    QJsonArray falls;
    for (const double chance : odds.falls)
        falls << std::min(chance, 1.0);
    QJsonObject object{{"not_cast", std::min(odds.notCast, 1.0)}, {"falls", falls}};
    for (const Outcome outcome : allOutcomes)
        object.insert(wordFor(outcome), std::min(odds[outcome], 1.0));
    if (odds.shakenOff > 0)
        object.insert("shaken_off", std::min(odds.shakenOff, 1.0));
    return object;
}

QJsonObject oddsJson(const AttackOdds& odds) {
    QJsonObject object{{"missed", std::min(odds.missed, 1.0)},
                       {"unharmed", std::min(odds.unharmed, 1.0)}};
    for (const Grade grade : allGrades)
        object.insert(wordFor(grade), std::min(odds.grades[static_cast<size_t>(grade)], 1.0));
    return object;
}

void checkExpectation(const Node& expect) {
    const QJsonObject object = expect.object();
    for (auto each = object.begin(); each != object.end(); ++each) {
        const auto isThis = [&](const char* key) { return each.key() == key; };
        if (std::ranges::any_of(otherKeys, isThis))
            continue;
        if (std::ranges::none_of(keysByName, isThis))
            expect.fail(phrase(tr("unknown key %1: no step’s line has it"), excerpt(each.key())));
        const Node byName = expect.child(each.key(), each.value());
        CombatantId id{};
        for (const QString& name : byName.object().keys())
            fromJson(byName.child(name, name), id);
    }
}

QStringList unmetExpectations(const QJsonObject& expect, const QJsonObject& line) {
    QStringList unmet;
    collectUnmet("expect", expect, line, unmet);
    return unmet;
}

} // namespace parma

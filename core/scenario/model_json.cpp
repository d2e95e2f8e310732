#include "scenario/model_json.h"

#include "model/design.h"
#include "model/field_table.h"
#include "model/list_limit.h"
#include "model/text.h"
#include "rules/condition.h"
#include "scenario/built_in_effects.h"
#include "scenario/by_name.h"

#include <QSet>

namespace parma {
namespace {

template <class Owner, class Value>
void describeField(Record& record, Owner& owner, const FieldRow<Owner, Value>& field) {
    const Range range{field.traits.lowest, field.traits.highest};
    if (field.traits.key == KeyUse::Required)
        record.required(field.key, owner.*field.member, range);
    else if (field.traits.key == KeyUse::Always)
        record.always(field.key, owner.*field.member, range);
    else
        record.field(field.key, owner.*field.member, range);
}

// The few fields that files do not write as they are held.

void describeField(Record& record, Sheet& sheet, const FieldRow<Sheet, Track>& field) {
    static const Track unstated{{0, -1, -3, -5}};
    record.field(field.key, sheet.*field.member, {field.traits.lowest, field.traits.highest},
                 unstated);
}

/// Its row follows that of the rounds.
void describeField(Record& record, Effect& effect, const FieldRow<Effect, Duration>& field) {
    const Duration implied = effect.rounds > 0 ? Duration::Rounds : Duration::UntilRemoved;
    effect.duration = record.reading() ? implied : effect.duration;
    record.field(field.key, effect.duration, {}, implied);
}

/// Its row follows that of the shell.
void describeField(Record& record, Spell& spell, const FieldRow<Spell, SpellKind>& /*field*/) {
    if (record.reading() && spell.shell > 0)
        spell.kind = SpellKind::Shell;
    for (const auto& [key, kind] : {std::pair{"breaker", SpellKind::Breaker},
                                    {"ward", SpellKind::Ward},
                                    {"envelope", SpellKind::Envelope}}) {
        bool wanted = spell.kind == kind;
        record.field(key, wanted);
        if (!wanted || !record.reading())
            continue;
        if (spell.kind != SpellKind::Plain)
            record.node().fail(tr("a spell may be only one of breaker, shell, ward and envelope"));
        spell.kind = kind;
    }
}

/// True, or the one realm that it works on.
void describeField(Record& record, Spell& spell,
                   const FieldRow<Spell, std::optional<Stripping>>& field) {
    std::optional<Realm> realm = spell.strips ? spell.strips->realm : std::nullopt;
    bool any = spell.strips.has_value();
    if (realm || record.object().value(QLatin1String(field.key)).isString())
        record.field(field.key, realm);
    else
        record.field(field.key, any);
    if (realm || any)
        spell.strips = Stripping{realm};
}

/// The commonest parts go under keys of their own.
void describeField(Record& record, Effect& effect, const FieldRow<Effect, Parts>& field) {
    Parts rest = effect.does;
    EffectFigures figures = takeFigures(rest);
    record.field("soak", figures.soak);
    record.field("against", figures.against);
    record.field("attack", figures.attack);
    record.field("defence", figures.defence);
    record.field("casting", figures.casting);
    record.field("damage", figures.damage);
    record.field("form", figures.form);
    record.field("tires", figures.tires, fromZero);
    record.field(field.key, rest);
    effect.does = partsOf(figures) + rest;
}

template <class Owner>
void describeFields(Record& record, Owner& owner) {
    forEachField(FieldsOf<Owner>(), [&](const auto& field) {
        if (field.traits.key != KeyUse::SagaOnly || record.context().stored)
            describeField(record, owner, field);
    });
}

void describeShell(Record& record, Shell& shell) {
    record.required("level", shell.plan, fromOne);
    shell.level = record.reading() ? shell.plan : shell.level;
    std::optional<int> spellLevel =
        shell.isParma() ? std::nullopt : std::optional(shell.spellLevel);
    record.field("revi", spellLevel, fromZero);
    if (spellLevel) {
        bool gone = shell.isUnnoticedLoss();
        record.field("gone", gone);
        shell.kind = ShellKind::RegoVim;
        shell.spellLevel = *spellLevel;
        shell.level = gone ? 0 : shell.plan;
    } else {
        record.field("built", shell.level, fromZero, shell.plan);
        record.field("by", shell.lender);
        record.field("rank", shell.rank, fromZero);
    }
    if (record.context().stored) {
        record.always("id", shell.id);
        record.field("struck", shell.struck);
        record.field("knocked_down", shell.knockedDown);
    } else if (record.reading() || shell.isLent()) {
        record.field("raised", shell.id, {0, limits::ceiling});
    }
}

void requireOnTrack(const Record& record, const char* key, int lost, const Track& track) {
    if (lost > track.length())
        record.fail(
            key, phrase(tr("%1 is past the limit: it must be from 0 to %2"), lost, track.length()));
}

void declareNames(const Node& list) {
    const QJsonArray array = list.array();
    if (array.size() > limits::combatants)
        list.fail(
            phrase(tr("%1 combatants are past the limit of %2"), array.size(), limits::combatants));
    QSet<QString> names;
    for (qsizetype index = 0; index < array.size(); ++index) {
        const Node item = list.item(index, array[index]);
        const QString name = characterKeys(item).value("name").toString();
        if (!name.isEmpty() && names.contains(name))
            item.fail(phrase(tr("two combatants are called \"%1\""), name.simplified()));
        names << name;
        JsonContext& context = list.context;
        // A name that is in use keeps its id, so a second arrival is refused, or is a return.
        if (context.recalled.removeOne(name) || !context.ids.contains(name)) {
            context.lastId = CombatantId{static_cast<int>(context.lastId) + 1};
            context.ids.insert(name, context.lastId);
        }
    }
}

} // namespace

void fromJson(const Node& node, Shell& value) {
    if (!node.value.isObject()) {
        Node level = node;
        level.range = fromOne;
        fromJson(level, value.plan);
        value.level = value.plan;
        return;
    }
    Record record(node);
    describeShell(record, value);
    record.finish();
}

QJsonValue toJson(const Shell& value, JsonContext& context) {
    Record record(context);
    Shell copy = value;
    describeShell(record, copy);
    return record.object().size() == 1 ? QJsonValue(value.plan) : record.object();
}

void describe(Record& record, Effect& effect) {
    describeFields(record, effect);
    if (record.reading() && !record.context().stored &&
        (effect.duration == Duration::Rounds) != (effect.rounds > 0))
        record.node().fail(tr("give an effect either \"rounds\" or \"lasts\""));
}

void describe(Record& record, Spell& spell) {
    if (spell.kind != SpellKind::Shell)
        spell.shell = 0;
    describeFields(record, spell);
    if (record.reading() && spell.base && !record.object().contains("level"))
        spell = designed(spell);
}

void describe(Record& record, Weapon& weapon) {
    describeFields(record, weapon);
    if (record.reading() && weapon.form && isTechnique(*weapon.form))
        record.fail("form",
                    tr("a weapon is made of a Form, such as Te or An, and not of a Technique"));
}

void requireTechnique(const Record& record, const char* key, const Spell& spell) {
    if (record.reading() && !record.context().stored && record.object().contains(key) &&
        !spell.arts.technique)
        record.fail(key, phrase(tr("a spell needs \"arts\" with a Technique and a Form, as in "
                                   "CrIg, and %1 has no Technique"),
                                label(spell).simplified()));
}

void describe(Record& record, Sheet& sheet) {
    if (record.reading() && !record.context().stored)
        for (auto each = record.object().begin(); each != record.object().end(); ++each)
            if (std::max(each->toArray().size(), each->toObject().size()) > limits::sheetList)
                record.node().child(each.key(), *each).fail(listTooLongText());
    describeFields(record, sheet);
    if (record.context().predatesParts)
        gainBuiltInEffects(sheet);
    for (const Spell& spell : std::as_const(sheet.spells))
        requireTechnique(record, "spells", spell);
}

void describe(Record& record, Tactics& tactics) {
    describeFields(record, tactics);
}

void describe(Record& record, Status& status) {
    describeFields(record, status);
}

void describe(Record& record, Combatant& combatant) {
    describe(record, combatant.sheet);
    describe(record, combatant.status);
    record.field("shells", combatant.shells);
    if (record.context().stored) {
        record.required("id", combatant.id);
    } else if (record.reading()) {
        combatant.id = record.context().ids.value(combatant.name());
        record.context().sheets.insert(combatant.id, combatant.sheet);
        if (const QString& wielding = combatant.status.wielding;
            !wielding.isEmpty() &&
            std::ranges::count(combatant.sheet.weapons, wielding, &Weapon::name) == 0)
            record.fail("wielding",
                        phrase(tr("the sheet has no weapon called %1"), wielding.simplified()));
        if (combatant.status.guarding == combatant.id)
            record.fail("guarding", tr("a guard must protect someone else"));
        requireOnTrack(record, "body", combatant.status.body, combatant.sheet.bodyTrack);
        requireOnTrack(record, "fatigue", combatant.status.fatigue, combatant.sheet.fatigueTrack);
        for (const Effect& effect : std::exchange(combatant.status.effects, {}))
            addEffect(combatant, effect);
        for (Shell& shell : combatant.shells)
            if (shell.lender == combatant.id)
                shell.lender = CombatantId::None;
    }
}

void describeNewcomers(Record& record, QList<Combatant>& combatants) {
    if (!record.reading())
        record.context().learn(combatants);
    else if (!record.context().stored && record.object().contains("combatants"))
        declareNames(record.node().child("combatants", record.object()["combatants"]));
    record.required("combatants", combatants);
}

void describe(Record& record, Character& character) {
    describe(record, character.sheet);
    record.field("shells", character.layout, fromOne);
    record.field("wounds", character.wounds);
    record.field("fatigue", character.fatigue, fromZero);
    record.field("warping", character.warping, fromZero);
}

void describe(Record& record, Library& library) {
    JsonContext& context = record.context();
    const bool remembers = record.reading() && !context.stored;
    record.field("spells", library.spells);
    if (context.predatesParts)
        for (Spell& spell : library.spells)
            gainBuiltInEffect(spell);
    if (remembers)
        context.library.spells = library.spells + context.library.spells;
    record.field("roster", library.roster);
    if (remembers)
        context.library.roster = library.roster + context.library.roster;
}

void describe(Record& record, Settings& settings) {
    forEachSetting([&](const auto& setting) {
        if (!record.always(setting.key, settings.*setting.member, fromOne))
            settings.*setting.member = setting.unstated;
    });
}

void describe(Record& record, Aura& aura) {
    record.always("realm", aura.realm);
    record.always("level", aura.level, fromZero);
    record.field("secret", aura.secret);
}

void describe(Record& record, Date& date) {
    record.always("year", date.year);
    record.required("season", date.season);
}

void describe(Record& record, VisEntry& entry) {
    describe(record, entry.date);
    record.field("use", entry.use);
    record.required("art", entry.art);
    record.always("pawns", entry.pawns);
    record.field("reason", entry.reason, anyName);
}

void describe(Record& record, Due& due) {
    describeFields(record, due);
}

void describe(Record& record, ZeroChoice& choice) {
    record.field("on_zero", choice.response);
    record.field("abort_cost", choice.abortCost);
    record.field("confidence", choice.confidence, fromZero);
}

} // namespace parma

#include "scenario/model_json.h"

#include "model/fields.h"
#include "model/list_limit.h"
#include "model/text.h"
#include "rules/condition.h"

#include <QSet>

namespace parma {
namespace {

void describeSpellKind(Record& record, Spell& spell) {
    bool breaker = spell.kind == SpellKind::Breaker;
    bool ward = spell.kind == SpellKind::Ward;
    bool envelope = spell.kind == SpellKind::Envelope;
    int shell = spell.kind == SpellKind::Shell ? spell.shell : 0;
    record.field("breaker", breaker);
    record.field("boundary", spell.boundary);
    record.field("shell", shell, fromZero);
    record.field("place", spell.place);
    record.field("ward", ward);
    record.field("envelope", envelope);
    record.field("base_level", spell.baseLevel, fromZero);
    spell.shell = shell;
    for (const auto& [wanted, kind] : {std::pair{breaker, SpellKind::Breaker},
                                       {shell > 0, SpellKind::Shell},
                                       {ward, SpellKind::Ward},
                                       {envelope, SpellKind::Envelope}}) {
        if (!wanted || !record.reading())
            continue;
        if (spell.kind != SpellKind::Plain)
            record.node().fail(tr("a spell may be only one of breaker, shell, ward and envelope"));
        spell.kind = kind;
    }
}

/// True, or the one realm that it works on.
void describeStripping(Record& record, std::optional<Stripping>& strips) {
    std::optional<Realm> realm = strips ? strips->realm : std::nullopt;
    bool any = strips.has_value();
    if (realm || record.object().value("strips").isString())
        record.field("strips", realm);
    else
        record.field("strips", any);
    if (realm || any)
        strips = Stripping{realm};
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
        const QString name = item.object().value("name").toString();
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
    record.required("name", effect.name, givenName);
    record.field("rounds", effect.rounds, fromZero);
    const Duration implied = effect.rounds > 0 ? Duration::Rounds : Duration::UntilRemoved;
    effect.duration = record.reading() ? implied : effect.duration;
    record.field("lasts", effect.duration, {}, implied);
    record.field("soak", effect.soak);
    record.field("against", effect.against);
    record.field("attack", effect.attack);
    record.field("defence", effect.defence);
    record.field("casting", effect.casting);
    record.field("conditions", effect.conditions);
    record.field("damage", effect.damage);
    record.field("form", effect.form);
    record.field("tires", effect.tires, fromZero);
    record.field("caster", effect.caster);
    record.field("unnamed", effect.unnamed);
    record.field("secret", effect.secret);
    if (record.context().stored) {
        record.field("fresh", effect.fresh);
        record.field("late", effect.late);
        record.field("steadiness", effect.steadiness);
    }
    if (record.reading() && !record.context().stored &&
        (effect.duration == Duration::Rounds) != (effect.rounds > 0))
        record.node().fail(tr("give an effect either \"rounds\" or \"lasts\""));
}

void describe(Record& record, Spell& spell) {
    record.field("name", spell.name, anyName);
    record.required("arts", spell.arts);
    record.always("level", spell.level, fromZero);
    record.field("requisites", spell.requisites);
    record.field("score", spell.score);
    record.field("damage", spell.damage);
    record.field("indirect", spell.indirect);
    record.field("effect", spell.effect);
    describeSpellKind(record, spell);
    record.field("cost", spell.cost, fromZero);
    record.field("cost_varies", spell.costVaries);
    record.field("description", spell.description, {0, limits::sourceLength});
    record.field("penetration", spell.penetration, anyPenetration);
    record.field("range", spell.range);
    record.field("duration", spell.duration);
    record.field("target", spell.target);
    record.field("ritual", spell.ritual);
    record.field("mastery", spell.mastery, fromZero);
    record.field("masteries", spell.masteries, anyName);
    record.field("focus", spell.focus);
    record.field("aimed", spell.aimed);
    record.field("wound", spell.wound);
    record.field("heals", spell.heals);
    record.field("tires", spell.tires, fromZero);
    describeStripping(record, spell.strips);
}

void requireTechnique(const Record& record, const char* key, const Spell& spell) {
    if (record.reading() && !record.context().stored && record.object().contains(key) &&
        !spell.arts.technique)
        record.fail(key, phrase(tr("a spell needs \"arts\" with a Technique and a Form, as in "
                                   "CrIg, and %1 has no Technique"),
                                label(spell).simplified()));
}

void describe(Record& record, Sheet& sheet) {
    static const Track unstatedTrack{{0, -1, -3, -5}};
    if (record.reading() && !record.context().stored)
        for (auto each = record.object().begin(); each != record.object().end(); ++each)
            if (std::max(each->toArray().size(), each->toObject().size()) > limits::sheetList)
                record.node().child(each.key(), *each).fail(listTooLongText());
    record.required("name", sheet.name, givenName);
    record.always("kind", sheet.kind);
    record.field("side", sheet.side);
    record.field("foreign", sheet.foreign);
    for (const Score& score : sheetScores())
        record.field(score.key, sheet.*score.member, {score.lowest, score.highest});
    record.field("arts", sheet.arts);
    record.field("body_track", sheet.bodyTrack, {-limits::number, 0}, unstatedTrack);
    record.field("fatigue_track", sheet.fatigueTrack, {-limits::number, 0}, unstatedTrack);
    record.field("spells", sheet.spells);
    record.field("powers", sheet.powers);
    record.field("items", sheet.items);
    record.field("weapons", sheet.weapons);
    record.field("virtues", sheet.virtues, givenName);
    record.field("abilities", sheet.abilities);
    record.field("realm", sheet.realm);
    record.field("deficient", sheet.deficient);
    record.field("tremere", sheet.tremere);
    record.field("tireless", sheet.tireless);
    record.field("source", sheet.source, {0, limits::sourceLength});
    record.field("notes", sheet.notes, {0, limits::sourceLength});
    for (const Spell& spell : std::as_const(sheet.spells))
        requireTechnique(record, "spells", spell);
}

void describe(Record& record, Tactics& tactics) {
    record.field("favourite", tactics.favourite, anyName);
    record.field("target", tactics.target);
    record.field("exerts", tactics.exerts);
    record.field("vis", tactics.vis, fromZero);
    record.field("flees_at", tactics.fleesAt, fromZero);
}

void describe(Record& record, Status& status) {
    record.field("inside", status.inside);
    record.field("hidden", status.hidden);
    record.field("alias", status.alias, anyName);
    record.field("roll_for_me", status.rollForMe);
    record.field("body", status.body, fromZero);
    record.field("fatigue", status.fatigue, fromZero);
    record.field("long_fatigue", status.longFatigue, fromZero);
    record.field("aside_for_scene", status.asideForScene, fromZero);
    record.field("aside_for_story", status.asideForStory, fromZero);
    record.field("might_spent", status.mightSpent, fromZero);
    record.field("ward", status.ward, fromZero);
    record.field("pawns", status.pawns, fromZero);
    record.field("effects", status.effects);
    record.field("touching", status.touching);
    record.field("paused", status.paused);
    record.field("wounds", status.wounds);
    record.field("wielding", status.wielding, anyName);
    record.field("guarding", status.guarding);
    record.field("riding", status.riding);
    record.field("whereabouts", status.whereabouts);
    record.field("initiative_with", status.initiativeWith);
    record.field("shares", status.shares);
    record.field("parma_down", status.parmaDown);
    record.field("destroyed", status.destroyed);
    record.field("warping", status.warping, fromZero);
    record.field("twilight_due", status.twilightDue, fromZero);
    record.field("tactics", status.tactics);
    if (!record.context().stored)
        return;
    record.field("distracted", status.distracted);
    record.field("aborting", status.aborting);
    record.field("aborts_next_round", status.abortsNextRound);
    record.field("initiative_total", status.initiative);
    record.field("delaying", status.delaying);
    record.field("tie_break", status.tieBreak);
    record.field("exerting", status.exerting);
    record.field("attackers", status.attackers);
    record.field("disengage_tries", status.disengageTries);
    record.field("improvised", status.improvised);
    record.field("held_by", status.heldBy);
    record.field("hold", status.hold);
    record.field("concentration_due", status.concentrationDue);
    record.field("fast_casts", status.fastCasts);
    record.field("too_slow", status.tooSlow);
}

void describe(Record& record, Combatant& combatant) {
    describe(record, combatant.sheet);
    describe(record, combatant.status);
    record.field("shells", combatant.shells);
    if (record.context().stored) {
        record.required("id", combatant.id);
    } else if (record.reading()) {
        combatant.id = record.context().ids.value(combatant.name());
        if (const QString& wielding = combatant.status.wielding;
            !wielding.isEmpty() &&
            std::ranges::count(combatant.sheet.weapons, wielding, &Weapon::name) == 0)
            record.fail("wielding",
                        phrase(tr("he has no weapon called %1"), wielding.simplified()));
        if (combatant.status.guarding == combatant.id)
            record.fail("guarding", tr("nobody can guard himself"));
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
}

void describe(Record& record, Library& library) {
    record.field("spells", library.spells);
    record.field("roster", library.roster);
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
    record.field("reason", due.reason, anyName);
    record.required("art", due.art);
    record.required("pawns", due.pawns, fromOne);
}

void describe(Record& record, ZeroChoice& choice) {
    record.field("on_zero", choice.response);
    record.field("abort_cost", choice.abortCost);
    record.field("confidence", choice.confidence, fromZero);
}

} // namespace parma

#include "scenario/action_json.h"

#include "model/text.h"

namespace parma {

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
    if (command.multiple)
        describeCopies(record, command.at);
    else
        record.required("at", command.at);
    record.required("spell", command.spell);
    record.field("penetration", command.penetration, anyPenetration);
    record.field("willing", command.willing);
    if (cast || command.delivery == Delivery::Strike)
        record.field("envelope", command.envelope, fromZero);
    if (cast) {
        record.field("method", command.method);
        record.field("vis", command.vis, fromZero);
        record.field("modifier", command.modifier);
        record.field("botch_dice", command.botchDice);
        record.field("multiplier", command.multiplier, fromOne, 1);
        record.field("voice", command.voice);
        record.field("gestures", command.gestures);
        record.field("final_strike", command.finalStrike);
        record.field("penalty", command.penalty);
        record.field("tiring", command.tiring);
    }
    record.field("overruled", command.overruled);
    record.field("retargeted", command.retargeted);
    if (record.reading() && record.object().contains("at") && command.at.isEmpty())
        record.fail("at", tr("a spell needs at least one target"));
    if (cast)
        requireTechnique(record, "spell", command.spell);
}

void keysOf(Record& record, Exchange& command) {
    record.field("challenger_vis", command.challengerVis, fromZero);
    record.field("defender_vis", command.defenderVis, fromZero);
}

void keysOf(Record& record, DuelAttack& command) {
    record.required("by", command.by);
    record.required("attack_art", command.attackArt);
    record.required("defence_art", command.defenceArt);
    record.field("vis", command.vis, fromZero);
    record.field("defender_vis", command.defenderVis, fromZero);
}

void keysOf(Record& record, Attack& command) {
    record.required("by", command.by);
    record.required("at", command.at);
    record.field("weapon", command.weapon, anyName);
    record.field("with", command.improvised);
    record.field("modifier", command.modifier);
    record.field("defence_modifier", command.defenceModifier);
    record.field("botch_dice", command.botchDice);
    record.field("exert", command.exert);
    record.field("past_guard", command.pastGuard);
    record.field("attack_total", command.attackTotal);
    record.field("defence_total", command.defenceTotal);
    bool scuffle = command.manner == Manner::Scuffle;
    bool grapple = command.manner == Manner::Grapple;
    record.field("scuffle", scuffle);
    record.field("grapple", grapple);
    if (scuffle && grapple)
        record.fail("grapple", tr("an attack is a scuffle or a grapple, and not both"));
    if (scuffle || grapple)
        command.manner = scuffle ? Manner::Scuffle : Manner::Grapple;
}

void keysOf(Record& record, Disengage& command) {
    record.required("by", command.by);
    record.field("flee", command.flee);
}

void keysOf(Record& record, Wield& command) {
    record.required("who", command.who);
    record.required("weapon", command.weapon, givenName);
}

void keysOf(Record& record, Ride& command) {
    record.required("who", command.who);
    record.field("riding", command.riding, {}, true);
}

void keysOf(Record& record, Exert& command) {
    record.required("by", command.by);
}

void keysOf(Record& record, LetGo& command) {
    record.required("by", command.by);
}

void keysOf(Record& record, FormGroup& command) {
    describe(record, command.group);
}

void keysOf(Record& record, BreakGroup& command) {
    record.required("name", command.name, givenName);
}

void keysOf(Record& record, Guard& command) {
    record.required("by", command.by);
    record.field("on", command.on);
}

void keysOf(Record& record, Wound& command) {
    record.required("who", command.who);
    record.field("damage", command.damage);
    record.field("levels", command.levels, fromZero);
    record.field("grade", command.grade);
}

void keysOf(Record& record, Hazard& command) {
    record.required("who", command.who);
    record.required("damage", command.damage);
    record.field("form", command.form);
}

void keysOf(Record& record, Heal& command) {
    record.required("who", command.who);
    record.required("grade", command.grade);
}

void keysOf(Record& record, Convalesce& command) {
    record.required("after", command.period);
    record.field("who", command.who);
    record.field("chirurgy", command.chirurgy);
    record.field("aid", command.aid);
}

void keysOf(Record& record, PlainRoll& command) {
    record.required("by", command.by);
    record.field("name", command.name, anyName);
    record.field("bonus", command.bonus);
    record.field("ease", command.ease);
    record.field("botch_dice", command.botchDice, fromZero, 1);
    record.field("simple", command.simple);
}

void keysOf(Record& record, Delay& command) {
    record.required("who", command.who);
}

void keysOf(Record& record, StepIn& command) {
    record.required("who", command.who);
}

void keysOf(Record& record, SetWhereabouts& command) {
    record.required("who", command.who);
    record.required("are", command.whereabouts);
}

void keysOf(Record& record, Check& command) {
    record.required("by", command.by);
    if (command.kind == CheckKind::Speed) {
        record.field("against", command.against);
        record.field("spell", command.spell, anyName);
    }
    record.field("ease", command.ease);
    record.field("modifier", command.modifier);
}

void keysOf(Record& record, Share& command) {
    record.required("by", command.by);
    record.field("with", command.with);
}

void keysOf(Record& record, SetTactics& command) {
    record.required("who", command.who);
    describe(record, command.tactics);
}

} // namespace parma

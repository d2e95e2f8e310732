#include "design/guidelines.h"

#include "scenario/built_in.h"
#include "scenario/model_json.h"

namespace parma {

// Found by argument-dependent lookup.
static void describe(Record& record, Guideline& guideline) {
    describe(record, guideline.usual);
    record.field("series", guideline.series);
    record.field("words", guideline.words);
    record.field("said", guideline.said);
    record.field("use", guideline.use);
    record.field("general", guideline.general);
    record.field("makes", guideline.makes);
    record.field("common", guideline.common);
    record.field("damage_is_base", guideline.damageIsBase);
}

static void describe(Record& record, FormWords& things) {
    record.required("form", things.form);
    record.required("words", things.words);
}

namespace {

struct GuidelineBook {
    QList<Guideline> guidelines;
    QList<FormWords> forms;
};

const GuidelineBook& guidelineBook() {
    static const GuidelineBook book = [] {
        const QJsonObject object = resourceObject("guidelines.json");
        JsonContext context;
        GuidelineBook read;
        fromJson(Node{object.value("guidelines"), context}, read.guidelines);
        fromJson(Node{object.value("forms"), context}, read.forms);
        return read;
    }();
    return book;
}

/// A General guideline's figures go by the level that it has at its usual parameters.
void scaleEffect(Spell& spell, const Guideline& guideline) {
    const int potency = raisedBy(*spell.base, magnitudesOf(guideline.usual));
    if (guideline.damageIsBase)
        spell.damage = spell.base;
    if (potency == spell.level)
        return;
    if (spell.strips)
        spell.stripsBy = potency;
    for (Part& part : spell.does)
        if (auto* dispel = std::get_if<part::Dispel>(&part.deed))
            dispel->plus += potency - spell.level;
        else if (auto* ward = std::get_if<part::Ward>(&part.deed); ward && ward->realm)
            ward->might = potency;
}

Parameters parametersOf(const Spell& spell) {
    return {spell.range, spell.duration, spell.target, spell.size, spell.base};
}

} // namespace

const QList<Guideline>& guidelines() {
    return guidelineBook().guidelines;
}

const QList<FormWords>& formWords() {
    return guidelineBook().forms;
}

const Guideline* guidelineOf(const Spell& spell) {
    const auto found = std::ranges::find_if(guidelines(), [&](const Guideline& each) {
        return each.usual.arts == spell.arts && each.usual.name == spell.name;
    });
    return spell.base && found != guidelines().end() ? &*found : nullptr;
}

Spell designFrom(const Guideline& guideline, const Parameters& parameters) {
    using enum SpellTarget;
    Spell spell = guideline.usual;
    parameters.applyTo(spell);
    if (!guideline.general)
        spell.base = guideline.usual.base;
    // Personal range is the caster alone.
    if (spell.range == SpellRange::Personal && spell.target >= Circle && spell.target <= Boundary &&
        spell.target != Part)
        spell.range = SpellRange::Touch;
    if (spell.largest)
        *spell.largest += 3 * (spell.size - guideline.usual.size);
    spell.ritual = spell.ritual || (guideline.makes && spell.duration == SpellDuration::Momentary);
    spell = designed(spell);
    if (guideline.general)
        scaleEffect(spell, guideline);
    return spell;
}

Spell redesigned(const Spell& spell, const Parameters& changes) {
    Spell changed = spell;
    changes.applyTo(changed);
    if (const Guideline* guideline = guidelineOf(spell)) {
        if (changes.range == SpellRange::Personal && spell.target < SpellTarget::Taste &&
            spell.target != SpellTarget::Part)
            changed.target = SpellTarget::Individual;
        changed = designFrom(*guideline, parametersOf(changed));
        changed.spontaneous = spell.spontaneous;
        changed.focus = spell.focus;
        changed.requisites = spell.requisites;
        return changed;
    }
    changed.ritual = false;
    return designed(changed);
}

QList<Spell> strengthsOf(const Spell& spell) {
    const Guideline* own = guidelineOf(spell);
    if (!own || (!own->general && own->series.isEmpty()))
        return {spell};
    QList<Spell> strengths;
    constexpr int highestBase = 40;
    for (int base = 1; own->general && base <= highestBase; base = raisedBy(base, 1))
        strengths << redesigned(spell, {.base = base});
    for (const Guideline& each : guidelines())
        if (!own->general && each.series == own->series && each.usual.arts == spell.arts)
            strengths << designFrom(each, {spell.range, spell.duration, spell.target});
    std::ranges::stable_sort(strengths, {}, &Spell::level);
    return strengths;
}

} // namespace parma

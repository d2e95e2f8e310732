#include "scenario/built_in_effects.h"

#include "scenario/built_in.h"

#include <algorithm>

namespace parma {
namespace {

/// What the built-in spells, the templates and the example did before there were parts.
const QList<Spell>& formerSpells() {
    const auto leaving = [](const char* name, const EffectFigures& figures) {
        return Spell{.name = name, .effect = Effect{.name = name, .does = partsOf(figures)}};
    };
    static const QList<Spell> spells{
        leaving("Doublet of Impenetrable Silk", {.soak = 3}),
        leaving("Gift of the Bear's Fortitude", {.soak = 3}),
        leaving("Grip of the Choking Hand", {.tires = 1}),
        leaving("Coat of Flame", {.damage = 5}),
        leaving("Ward against Heat and Flames", {.soak = 15, .against = Art::Ig}),
        {.name = "Curse of the Leprous Flesh", .wound = Grade::Incapacitating},
        {.name = "The Call to Slumber", .effect = Effect{.name = "Asleep"}},
        {.name = "Wings of the Soaring Wind", .effect = Effect{.name = "Flying"}}};
    return spells;
}

bool isUnedited(const Spell& spell, const Spell& known) {
    const auto found = std::ranges::find(formerSpells(), known.name, &Spell::name);
    const Spell blank;
    const Spell& former = found == formerSpells().end() ? blank : *found;
    const auto asGiven = [&](auto... members) {
        return ((spell.*members == blank.*members || spell.*members == known.*members ||
                 spell.*members == former.*members) &&
                ...);
    };
    return spell.kind == known.kind &&
           asGiven(&Spell::damage, &Spell::wound, &Spell::heals, &Spell::tires, &Spell::strips,
                   &Spell::effect, &Spell::gist, &Spell::worksOn, &Spell::realm, &Spell::largest,
                   &Spell::armour, &Spell::does);
}

Spell withEffectOf(Spell spell, const Spell& known) {
    const auto take = [&](auto... members) { ((spell.*members = known.*members), ...); };
    take(&Spell::damage, &Spell::wound, &Spell::heals, &Spell::tires, &Spell::strips, &Spell::gist,
         &Spell::worksOn, &Spell::realm, &Spell::largest, &Spell::armour, &Spell::does);
    // Its figures are now among the parts. One that is only a name goes on naming them.
    if (spell.effect && !spell.effect->does.isEmpty())
        spell.effect.reset();
    const auto fill = [&](auto... members) {
        ((spell.*members = spell.*members ? spell.*members : known.*members), ...);
    };
    fill(&Spell::aimed, &Spell::indirect, &Spell::aimBonus, &Spell::dying, &Spell::radius,
         &Spell::increment);
    // At another level it is a variant, with some other Range, Duration or Target.
    if (known.level == 0 || known.level == spell.level)
        fill(&Spell::range, &Spell::duration, &Spell::target);
    return spell;
}

bool isFormOf(const Spell& spell, const Spell* known) {
    return known && known->arts == spell.arts;
}

void gainPowersEffect(Spell& power, const QString& owner) {
    QList<Spell> readings;
    for (const auto& [creature, known] : bestiaryPowers(power.name)) {
        if (!isFormOf(power, known))
            continue;
        const Spell reading = isUnedited(power, *known) ? withEffectOf(power, *known) : power;
        if (owner.startsWith(creature->name.section(" (", 0, 0), Qt::CaseInsensitive)) {
            power = reading;
            return;
        }
        readings << reading;
    }
    // Several creatures may each mean something else by one name.
    if (readings.isEmpty())
        gainBuiltInEffect(power);
    else if (readings.count(readings.first()) == readings.size())
        power = readings.first();
}

} // namespace

void gainBuiltInEffect(Spell& spell) {
    if (const Spell* known = spell.name.isEmpty() ? nullptr : builtInSpell(spell.name);
        isFormOf(spell, known) && isUnedited(spell, *known))
        spell = withEffectOf(spell, *known);
}

void gainBuiltInEffects(Sheet& sheet) {
    for (QList<Spell>* list : {&sheet.spells, &sheet.items})
        for (Spell& spell : *list)
            gainBuiltInEffect(spell);
    for (Spell& power : sheet.powers)
        gainPowersEffect(power, sheet.name);
}

} // namespace parma

#include "model/design.h"

#include "model/limits.h"
#include "model/text.h"

namespace parma {
namespace {

template <class Parameter>
bool readParameter(const QString& word, const auto& words, size_t count,
                   std::optional<Parameter>& value) {
    constexpr int shortest = 3;
    for (size_t index = 0; index < count && word.size() >= shortest; ++index)
        if (QLatin1String(words[index]).startsWith(word)) {
            value = static_cast<Parameter>(index);
            return true;
        }
    return false;
}

} // namespace

int magnitudesOf(SpellRange range) {
    return std::array{0, 1, 1, 2, 3, 4, 0}[static_cast<size_t>(range)];
}

int magnitudesOf(SpellDuration duration) {
    return std::array{0, 1, 1, 2, 2, 3, 4, 0}[static_cast<size_t>(duration)];
}

int magnitudesOf(SpellTarget target) {
    return std::array{0, 0, 1, 2, 2, 3, 4, 0, 1, 2, 3, 4, 0}[static_cast<size_t>(target)];
}

int magnitudesOf(const Spell& spell) {
    return magnitudesOf(spell.range.value_or(SpellRange::Personal)) +
           magnitudesOf(spell.duration.value_or(SpellDuration::Momentary)) +
           magnitudesOf(spell.target.value_or(SpellTarget::Individual)) + spell.size + spell.extra;
}

int raisedBy(int level, int magnitudes) {
    constexpr int step = 5;
    for (; magnitudes > 0; --magnitudes)
        level += level < step ? 1 : step;
    for (; magnitudes < 0 && level > 1; ++magnitudes)
        level = level <= step ? level - 1 : std::max(step, level - step);
    return std::min(level, limits::number);
}

bool mustBeRitual(const Spell& spell) {
    constexpr int highestWithoutRitual = 50;
    return spell.duration == SpellDuration::Year || spell.target == SpellTarget::Boundary ||
           spell.level > highestWithoutRitual;
}

Spell designed(Spell spell) {
    spell.level = raisedBy(spell.base.value_or(1), magnitudesOf(spell));
    spell.ritual = spell.ritual || mustBeRitual(spell);
    if (spell.ritual)
        spell.level = std::max(spell.level, lowestRitual);
    return spell;
}

QString nameOf(SpellRange range) {
    return std::array{tr("Personal"),          tr("Touch"),  tr("Eye"), tr("Voice"), tr("Sight"),
                      tr("Arcane Connection"), tr("Special")}[static_cast<size_t>(range)];
}

QString nameOf(SpellDuration duration) {
    return std::array{
        tr("Momentary"), tr("Concentration"), tr("Diameter"), tr("Sun"),
        tr("Ring"),      tr("Moon"),          tr("Year"),     tr("Special")}[static_cast<size_t>(
        duration)];
}

QString nameOf(SpellTarget target) {
    return std::array{tr("Individual"), tr("Circle"),   tr("Part"),   tr("Group"), tr("Room"),
                      tr("Structure"),  tr("Boundary"), tr("Taste"),  tr("Touch"), tr("Smell"),
                      tr("Hearing"),    tr("Vision"),   tr("Special")}[static_cast<size_t>(target)];
}

QString shortNameOf(SpellRange range) {
    if (range == SpellRange::Personal)
        return tr("Per", "Personal");
    return range == SpellRange::ArcaneConnection ? tr("Arc", "Arcane Connection") : nameOf(range);
}

QString shortNameOf(SpellDuration duration) {
    switch (duration) {
    case SpellDuration::Momentary: return tr("Mom", "Momentary");
    case SpellDuration::Concentration: return tr("Conc", "Concentration");
    case SpellDuration::Diameter: return tr("Diam", "Diameter");
    default: return nameOf(duration);
    }
}

QString shortNameOf(SpellTarget target) {
    switch (target) {
    case SpellTarget::Individual: return tr("Ind", "Individual");
    case SpellTarget::Structure: return tr("Str", "Structure");
    case SpellTarget::Boundary: return tr("Bound", "Boundary");
    default: return nameOf(target);
    }
}

bool Parameters::read(const QString& word) {
    // The senses are left out: they are everyday words, and only Intellego has them.
    return readParameter(word, rangeWords, static_cast<size_t>(SpellRange::Special), range) ||
           readParameter(word, durationWords, static_cast<size_t>(SpellDuration::Special),
                         duration) ||
           readParameter(word, targetWords, static_cast<size_t>(SpellTarget::Taste), target);
}

void Parameters::applyTo(Spell& spell) const {
    spell.range = range ? range : spell.range;
    spell.duration = duration ? duration : spell.duration;
    spell.target = target ? target : spell.target;
    spell.size = size.value_or(spell.size);
    spell.base = base ? base : spell.base;
}

QString designLine(const Spell& spell) {
    QStringList terms{phrase(tr("Base %1"), spell.base.value_or(spell.level))};
    const auto add = [&](int magnitudes, const QString& name) {
        if (magnitudes != 0)
            terms << signedText(magnitudes) + ' ' + name;
    };
    const auto addParameter = [&](const auto& parameter) {
        if (parameter)
            add(magnitudesOf(*parameter), nameOf(*parameter));
    };
    addParameter(spell.range);
    addParameter(spell.duration);
    addParameter(spell.target);
    add(spell.size, tr("size"));
    add(spell.extra, spell.extra < 0 ? tr("already in the guideline") : tr("further"));
    return terms.join(", ");
}

} // namespace parma

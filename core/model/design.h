#pragma once

#include "model/spell.h"

/// A spell's level, from its guideline's level and its Range, Duration and Target.
namespace parma {

int magnitudesOf(SpellRange range);
int magnitudesOf(SpellDuration duration);
int magnitudesOf(SpellTarget target);
/// All that it adds to its base.
int magnitudesOf(const Spell& spell);
/// Below level 5 a magnitude is one level.
int raisedBy(int level, int magnitudes);
constexpr int lowestRitual = 20;
/// By its level, Duration or Target.
bool mustBeRitual(const Spell& spell);
/// With the level that its `base` gives, and a ritual if it has to be one.
Spell designed(Spell spell);

QString nameOf(SpellRange range);
QString nameOf(SpellDuration duration);
QString nameOf(SpellTarget target);
/// As a spell list abbreviates them.
QString shortNameOf(SpellRange range);
QString shortNameOf(SpellDuration duration);
QString shortNameOf(SpellTarget target);
/// The names of all the values, in order.
template <class Parameter>
QStringList namesOfAll() {
    QStringList names;
    for (int value = 0; value <= static_cast<int>(Parameter::Special); ++value)
        names << nameOf(static_cast<Parameter>(value));
    return names;
}

/// What a word of shorthand, or the user's choice, sets.
struct Parameters {
    std::optional<SpellRange> range;
    std::optional<SpellDuration> duration;
    std::optional<SpellTarget> target;
    std::optional<int> size;
    std::optional<int> base;

    /// Takes "voice", "diam" or "ind". False for any other word.
    bool read(const QString& word);
    void applyTo(Spell& spell) const;
};

/// "Base 4, +2 Voice, +1 Diameter".
QString designLine(const Spell& spell);

} // namespace parma

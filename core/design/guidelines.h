#pragma once

#include "model/design.h"

/// The fifth edition's guidelines, and the spells that are made from them.
namespace parma {

struct Guideline {
    Spell usual;          ///< at a usual Range, Duration and Target
    QString series;       ///< shared by those of its Arts that are one effect at several strengths
    QString words;        ///< that players use for it, the most telling first
    QString said;         ///< whole wishes, with semicolons between them
    bool use = false;     ///< it is a common use of the last guideline that is not one
    bool general = false; ///< its effect grows with whatever base it is given
    bool makes = false;   ///< what it makes lasts, so only a ritual can be Momentary
    bool common = false;
    bool damageIsBase = false;
};

/// The things that a Form covers.
struct FormWords {
    Art form = Art::Vi;
    QString words;
};

/// In the book's order. They are read when first needed.
const QList<Guideline>& guidelines();
const QList<FormWords>& formWords();
/// The one that it was made from, or null.
const Guideline* guidelineOf(const Spell& spell);

Spell designFrom(const Guideline& guideline, const Parameters& parameters = {});
/// A spell that has a base, with these changed and the rest as it was.
Spell redesigned(const Spell& spell, const Parameters& changes);
/// The same effect at each strength that it has, itself included, the weakest first.
QList<Spell> strengthsOf(const Spell& spell);

} // namespace parma

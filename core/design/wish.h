#pragma once

#include "design/word_index.h"

#include <functional>

/// From what a player said to the spells that could do it.
namespace parma {

struct Wish {
    QList<WishWord> words;
    std::optional<Arts> arts;
    QList<Art> requisites;
    std::optional<int> number; ///< a level, or a base
    Parameters parameters;
    bool forSelf = false;
    bool forMany = false;
    QString thing; ///< "the door", if it ends so
};

/// Words, shorthand or both: "rust his sword", "sleep touch", "reaq(au) 15", "crig 4 voice diam".
Wish readWish(const QString& text);

/// One effect that answers a wish.
struct Answering {
    Spell best;
    QList<Spell> strengths; ///< those that answer it as well, the weakest first
};

/// The best first. `isOfNoUse` says whether a spell can do nothing to the likely target.
QList<Answering> answersTo(const Wish& wish, int most,
                           const std::function<bool(const Spell&)>& isOfNoUse = {});

/// What shorthand with a Range, Duration or Target comes to if its number is a base.
std::optional<Spell> shorthandAsBase(const Wish& wish);
/// Below level 5 that is likelier than a finished level.
bool isLikelyBase(const Wish& wish);

} // namespace parma

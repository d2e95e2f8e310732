#pragma once

#include "design/guidelines.h"

namespace parma {

/// A word of a wish, and how much it counts.
struct WishWord {
    QString text;
    double weight = 1;
};

struct Match {
    const Guideline* guideline = nullptr;
    double score = 0;
    bool namesBody = false; ///< one of the words is a person or a beast
};

/// The words of a text, in lower case. "+10" is one.
QStringList wordsIn(const QString& text);

/// Every guideline that shares a word with these, in any of its forms, in the book's order. An
/// unknown word is taken as a slip of the keys or, if it is the last, as unfinished.
QList<Match> matchWords(const QList<WishWord>& words);

/// Builds the index, which the first search would otherwise do. Any thread may call it.
void prepareWordIndex();

} // namespace parma

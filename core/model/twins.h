#pragma once

#include "model/covenant.h"

/// Finds each item of a list again in another version of it, though it has been edited or renamed.
namespace parma {

/// For each item of the first list, its index in the second, or -1.
using Twins = QList<qsizetype>;

/// Lists that were written apart have no renamed items in common.
enum class Kinship { Versions, Strangers };

Twins twinsOf(const QList<Spell>& was, const QList<Spell>& now, Kinship = Kinship::Versions);
Twins twinsOf(const QList<Weapon>& was, const QList<Weapon>& now, Kinship = Kinship::Versions);
Twins twinsOf(const QList<Effect>& was, const QList<Effect>& now, Kinship = Kinship::Versions);
Twins twinsOf(const QList<Due>& was, const QList<Due>& now, Kinship = Kinship::Versions);

/// An item with no name is the twin only of its equal.
template <class Item>
Twins twinsOf(const QList<Item>& was, const QList<Item>& now,
              Kinship /*kinship*/ = Kinship::Versions) {
    Twins twins;
    QList<bool> taken(now.size());
    qsizetype firstFree = 0;
    for (const Item& item : was) {
        while (firstFree < now.size() && taken[firstFree])
            ++firstFree;
        qsizetype index = firstFree;
        while (index < now.size() && (taken[index] || !(now[index] == item)))
            ++index;
        twins << (index < now.size() ? index : -1);
        if (index < now.size())
            taken[index] = true;
    }
    return twins;
}

/// The same pairs, seen from the second list, which has `size` items.
Twins reversed(const Twins& twins, qsizetype size);
/// Whether those that have twins stand in another order.
bool isReordered(Twins twins);

} // namespace parma

#pragma once

#include "model/field_table.h"
#include "model/twins.h"

#include <QMap>

#include <algorithm>
#include <tuple>

/// A merge of two versions that have each moved on from `base`: the storyguide's own, and another.
/// It goes field by field and item by item. An item that she took away stays away, and one that she
/// added or edited stays.
namespace parma {

/// Whose value stands where both have changed the same one.
enum class Winner { Hers, Other };

class Merge {
public:
    explicit Merge(Winner winner = Winner::Hers) : m_winner(winner) {}

    template <class Value>
    Value operator()(const Value& base, const Value& hers, const Value& other) const {
        if (hers == base)
            return other;
        return other == base || other == hers ? hers : ofBoth(base, hers, other);
    }

private:
    template <class Value>
    const Value& winner(const Value& hers, const Value& other) const {
        return m_winner == Winner::Hers ? hers : other;
    }

    template <class Value>
    Value ofBoth(const Value& base, const Value& hers, const Value& other) const {
        Value result = winner(hers, other);
        if constexpr (Tabled<Value>) {
            forEachField(FieldsOf<Value>(), [&](const auto& field) {
                result.*field.member =
                    (*this)(base.*field.member, hers.*field.member, other.*field.member);
            });
            mend(result, winner(hers, other));
        }
        return result;
    }

    template <class Value>
    std::optional<Value> ofBoth(const std::optional<Value>& base, const std::optional<Value>& hers,
                                const std::optional<Value>& other) const {
        return base && hers && other ? (*this)(*base, *hers, *other) : winner(hers, other);
    }

    ByArt ofBoth(const ByArt& base, const ByArt& hers, const ByArt& other) const {
        ByArt result;
        for (const Art art : allArts)
            result[art] = (*this)(base[art], hers[art], other[art]);
        return result;
    }

    template <class Name, class Value>
    QMap<Name, Value> ofBoth(const QMap<Name, Value>& base, const QMap<Name, Value>& hers,
                             const QMap<Name, Value>& other) const {
        QMap<Name, Value> result;
        for (const Name& name : hers.keys() + other.keys()) {
            const auto in = [&](const QMap<Name, Value>& map) {
                return map.contains(name) ? std::optional(map[name]) : std::nullopt;
            };
            if (const auto value = (*this)(in(base), in(hers), in(other)))
                result.insert(name, *value);
        }
        return result;
    }

    template <class Item>
    QList<Item> ofBoth(const QList<Item>& base, const QList<Item>& hers,
                       const QList<Item>& other) const {
        const Twins inHers = twinsOf(base, hers);
        const Twins inOther = twinsOf(base, other);
        const Twins origins = reversed(inHers, hers.size());
        const Twins otherOrigins = reversed(inOther, other.size());
        Twins partners = addedByBoth(hers, origins, other, otherOrigins);

        // Each item goes where it is in `other`, and one of hers alone before her next that is.
        QList<std::pair<qsizetype, Item>> placed;
        qsizetype place = other.size();
        for (qsizetype index = hers.size() - 1; index >= 0; --index) {
            const qsizetype origin = origins[index];
            const Item old = origin < 0 ? Item() : base[origin];
            if (origin >= 0)
                partners[index] = inOther[origin];
            if (const qsizetype partner = partners[index]; partner >= 0) {
                place = partner;
                placed.emplaceFront(place, (*this)(old, hers[index], other[partner]));
            } else if (origin < 0 || !(hers[index] == old)) {
                placed.emplaceFront(place, hers[index]);
            }
        }
        const Twins partnered = reversed(partners, other.size());
        for (qsizetype index = 0; index < other.size(); ++index)
            if (otherOrigins[index] < 0 && partnered[index] < 0)
                placed.emplaceBack(index, other[index]);
        if (!isReordered(inHers))
            std::ranges::stable_sort(placed, {}, &std::pair<qsizetype, Item>::first);

        QList<Item> result;
        for (const auto& each : std::as_const(placed))
            result << each.second;
        return result;
    }

    /// For each of her items that is new, the same thing among the other's new ones.
    template <class Item>
    static Twins addedByBoth(const QList<Item>& hers, const Twins& origins,
                             const QList<Item>& other, const Twins& otherOrigins) {
        const auto added = [](const QList<Item>& list, const Twins& from) {
            std::pair<QList<Item>, QList<qsizetype>> found;
            for (qsizetype index = 0; index < list.size(); ++index)
                if (from[index] < 0) {
                    found.first << list[index];
                    found.second << index;
                }
            return found;
        };
        const auto [herItems, herPlaces] = added(hers, origins);
        const auto [otherItems, otherPlaces] = added(other, otherOrigins);
        const Twins twins = twinsOf(herItems, otherItems, Kinship::Strangers);
        Twins partners(hers.size(), -1);
        for (qsizetype index = 0; index < twins.size(); ++index)
            partners[herPlaces[index]] = otherPlaces.value(twins[index], -1);
        return partners;
    }

    // Fields that make sense only together are taken together.
    static void mend(Effect& effect, const Effect& whole) {
        if ((effect.duration == Duration::Rounds) != (effect.rounds > 0))
            std::tie(effect.duration, effect.rounds) = std::tie(whole.duration, whole.rounds);
    }
    static void mend(Spell& spell, const Spell& whole) {
        if ((spell.kind == SpellKind::Shell) != (spell.shell > 0))
            std::tie(spell.kind, spell.shell) = std::tie(whole.kind, whole.shell);
    }
    static void mend(auto& /*value*/, const auto& /*whole*/) {}

    Winner m_winner;
};

} // namespace parma

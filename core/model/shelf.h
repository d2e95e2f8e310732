#pragma once

#include <QList>

#include <algorithm>
#include <iterator>

namespace parma {

/// A long list that is shared in short stretches. Changing one item of a copy copies only the
/// stretch that it is in, and a comparison skips the stretches that are still shared.
template <class Item>
class Shelf {
    static constexpr qsizetype stretch = 32;

    template <class Owner>
    struct Cursor {
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = Item;
        using pointer = decltype(&std::declval<Owner&>()[0]);
        using reference = decltype(std::declval<Owner&>()[0]);
        using difference_type = qsizetype;

        Owner* shelf = nullptr;
        qsizetype index = 0;

        reference operator*() const { return (*shelf)[index]; }
        pointer operator->() const { return &**this; }
        Cursor& operator++() {
            ++index;
            return *this;
        }
        Cursor operator++(int) { return {shelf, index++}; }
        Cursor& operator--() {
            --index;
            return *this;
        }
        Cursor operator--(int) { return {shelf, index--}; }
        bool operator==(const Cursor&) const = default;
    };

public:
    Shelf() = default;
    Shelf(std::initializer_list<Item> items) : Shelf(QList<Item>(items)) {}
    explicit Shelf(const QList<Item>& items) {
        for (const Item& item : items)
            *this << item;
    }
    QList<Item> toList() const {
        QList<Item> items;
        for (const QList<Item>& each : m_stretches)
            items << each;
        return items;
    }

    qsizetype size() const {
        return m_stretches.isEmpty()
                   ? 0
                   : (m_stretches.size() - 1) * stretch + m_stretches.last().size();
    }
    const Item& at(qsizetype index) const { return m_stretches[index / stretch][index % stretch]; }
    const Item& operator[](qsizetype index) const { return at(index); }
    Item& operator[](qsizetype index) { return m_stretches[index / stretch][index % stretch]; }
    Item value(qsizetype index) const { return index >= 0 && index < size() ? at(index) : Item{}; }

    Cursor<const Shelf> begin() const { return {this, 0}; }
    Cursor<const Shelf> end() const { return {this, size()}; }
    auto rbegin() const { return std::reverse_iterator(end()); }
    auto rend() const { return std::reverse_iterator(begin()); }
    Cursor<Shelf> begin() { return {this, 0}; }
    Cursor<Shelf> end() { return {this, size()}; }

    Shelf& operator<<(const Item& item) {
        if (size() % stretch == 0)
            m_stretches.emplace_back();
        m_stretches.last() << item;
        return *this;
    }

    /// The places that both have, and at which they differ, in order.
    QList<qsizetype> placesChangedIn(const Shelf& other) const {
        QList<qsizetype> places;
        const qsizetype both = std::min(size(), other.size());
        for (qsizetype first = 0; first < both; first += stretch) {
            if (m_stretches[first / stretch].isSharedWith(other.m_stretches[first / stretch]))
                continue;
            for (qsizetype index = first; index < std::min(both, first + stretch); ++index)
                if (at(index) != other.at(index))
                    places << index;
        }
        return places;
    }
    bool operator==(const Shelf&) const = default;

private:
    QList<QList<Item>> m_stretches;
};

} // namespace parma

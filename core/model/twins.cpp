#include "model/twins.h"

#include "model/field_table.h"

#include <QHash>

#include <algorithm>

namespace parma {
namespace {

/// What tells an item apart, from the surest sign to the weakest. An empty one tells nothing.
QStringList signsOf(const Spell& spell) {
    const QString name = spell.name.toCaseFolded();
    const QString arts = abbreviation(spell.arts);
    return {name + '\n' + arts + QString::number(spell.level), name + '\n' + arts, name};
}
QStringList signsOf(const Due& due) {
    return {due.reason + '\n' + abbreviation(due.art), due.reason};
}
QStringList signsOf(const auto& named) {
    return {named.name.toCaseFolded()};
}

bool mayBeRenamed(const Spell& was, const Spell& now) {
    return was.arts == now.arts && was.level == now.level;
}
bool mayBeRenamed(const auto& /*was*/, const auto& /*now*/) {
    return true;
}

/// Above 0 if two items of different names agree in at least half of what either states. Their
/// place in the list counts as one such thing.
template <class Item>
int likeness(const Item& was, const Item& now, bool samePlace) {
    if (!mayBeRenamed(was, now))
        return 0;
    const Item blank;
    int votes = samePlace ? 1 : 0;
    forEachField(FieldsOf<Item>(), [&](const auto& field) {
        if (!(was.*field.member == now.*field.member))
            --votes;
        else if (!(was.*field.member == blank.*field.member))
            ++votes;
    });
    return votes + 2; // the name was bound to differ, and a tie is enough
}

template <class Item>
class TwinFinder {
public:
    TwinFinder(const QList<Item>& was, const QList<Item>& now)
        : m_was(was), m_now(now), m_twins(was.size(), -1), m_taken(now.size()) {}

    Twins find(Kinship kinship) {
        pairBySign(0, true);
        const qsizetype signs = kinship == Kinship::Versions ? signsOf(Item()).size() : 1;
        for (qsizetype sign = 0; sign < signs; ++sign)
            pairBySign(sign, false);
        if (kinship == Kinship::Versions)
            pairRenamed();
        return m_twins;
    }

private:
    void pair(qsizetype old, qsizetype twin) {
        m_twins[old] = twin;
        m_taken[twin] = true;
    }

    void pairBySign(qsizetype sign, bool onlyEqual) {
        QHash<QString, QList<qsizetype>> free;
        for (qsizetype index = 0; index < m_now.size(); ++index)
            if (!m_taken[index])
                free[signsOf(m_now[index]).at(sign)] << index;
        free.remove(QString());
        for (qsizetype old = 0; old < m_was.size(); ++old) {
            if (m_twins[old] >= 0)
                continue;
            QList<qsizetype>& alike = free[signsOf(m_was[old]).at(sign)];
            const auto found = std::ranges::find_if(
                alike, [&](qsizetype index) { return !onlyEqual || m_now[index] == m_was[old]; });
            if (found != alike.end())
                pair(old, alike.takeAt(found - alike.begin()));
        }
    }

    void pairRenamed() {
        constexpr int mostRenamed = 50; // more than this is another list, and slow to compare
        if (m_twins.count(-1) > mostRenamed || m_taken.count(false) > mostRenamed)
            return;
        QList<std::tuple<int, qsizetype, qsizetype>> likeliest;
        for (qsizetype old = 0; old < m_was.size(); ++old)
            for (qsizetype index = 0; m_twins[old] < 0 && index < m_now.size(); ++index)
                if (!m_taken[index])
                    likeliest.emplace_back(-likeness(m_was[old], m_now[index], old == index), old,
                                           index);
        std::ranges::sort(likeliest);
        for (const auto& [unlikeness, old, index] : std::as_const(likeliest))
            if (unlikeness < 0 && m_twins[old] < 0 && !m_taken[index])
                pair(old, index);
    }

    const QList<Item>& m_was;
    const QList<Item>& m_now;
    Twins m_twins;
    QList<bool> m_taken;
};

} // namespace

Twins twinsOf(const QList<Spell>& was, const QList<Spell>& now, Kinship kinship) {
    return TwinFinder(was, now).find(kinship);
}

Twins twinsOf(const QList<Weapon>& was, const QList<Weapon>& now, Kinship kinship) {
    return TwinFinder(was, now).find(kinship);
}

Twins twinsOf(const QList<Effect>& was, const QList<Effect>& now, Kinship kinship) {
    return TwinFinder(was, now).find(kinship);
}

Twins twinsOf(const QList<Due>& was, const QList<Due>& now, Kinship kinship) {
    return TwinFinder(was, now).find(kinship);
}

Twins reversed(const Twins& twins, qsizetype size) {
    Twins back(size, -1);
    for (qsizetype index = 0; index < twins.size(); ++index)
        if (twins[index] >= 0)
            back[twins[index]] = index;
    return back;
}

bool isReordered(Twins twins) {
    twins.removeAll(-1);
    return !std::ranges::is_sorted(twins);
}

} // namespace parma

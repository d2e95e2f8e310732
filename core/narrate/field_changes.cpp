#include "narrate/field_changes.h"

#include "model/field_table.h"
#include "model/twins.h"
#include "narrate/wording.h"

#include <QMap>

namespace parma {
namespace {

QString within(const QString& where, const QString& part) {
    return where.isEmpty() ? part : where + " · " + part;
}

/// Walks two values. One of a type that has no `words` is only said to have changed.
struct Comparison {
    const FieldChanges::Namer& nameOf;
    QList<FieldChange>& changes;

    static QString none() { return parma::tr("none"); }
    static QString words(const auto& /*value*/) { return {}; }
    static QString words(int value) { return numberText(value); }
    static QString words(bool value) { return value ? parma::tr("yes") : parma::tr("no"); }
    static QString words(Art art) { return fullName(art); }
    static QString words(const Arts& arts) { return abbreviation(arts); }
    static QString words(Grade grade) { return woundName(grade); }
    static QString words(const Injury& wound) { return woundName(wound.grade); }
    static QString words(Kind kind) { return kindName(kind); }
    static QString words(Side side) {
        return side == Side::Party ? parma::tr("Party") : parma::tr("Foe");
    }
    static QString words(const Track& track) { return numbersText(track.penalties); }
    static QString words(const Aura& aura) { return summary(aura); }
    static QString words(const Date& date) { return summary(date); }
    static QString words(const Spell& spell) { return label(spell); }
    static QString words(const Weapon& weapon) { return weapon.name; }
    static QString words(const Effect& effect) { return effect.name; }
    static QString words(const Part& part) { return summary(part); }
    static QString words(Cover cover) { return coverName(cover); }
    static QString words(Concealment concealment) { return concealmentName(concealment); }
    static QString words(const Point& point) {
        return phrase("[%1, %2]", qRound(point.x), qRound(point.y));
    }
    static QString words(Nature nature) { return natureName(nature); }
    static QString words(const Due& due) {
        return due.reason.isEmpty() ? fullName(due.art) : due.reason;
    }
    static QString words(const QString& text) {
        constexpr int longest = 60;
        if (text.isEmpty())
            return none();
        return text.size() > longest ? QString() : phrase(parma::tr("“%1”"), text.simplified());
    }
    QString words(CombatantId who) const {
        if (who == CombatantId::None)
            return parma::tr("nobody");
        return nameOf ? nameOf(who) : QString();
    }
    template <class Value>
    QString words(const std::optional<Value>& value) const {
        return value ? words(*value) : none();
    }

    void tell(const QString& where, const QString& was, const QString& now) const {
        changes << FieldChange{where, was.isEmpty() || now.isEmpty() || was == now
                                          ? parma::tr("changed")
                                          : phrase(parma::tr("%1, in place of %2"), now, was)};
    }

    template <class Value>
    void compare(const QString& where, const Value& was, const Value& now) const {
        if (!(was == now))
            explain(where, was, now);
    }

    template <class Value>
    void explain(const QString& where, const Value& was, const Value& now) const {
        if constexpr (Tabled<Value>)
            forEachField(FieldsOf<Value>(), [&](const auto& field) {
                if (field.label && !(was.*field.member == now.*field.member))
                    this->explain(within(where, field.name()), was.*field.member,
                                  now.*field.member);
            });
        else
            tell(where, words(was), words(now));
    }

    template <class Value>
    void explain(const QString& where, const std::optional<Value>& was,
                 const std::optional<Value>& now) const {
        if (was && now)
            explain(where, *was, *now);
        else
            tell(where, words(was), words(now));
    }

    void explain(const QString& where, const ByArt& was, const ByArt& now) const {
        for (const Art art : allArts)
            compare(within(where, fullName(art)), was[art], now[art]);
    }

    template <class Name, class Value>
    void explain(const QString& where, const QMap<Name, Value>& was,
                 const QMap<Name, Value>& now) const {
        QMap<Name, Value> either = was;
        either.insert(now);
        for (const Name& name : either.keys()) {
            const auto in = [&](const QMap<Name, Value>& map) {
                return map.contains(name) ? std::optional(map[name]) : std::nullopt;
            };
            compare(within(where, words(name)), in(was), in(now));
        }
    }

    template <class Item>
    void explain(const QString& where, const QList<Item>& was, const QList<Item>& now) const {
        const auto placeOf = [&](const Item& item) {
            return words(item).isEmpty() ? where : within(where, words(item));
        };
        const Twins twins = twinsOf(was, now);
        const Twins origins = reversed(twins, now.size());
        for (qsizetype index = 0; index < was.size(); ++index) {
            if (twins[index] < 0)
                changes << FieldChange{placeOf(was[index]), parma::tr("removed"), true};
            else if (!(was[index] == now[twins[index]]))
                explain(placeOf(was[index]), was[index], now[twins[index]]);
        }
        for (qsizetype index = 0; index < now.size(); ++index)
            if (origins[index] < 0)
                changes << FieldChange{placeOf(now[index]), parma::tr("added")};
        if (isReordered(twins))
            changes << FieldChange{where, parma::tr("in another order")};
    }
};

} // namespace

QString FieldChange::sentence() const {
    return phrase(parma::tr("%1: %2."), where, what);
}

void FieldChanges::add(const QString& where, const Sheet& was, const Sheet& now) {
    Comparison{m_nameOf, m_changes}.compare(where, was, now);
}

void FieldChanges::add(const QString& where, const Status& was, const Status& now) {
    Comparison{m_nameOf, m_changes}.compare(where, was, now);
}

void FieldChanges::add(const QString& where, const Covenant& was, const Covenant& now) {
    const Comparison comparison{m_nameOf, m_changes};
    const qsizetype told = m_changes.size();
    comparison.compare(within(where, parma::tr("Aura")), was.aura, now.aura);
    comparison.compare(within(where, parma::tr("Vis")), was.stores, now.stores);
    comparison.compare(within(where, parma::tr("Dues")), was.dues, now.dues);
    comparison.compare(within(where, parma::tr("Date")), was.today, now.today);
    if (m_changes.size() == told)
        comparison.compare(where, was, now);
}

void FieldChanges::add(const QString& where, const Library& was, const Library& now) {
    const Comparison comparison{m_nameOf, m_changes};
    comparison.compare(where, was.spells, now.spells);
    if (was.roster == now.roster)
        return;
    const auto placeOf = [](const QString& name) { return within(parma::tr("The roster"), name); };
    QMap<QString, Character> gone;
    for (const Character& each : was.roster)
        gone.insert(each.sheet.name, each);
    for (const Character& each : now.roster) {
        const QString place = placeOf(each.sheet.name);
        if (!gone.contains(each.sheet.name)) {
            m_changes << FieldChange{place, parma::tr("added")};
            continue;
        }
        Character old = gone.take(each.sheet.name);
        comparison.compare(place, std::exchange(old.sheet, each.sheet), each.sheet);
        comparison.compare(within(place, parma::tr("Shells and wounds")), old, each);
    }
    for (const QString& name : gone.keys())
        m_changes << FieldChange{placeOf(name), parma::tr("removed"), true};
}

void FieldChanges::add(const Settings& was, const Settings& now) {
    forEachSetting([&](const auto& setting) {
        const auto answer = [&](const Settings& settings) {
            const int value = static_cast<int>(settings.*setting.member);
            return setting.answers[0] ? Comparison::words(parma::tr(
                                            setting.answers.at(static_cast<size_t>(value))))
                                      : numberText(value);
        };
        if (was.*setting.member != now.*setting.member)
            Comparison{m_nameOf, m_changes}.tell(parma::tr(setting.question), answer(was),
                                                 answer(now));
    });
}

QStringList FieldChanges::sentences() const {
    QStringList all;
    for (const FieldChange& change : m_changes)
        all << change.sentence();
    return all;
}

} // namespace parma

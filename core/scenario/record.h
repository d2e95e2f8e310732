#pragma once

#include "model/limits.h"
#include "model/saga.h"
#include "scenario/input_error.h"
#include "scenario/words.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QVarLengthArray>

/// Strict JSON for the model's types. A type lists its keys once, in `describe(Record&, T&)`,
/// and that one list both reads and writes it.
namespace parma {

/// How combatants are referred to, and whether the limits on users' input apply.
struct JsonContext {
    /// A saga file holds ids and the marks of the present round, and is never refused for a
    /// figure that play has carried past a limit. A scenario holds names.
    bool stored = false;
    QHash<QString, CombatantId> ids;
    QHash<QString, CombatantId> absent; ///< the latest of each name to have left
    QStringList recalled; ///< those of them who may be in a fight that is since on the table
    CombatantId lastId = CombatantId::None;
    QStringList groups; ///< every name that one has had
    // What the names of spells and characters in a scenario may stand for.
    Library library;
    QMap<CombatantId, Sheet> sheets;
    bool predatesParts = false; ///< a saga of format 1 or 2, whose spells gain the built-in effects

    static JsonContext forSagaFile() { return {.stored = true}; }
    /// Knows these combatants by name.
    void learn(const QList<Combatant>& combatants);
    void rename(CombatantId who, const QString& name);
    void leave(CombatantId who);
};

/// A value being read, and where it is.
struct Node {
    QJsonValue value;
    JsonContext& context;
    const Node* parent = nullptr;
    QString key;         ///< in its parent, if that is an object
    qsizetype index = 0; ///< or if that is a list
    Range range;

    Node child(const QString& childKey, const QJsonValue& childValue, Range childRange = {}) const {
        return {childValue, context, this, childKey, 0, childRange};
    }
    Node item(qsizetype itemIndex, const QJsonValue& itemValue) const {
        return {itemValue, context, this, {}, itemIndex, range};
    }
    /// "steps[2].spell".
    QString path() const;
    [[noreturn]] void fail(const QString& cause) const;
    QJsonObject object() const;
    QJsonArray array() const;
    /// The index of this word among `words`, in any letter case.
    size_t wordIndex(std::span<const char* const> words) const;

    Q_DECLARE_TR_FUNCTIONS(parma::Node)
};

QString jsonText(const QJsonValue& value);
/// Enough of a value to recognise it, on one line.
QString excerpt(const QJsonValue& value);

class Record;

void describe(Record& record, Circle& circle);
void describe(Record& record, Backdrop& backdrop);

template <class T>
concept Described = requires(Record& record, T& value) {
    describe(record, value);
};

template <class T>
concept Worded = requires(T value) {
    wordsFor(value);
};

void fromJson(const Node& node, int& value);
void fromJson(const Node& node, bool& value);
void fromJson(const Node& node, QString& value);
void fromJson(const Node& node, QJsonObject& value);
void fromJson(const Node& node, CombatantId& value);
/// A list of different combatants, or one alone.
void fromJson(const Node& node, QList<CombatantId>& value);
void fromJson(const Node& node, ShellId& value);
void fromJson(const Node& node, Art& value);
void fromJson(const Node& node, Arts& value);
void fromJson(const Node& node, ByArt& value);
void fromJson(const Node& node, QMap<QString, int>& value);
void fromJson(const Node& node, Edition& value);
void fromJson(const Node& node, Track& value);
void fromJson(const Node& node, Shell& value);
void fromJson(const Node& node, Injury& value);
void fromJson(const Node& node, Fighter& value);
void fromJson(const Node& node, Point& value);
void fromJson(const Node& node, Destination& value);
template <Worded T>
void fromJson(const Node& node, T& value);
template <Described T>
void fromJson(const Node& node, T& value);
template <class T>
void fromJson(const Node& node, QList<T>& list);
template <class T>
void fromJson(const Node& node, std::optional<T>& value);

QJsonValue toJson(int value, JsonContext& context);
QJsonValue toJson(bool value, JsonContext& context);
QJsonValue toJson(const QString& value, JsonContext& context);
QJsonValue toJson(const QJsonObject& value, JsonContext& context);
QJsonValue toJson(CombatantId value, JsonContext& context);
QJsonValue toJson(ShellId value, JsonContext& context);
QJsonValue toJson(Art value, JsonContext& context);
QJsonValue toJson(const Arts& value, JsonContext& context);
QJsonValue toJson(const ByArt& value, JsonContext& context);
QJsonValue toJson(const QMap<QString, int>& value, JsonContext& context);
QJsonValue toJson(Edition value, JsonContext& context);
QJsonValue toJson(const Track& value, JsonContext& context);
QJsonValue toJson(const Shell& value, JsonContext& context);
QJsonValue toJson(const Injury& value, JsonContext& context);
QJsonValue toJson(const Fighter& value, JsonContext& context);
QJsonValue toJson(Point value, JsonContext& context);
QJsonValue toJson(const Destination& value, JsonContext& context);
template <Worded T>
QJsonValue toJson(T value, JsonContext& context);
template <Described T>
QJsonValue toJson(const T& value, JsonContext& context);
template <class T>
QJsonValue toJson(const QList<T>& list, JsonContext& context);
template <class T>
QJsonValue toJson(const std::optional<T>& value, JsonContext& context);

/// One JSON object, being read or written.
class Record {
public:
    explicit Record(const Node& node)
        : m_node(&node), m_context(node.context), m_object(node.object()) {}
    explicit Record(JsonContext& context) : m_context(context) {}

    bool reading() const { return m_node != nullptr; }
    JsonContext& context() const { return m_context; }
    const QJsonObject& object() const { return m_object; }
    /// Only while reading.
    const Node& node() const { return *m_node; }
    [[noreturn]] void fail(const char* key, const QString& cause) const;

    /// A key that is always written. If it is absent, `value` stays as it was.
    template <class T>
    bool always(const char* key, T& value, Range range = {}) {
        if (!reading()) {
            m_object.insert(QLatin1String(key), toJson(value, m_context));
            return true;
        }
        const QJsonValue found = take(key);
        if (!found.isUndefined())
            fromJson(m_node->child(QLatin1String(key), found, range), value);
        return !found.isUndefined();
    }

    template <class T>
    void required(const char* key, T& value, Range range = {}) {
        if (!always(key, value, range) && !m_missing)
            m_missing = key;
    }

    /// A key that is left out when its value is `fallback`. A saga file that lacks it means exactly
    /// that, so changing a struct's own default changes no old saga.
    template <class T>
    void field(const char* key, T& value, Range range = {}, const T& fallback = {}) {
        if (!reading() && value == fallback)
            return;
        if (!always(key, value, range) && m_context.stored)
            value = fallback;
    }

    /// The same for a list whose items cannot be compared.
    template <class T>
    void list(const char* key, QList<T>& value, Range range = {}) {
        if (reading() || !value.isEmpty())
            always(key, value, range);
    }

    /// Fails for a key that nobody asked for or, failing that, for a missing one.
    void finish() const;

private:
    QJsonValue take(const char* key);

    const Node* m_node = nullptr;
    JsonContext& m_context;
    QJsonObject m_object;
    QVarLengthArray<const char*, 48> m_known;
    qsizetype m_found = 0;
    const char* m_missing = nullptr;
};

template <Worded T>
void fromJson(const Node& node, T& value) {
    value = static_cast<T>(node.wordIndex(wordsFor(value)));
}

template <Described T>
void fromJson(const Node& node, T& value) {
    Record record(node);
    describe(record, value);
    record.finish();
}

template <class T>
void fromJson(const Node& node, QList<T>& list) {
    const QJsonArray array = node.array();
    list.clear();
    for (qsizetype index = 0; index < array.size(); ++index)
        fromJson(node.item(index, array[index]), list.emplace_back());
    list.squeeze();
}

template <class T>
void fromJson(const Node& node, std::optional<T>& value) {
    T present{};
    fromJson(node, present);
    value = std::move(present);
}

template <Worded T>
QJsonValue toJson(T value, JsonContext& /*context*/) {
    return wordFor(value);
}

template <Described T>
QJsonValue toJson(const T& value, JsonContext& context) {
    Record record(context);
    T copy = value; // describe() serves reading too, so it cannot take a const value
    describe(record, copy);
    return record.object();
}

template <class T>
QJsonValue toJson(const QList<T>& list, JsonContext& context) {
    QJsonArray array;
    for (const T& item : list)
        array << toJson(item, context);
    return array;
}

template <class T>
QJsonValue toJson(const std::optional<T>& value, JsonContext& context) {
    return toJson(*value, context);
}

} // namespace parma

#include "scenario/record.h"

#include "model/text.h"

#include <QJsonDocument>

#include <cmath>

namespace parma {
namespace {

[[noreturn]] void failType(const Node& node, const QString& wanted) {
    node.fail(phrase(tr("expected %1, found %2"), wanted, excerpt(node.value)));
}

QString textOf(const Node& node) {
    if (!node.value.isString())
        failType(node, tr("text in quotes"));
    return node.value.toString();
}

QString joined(std::span<const char* const> words) {
    QStringList list(words.begin(), words.end());
    list.removeDuplicates();
    return list.join(", ");
}

} // namespace

QString jsonText(const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1, list.size() - 2));
}

QString excerpt(const QJsonValue& value) {
    constexpr int longest = 60;
    if (value.isObject() || value.isArray())
        return value.isObject() ? tr("an object") : tr("a list");
    const QString text = jsonText(value);
    return text.size() > longest ? text.left(longest) + "…" : text;
}

void JsonContext::learn(const QList<Combatant>& combatants) {
    for (const Combatant& combatant : combatants)
        ids.insert(combatant.name(), combatant.id);
}

void JsonContext::rename(CombatantId who, const QString& name) {
    if (ids.contains(name))
        return; // his own name, or an edit that will be refused
    ids.remove(ids.key(who));
    ids.insert(name, who);
}

void JsonContext::leave(CombatantId who) {
    const QString name = ids.key(who);
    absent.insert(name, who);
    ids.remove(name);
}

QString Node::path() const {
    if (!parent)
        return {};
    const QString above = parent->path();
    if (parent->value.isArray())
        return above + '[' + QString::number(index) + ']';
    const QString shown = key.left(limits::nameLength).simplified();
    return above.isEmpty() ? shown : above + '.' + shown;
}

void Node::fail(const QString& cause) const {
    throw InputError{path(), cause};
}

QJsonObject Node::object() const {
    if (!value.isObject())
        failType(*this, tr("an object in { }"));
    return value.toObject();
}

QJsonArray Node::array() const {
    if (!value.isArray())
        failType(*this, tr("a list in [ ]"));
    return value.toArray();
}

size_t Node::wordIndex(std::span<const char* const> words) const {
    const QString text = textOf(*this).trimmed();
    for (size_t word = 0; word < words.size(); ++word)
        if (text.compare(QLatin1String(words[word]), Qt::CaseInsensitive) == 0)
            return word;
    fail(phrase(tr("unknown value %1; it must be one of: %2"), excerpt(value), joined(words)));
}

void Record::fail(const char* key, const QString& cause) const {
    m_node->child(key, {}).fail(cause);
}

QJsonValue Record::take(const char* key) {
    m_known.append(key);
    QJsonValue found = m_object.value(QLatin1String(key));
    m_found += found.isUndefined() ? 0 : 1;
    return found;
}

void Record::finish() const {
    const std::span known(m_known.constData(), m_known.size());
    for (auto each = m_object.begin(); m_found < m_object.size() && each != m_object.end(); ++each)
        if (std::ranges::none_of(known, [&](const char* key) { return each.key() == key; }))
            m_node->fail(phrase(parma::tr("unknown key %1; the keys here are: %2"),
                                excerpt(each.key()), joined(known)));
    if (m_missing)
        m_node->fail(phrase(parma::tr("the key \"%1\" is missing"), QString(m_missing)));
}

void fromJson(const Node& node, int& value) {
    const double number = node.value.toDouble();
    if (!node.value.isDouble() || std::floor(number) != number)
        failType(node, tr("a whole number"));
    const Range range = node.context.stored ? Range{INT_MIN, INT_MAX} : node.range;
    if (number < range.lowest || number > range.highest)
        node.fail(phrase(tr("%1 is past the limit: it must be from %2 to %3"), excerpt(node.value),
                         QString::number(range.lowest), range.highest));
    value = static_cast<int>(number);
}

void fromJson(const Node& node, bool& value) {
    if (!node.value.isBool())
        failType(node, tr("true or false"));
    value = node.value.toBool();
}

void fromJson(const Node& node, QString& value) {
    value = textOf(node);
    if (node.context.stored)
        return;
    if (characterCount(value) > node.range.highest)
        node.fail(
            phrase(tr("the text is longer than the limit of %1 characters"), node.range.highest));
    if (node.range.lowest > 0 && value.trimmed().isEmpty())
        node.fail(tr("the text may not be empty"));
}

void fromJson(const Node& node, QJsonObject& value) {
    value = node.object();
}

void fromJson(const Node& node, CombatantId& value) {
    if (node.context.stored) {
        value = CombatantId{node.value.toInt()};
        return;
    }
    value = node.context.ids.value(textOf(node));
    if (value == CombatantId::None)
        node.fail(phrase(tr("unknown name %1: no combatant is called that"), excerpt(node.value)));
}

void fromJson(const Node& node, QList<CombatantId>& value) {
    if (node.value.isArray())
        fromJson<CombatantId>(node, value);
    else
        fromJson(node, value.emplace_back());
    for (qsizetype index = 0; index < value.size(); ++index)
        if (value.indexOf(value[index]) != index)
            node.fail(phrase(tr("%1 is named twice"), excerpt(node.array()[index])));
}

void fromJson(const Node& node, ShellId& value) {
    int number = 0;
    fromJson(node, number);
    value = ShellId{number};
}

void fromJson(const Node& node, Art& value) {
    const auto art = parseArt(textOf(node).trimmed());
    if (!art)
        node.fail(phrase(tr("unknown Art %1; write it as Cr, In … Vi"), excerpt(node.value)));
    value = *art;
}

void fromJson(const Node& node, Arts& value) {
    const auto arts = parseArts(textOf(node));
    if (!arts)
        node.fail(phrase(tr("unknown Arts %1; write a Technique and a Form, as in CrIg"),
                         excerpt(node.value)));
    value = *arts;
}

void fromJson(const Node& node, ByArt& value) {
    const QJsonObject object = node.object();
    QList<Art> seen;
    for (auto each = object.begin(); each != object.end(); ++each) {
        Art art{};
        fromJson(node.child(each.key(), each.key()), art);
        if (seen.contains(art))
            node.fail(phrase(tr("%1 is given twice"), fullName(art)));
        seen << art;
        fromJson(node.child(each.key(), each.value(), node.range), value[art]);
    }
}

void fromJson(const Node& node, QMap<QString, int>& value) {
    const QJsonObject object = node.object();
    value.clear();
    for (auto each = object.begin(); each != object.end(); ++each) {
        QString name;
        fromJson(node.child(each.key(), each.key(), {1, limits::nameLength}), name);
        fromJson(node.child(name, each.value(), node.range), value[name]);
    }
}

void fromJson(const Node& node, Edition& value) {
    if (node.value != 4 && node.value != 5)
        failType(node, tr("4 or 5"));
    value = node.value == 4 ? Edition::Fourth : Edition::Fifth;
}

void fromJson(const Node& node, Track& value) {
    fromJson(node, value.penalties);
    if (value.length() > limits::trackLength)
        node.fail(phrase(tr("a track may list at most %1 penalties"), limits::trackLength - 1));
}

QJsonValue toJson(int value, JsonContext& /*context*/) {
    return value;
}

QJsonValue toJson(bool value, JsonContext& /*context*/) {
    return value;
}

QJsonValue toJson(const QString& value, JsonContext& /*context*/) {
    return value;
}

QJsonValue toJson(const QJsonObject& value, JsonContext& /*context*/) {
    return value;
}

QJsonValue toJson(CombatantId value, JsonContext& context) {
    return context.stored ? QJsonValue(static_cast<int>(value)) : context.ids.key(value);
}

QJsonValue toJson(ShellId value, JsonContext& /*context*/) {
    return static_cast<int>(value);
}

QJsonValue toJson(Art value, JsonContext& /*context*/) {
    return abbreviation(value);
}

QJsonValue toJson(const Arts& value, JsonContext& /*context*/) {
    return abbreviation(value);
}

QJsonValue toJson(const ByArt& value, JsonContext& /*context*/) {
    QJsonObject object;
    for (const Art art : allArts)
        if (value[art] != 0)
            object.insert(abbreviation(art), value[art]);
    return object;
}

QJsonValue toJson(const QMap<QString, int>& value, JsonContext& /*context*/) {
    QJsonObject object;
    for (auto each = value.begin(); each != value.end(); ++each)
        object.insert(each.key(), each.value());
    return object;
}

QJsonValue toJson(Edition value, JsonContext& /*context*/) {
    return value == Edition::Fourth ? 4 : 5;
}

QJsonValue toJson(const Track& value, JsonContext& context) {
    return toJson(value.penalties, context);
}

} // namespace parma

#include "scenario/model_json.h"

#include "model/text.h"

namespace parma {
namespace {

void describeInjury(Record& record, Injury& wound) {
    record.required("grade", wound.grade);
    record.field("bonus", wound.bonus);
    record.field("weeks", wound.weeks, fromZero);
}

} // namespace

void fromJson(const Node& node, Injury& value) {
    if (!node.value.isObject())
        return fromJson(node, value.grade);
    Record record(node);
    describeInjury(record, value);
    record.finish();
}

QJsonValue toJson(const Injury& value, JsonContext& context) {
    if (value == Injury{value.grade})
        return wordFor(value.grade);
    Record record(context);
    Injury copy = value;
    describeInjury(record, copy);
    return record.object();
}

void fromJson(const Node& node, Fighter& value) {
    const QString name = node.value.toString();
    if (node.context.stored
            ? node.value.isString()
            : node.context.groups.contains(name) && !node.context.ids.contains(name))
        value.group = name;
    else
        fromJson(node, value.who);
}

QJsonValue toJson(const Fighter& value, JsonContext& context) {
    return value.group.isEmpty() ? toJson(value.who, context) : value.group;
}

void fromJson(const Node& node, Point& value) {
    const QJsonArray pair = node.value.toArray();
    const auto fits = [](const QJsonValue& number) {
        return number.isDouble() && std::abs(number.toDouble()) <= limits::number;
    };
    if (pair.size() != 2 || !fits(pair[0]) || !fits(pair[1]))
        node.fail(phrase(tr("expected [x, y], in paces from −%1 to %1, found %2"), limits::number,
                         excerpt(node.value)));
    value = rounded({pair[0].toDouble(), pair[1].toDouble()});
}

QJsonValue toJson(Point value, JsonContext& /*context*/) {
    return QJsonArray{value.x, value.y};
}

void fromJson(const Node& node, Destination& value) {
    if (node.value.isArray())
        fromJson(node, value.point);
    else
        fromJson(node, value.toward);
}

QJsonValue toJson(const Destination& value, JsonContext& context) {
    return value.point ? toJson(*value.point, context) : toJson(value.toward, context);
}

void describe(Record& record, Circle& circle) {
    record.always("centre", circle.centre);
    record.required("radius", circle.radius, fromZero);
}

void describe(Record& record, Backdrop& backdrop) {
    record.required("file", backdrop.file, anyNote);
    record.required("width", backdrop.width, fromZero);
}

void describe(Record& record, Group& group) {
    record.required("name", group.name, givenName);
    record.required("members", group.members);
    record.field("leader", group.leader);
    record.field("bonus", group.bonus);
    record.field("guarding", group.guarding);
    record.field("secret_name", group.secretName);
    if (record.reading() && record.object().contains("members") && group.members.isEmpty())
        record.fail("members", tr("a group needs members"));
    record.context().groups << group.name;
}

} // namespace parma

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

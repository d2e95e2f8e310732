#include "store/step_row.h"

#include "model/text.h"
#include "scenario/input_error.h"
#include "store/saga_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace parma {
namespace {

QJsonObject stepObject(const Step& step) {
    return QJsonDocument::fromJson(encodeStep(step)).object();
}

/// An object's members, or a list's items under their indexes.
QJsonObject membersOf(const QJsonValue& value) {
    QJsonObject members = value.toObject();
    const QJsonArray items = value.toArray();
    for (qsizetype index = 0; index < items.size(); ++index)
        members.insert(QString::number(index), items[index]);
    return members;
}

/// Under each key that differs: [its new value], [] if it has gone, or the patch of its members.
QJsonObject patchBetween(const QJsonValue& before, const QJsonValue& after) {
    const QJsonObject was = membersOf(before);
    const QJsonObject now = membersOf(after);
    QJsonObject patch;
    for (auto each = now.begin(); each != now.end(); ++each) {
        const QJsonValue old = was[each.key()];
        const QJsonValue value = each.value();
        if (old == value)
            continue;
        if (old.type() == value.type() && (old.isObject() || old.isArray()))
            patch.insert(each.key(), patchBetween(old, value));
        else
            patch.insert(each.key(), QJsonArray{value});
    }
    for (const QString& key : was.keys())
        if (!now.contains(key))
            patch.insert(key, QJsonArray());
    return patch;
}

QJsonValue patched(const QJsonValue& before, const QJsonObject& patch) {
    QJsonObject members = membersOf(before);
    for (auto each = patch.begin(); each != patch.end(); ++each) {
        const QJsonValue change = each.value();
        if (change.isObject())
            members.insert(each.key(), patched(members.value(each.key()), change.toObject()));
        else if (change.toArray().isEmpty())
            members.remove(each.key());
        else
            members.insert(each.key(), change[0]);
    }
    if (!before.isArray())
        return members;
    QJsonArray items;
    for (qsizetype index = 0; index < members.size(); ++index)
        items << members.value(QString::number(index));
    return items;
}

} // namespace

QByteArray encodeRow(const Step& step) {
    if (!step.rewrite || step.rewrite->steps.size() < step.rewrite->replaced.size())
        return encodeStep(step);
    const QList<Step>& steps = step.rewrite->steps;
    const QList<Step>& replaced = step.rewrite->replaced;
    const qsizetype inserted = steps.size() - replaced.size();
    QJsonArray changes;
    for (qsizetype index = 0; index < replaced.size(); ++index) {
        const QJsonObject patch =
            patchBetween(stepObject(replaced[index]), stepObject(steps[inserted + index]));
        if (!patch.isEmpty())
            changes << QJsonObject{{"at", index}, {"patch", patch}};
    }
    Step bare = step;
    bare.rewrite = Rewrite{step.rewrite->from, step.rewrite->to, steps.first(inserted)};
    QJsonObject row = stepObject(bare);
    row.insert("changes", changes);
    return QJsonDocument(row).toJson(QJsonDocument::Compact);
}

StepRow::StepRow(QJsonObject row, int format) : m_changes(row.take("changes")) {
    m_step = decodeStep(row, format);
}

Step StepRow::take(const QList<Step>& line) {
    if (m_changes.isUndefined())
        return std::move(m_step);
    const auto noSuchStep = [] {
        return InputError{{}, tr("it corrects a step that is not there")};
    };
    if (!m_step.rewrite)
        throw noSuchStep();
    Rewrite& rewrite = *m_step.rewrite;
    if (rewrite.from < 0 || rewrite.to < rewrite.from || rewrite.to > line.size())
        throw noSuchStep();
    QList<Step> steps = line.mid(rewrite.from, rewrite.to - rewrite.from);
    const QJsonArray changes = m_changes.toArray();
    for (const QJsonValue change : changes) {
        const int at = change["at"].toInt(-1);
        if (at < 0 || at >= steps.size())
            throw noSuchStep();
        steps[at] =
            decodeStep(patched(stepObject(steps[at]), change["patch"].toObject()).toObject());
    }
    rewrite.steps << steps;
    return std::move(m_step);
}

} // namespace parma

#include "store/format_one.h"

#include <QJsonArray>

namespace parma {
namespace {

/// The event that replaces all between the items that two lists share at their ends.
QJsonObject spliceEvent(const QString& list, const QJsonArray& before, const QJsonArray& after) {
    const qsizetype shorter = std::min(before.size(), after.size());
    qsizetype head = 0;
    qsizetype tail = 0;
    while (head < shorter && before[head] == after[head])
        ++head;
    while (head + tail < shorter &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    QJsonArray added;
    for (qsizetype index = head; index < after.size() - tail; ++index)
        added << after[index];
    return {{"event", list},
            {"index", head},
            {"removed", before.size() - head - tail},
            {"value", added}};
}

} // namespace

QJsonObject FormatOneUpgrade::upgraded(QJsonObject step) {
    // An overruling stored its difference from the step that it replaced, and now stands alone.
    const bool amends = step.take("amends").toBool();
    QJsonArray events = amends ? m_latest.value("events").toArray() : QJsonArray();
    const QJsonArray stored = step.value("events").toArray();
    for (const QJsonValue event : stored) {
        if (event["event"] != "library") {
            events << event;
            continue;
        }
        const QJsonObject before = std::exchange(m_library, event["value"].toObject());
        for (const QString list : {"spells", "roster"})
            events << spliceEvent(list, before[list].toArray(), m_library.value(list).toArray());
    }
    step.insert("events", events);
    m_latest = step;
    if (!amends) {
        ++m_line;
        return step;
    }
    return {{"name", step.value("name")},
            {"fight", step.value("fight").toInt()},
            {"round", step.value("round")},
            {"rewrite",
             QJsonObject{{"from", m_line - 1}, {"to", m_line}, {"steps", QJsonArray{step}}}}};
}

} // namespace parma

#include "import/foundry_effects.h"

#include <QJsonArray>
#include <QSet>
#include <cmath>

namespace parma {

QJsonObject systemOf(const QJsonObject& document) {
    return document[document.contains("system") ? "system" : "data"].toObject();
}

std::optional<double> statedNumber(const QJsonValue& value) {
    const QJsonValue figure = value.isObject() ? value["value"] : value;
    bool stated = figure.isDouble();
    const double number =
        figure.isString() ? figure.toString().toDouble(&stated) : figure.toDouble();
    return stated && qIsFinite(number) ? std::optional(number) : std::nullopt;
}

QString wordIn(const QJsonValue& value) {
    return (value.isObject() ? value["value"] : value).toString();
}

bool flagIn(const QJsonValue& value) {
    const QJsonValue flag = value.isObject() ? value["value"] : value;
    return flag.toBool() || flag.toString() == "true";
}

double scoreFor(double experience, int cost) {
    return std::floor((std::sqrt(1 + 8 * std::max(0.0, std::round(experience)) / cost) - 1) / 2);
}

ActiveEffects::ActiveEffects(const QJsonObject& actor) {
    // Older versions copy an item's effects onto its owner, and they must count only once.
    QSet<QString> copiedFrom;
    for (const QJsonValue effect : actor["effects"].toArray()) {
        add(effect.toObject(), effect["name"].toString(effect["label"].toString()));
        copiedFrom << effect["origin"].toString().section("Item.", 1).section('.', 0, 0);
    }
    copiedFrom.remove({});
    for (const QJsonValue item : actor["items"].toArray())
        if (!copiedFrom.contains(item["_id"].toString()))
            for (const QJsonValue effect : item["effects"].toArray())
                if (effect["transfer"].toBool(true))
                    add(effect.toObject(), item["name"].toString());
}

void ActiveEffects::add(const QJsonObject& effect, const QString& name) {
    static const QStringList modeNames{"custom",    "multiply", "add",
                                       "downgrade", "upgrade",  "override"};
    if (effect["disabled"].toBool())
        return;
    const QJsonValue changes =
        effect.contains("changes") ? effect["changes"] : effect["system"]["changes"];
    for (const QJsonValue change : changes.toArray()) {
        const QString type = change["type"].toString();
        const bool subtracts = type == "subtract";
        const qsizetype mode = type.isEmpty()
                                   ? qRound(std::clamp(numberIn(change["mode"]), -1.0, 99.0))
                                   : modeNames.indexOf(subtracts ? "add" : type);
        if (mode < 0 || mode >= modeNames.size())
            continue;
        const QString key = change["key"].toString().section('.', 1);
        const double value = flagIn(change["value"]) ? 1 : numberIn(change["value"]);
        m_changes[key].emplace(static_cast<Mode>(mode), subtracts ? -value : value);
        m_names.emplace(key, name);
    }
}

QStringList ActiveEffects::namesChanging(const QStringList& prefixes) const {
    QStringList names;
    for (const QString& prefix : prefixes)
        for (auto each = m_names.lower_bound(prefix);
             each != m_names.end() && each->first.startsWith(prefix); ++each)
            names << each->second;
    names.removeDuplicates();
    return names;
}

double ActiveEffects::applied(const QString& key, double base) const {
    const auto found = m_changes.find(key);
    if (found == m_changes.end())
        return base;
    for (const auto& [mode, value] : found->second) {
        switch (mode) {
        case Mode::Custom: break;
        case Mode::Multiply: base *= value; break;
        case Mode::Add: base += value; break;
        case Mode::Downgrade: base = std::min(base, value); break;
        case Mode::Upgrade: base = std::max(base, value); break;
        case Mode::Override: base = value; break;
        }
    }
    return base;
}

} // namespace parma

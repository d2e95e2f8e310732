#pragma once

#include <QJsonObject>

#include <map>
#include <optional>

namespace parma {

/// A document's own figures, which older versions keep under `data`.
QJsonObject systemOf(const QJsonObject& document);
/// Foundry writes a number as a number, as text, or as an object with a `value`.
std::optional<double> statedNumber(const QJsonValue& value);
inline double numberIn(const QJsonValue& value) {
    return statedNumber(value).value_or(0);
}

/// The active effects on a Foundry actor, his own and those that his items pass on.
class ActiveEffects {
public:
    explicit ActiveEffects(const QJsonObject& actor);
    /// `base` after every change to `key`, such as "arts.forms.ig.bonus".
    double applied(const QString& key, double base = 0) const;

private:
    /// In Foundry's numbering, which is also the order in which they apply.
    enum class Mode { Custom, Multiply, Add, Downgrade, Upgrade, Override };

    void add(const QJsonObject& effect);

    std::map<QString, std::multimap<Mode, double>> m_changes;
};

} // namespace parma

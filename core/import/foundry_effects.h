#pragma once

#include <QJsonObject>

#include <QStringList>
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

/// Likewise a word, and a tick.
QString wordIn(const QJsonValue& value);
bool flagIn(const QJsonValue& value);
/// A score of n costs n(n + 1)/2 times `cost` in experience.
double scoreFor(double experience, int cost);

/// The active effects on a Foundry actor, his own and those that his items pass on.
class ActiveEffects {
public:
    explicit ActiveEffects(const QJsonObject& actor);
    /// `base` after every change to `key`, such as "arts.forms.ig.bonus".
    double applied(const QString& key, double base = 0) const;

    /// Of the effects that change a key which begins with one of these.
    QStringList namesChanging(const QStringList& prefixes) const;

private:
    /// In Foundry's numbering, which is also the order in which they apply.
    enum class Mode { Custom, Multiply, Add, Downgrade, Upgrade, Override };

    void add(const QJsonObject& effect, const QString& name);

    std::map<QString, std::multimap<Mode, double>> m_changes;

    std::multimap<QString, QString> m_names; ///< by key
};

} // namespace parma

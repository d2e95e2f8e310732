#include "import/foundry_actor.h"

#include "model/text.h"

#include <QJsonArray>

namespace parma {
namespace {

/// The oldest files name an Ability and give it no key.
QString abilityKey(const QJsonObject& item) {
    if (QString key = systemOf(item)["key"].toString(); !key.isEmpty())
        return key;
    const QString name = item["name"].toString().simplified().remove(' ');
    for (const char* key :
         {"parma", "penetration", "concentration", "finesse", "magicTheory", "leadership", "brawl",
          "singleWeapon", "greatWeapon", "bows", "thrownWeapon", "ride"})
        if (name.startsWith(key, Qt::CaseInsensitive))
            return key;
    return name;
}

} // namespace

FoundryActor::FoundryActor(const QJsonObject& actor, Imported& into)
    : document(actor), system(systemOf(actor)), effects(actor), imported(into) {
    for (const QJsonObject& item : itemsOf({"ability"})) {
        const FoundryAbility read = abilityIn(item);
        m_abilities[read.key] = read;
        m_abilities[item["_id"].toString()] = read;
    }
    m_abilities.remove({});
}

FoundryAbility FoundryActor::abilityIn(const QJsonObject& item) const {
    const QJsonObject skill = systemOf(item);
    const QString key = abilityKey(item);
    const QString path = "bonuses.skills." + key;
    const double score = trained(skill, path, flagIn(skill["accelerated"]) ? 1 : 5) +
                         effects.applied(path + ".bonus");
    return {key, std::max(score, effects.applied(path + ".upgrade")),
            skill["speciality"].toString().simplified()};
}

QList<QJsonObject> FoundryActor::itemsOf(const QStringList& types) const {
    QList<QJsonObject> items;
    for (const QJsonValue item : document["items"].toArray())
        if (types.isEmpty() || types.contains(item["type"].toString()))
            items << item.toObject();
    return items;
}

QStringList FoundryActor::virtuesCalled(const QString& opening) const {
    QStringList names;
    for (const QJsonObject& item : itemsOf({"virtue", "flaw"}))
        if (const QString name = item["name"].toString().simplified();
            name.startsWith(opening, Qt::CaseInsensitive))
            names << name;
    return names;
}

int FoundryActor::characteristic(const QString& key) const {
    const QString path = "characteristics." + key;
    return figure(
        std::max(effects.applied(path + ".value", numberIn(system["characteristics"][key])),
                 effects.applied(path + ".upgrade", -limits::number)),
        tr("A characteristic"));
}

double FoundryActor::trained(const QJsonValue& skill, const QString& path, int cost) const {
    const double experience = (numberIn(skill["xp"]) + effects.applied(path + ".xpMod")) *
                              effects.applied(path + ".xpCoeff", 1);
    return experience > 0 || document.contains("system") ? scoreFor(experience, cost)
                                                         : numberIn(skill["score"]);
}

FoundryAbility FoundryActor::ability(const QString& keyOrId) const {
    return m_abilities.value(keyOrId, {keyOrId});
}

int FoundryActor::figure(double number, const QString& what, int lowest, int highest) const {
    return imported.bounded(number, lowest, highest, 0, what);
}

QString FoundryActor::nameOf(const QJsonObject& item) const {
    return imported.shortened(item["name"].toString().simplified(), 0);
}

void FoundryActor::warn(const QString& text) const {
    const QString name = document["name"].toString().left(limits::nameLength).simplified();
    imported.warn(0, name.isEmpty() ? text : phrase(tr("%1: %2"), name, text));
}

} // namespace parma

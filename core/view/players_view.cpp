#include "view/players_view.h"

#include "model/text.h"

#include <QJsonArray>
#include <algorithm>

namespace parma {

QList<int> SeenAlly::levels() const {
    QList<int> all;
    for (const SeenShell& shell : shells)
        all << shell.level;
    return all;
}

QStringList SeenAlly::otherEffects() const {
    QStringList others = effects;
    others.removeAll(absence);
    return others;
}

QString PlayersView::absenceOf(const QString& name) const {
    if (fallen.contains(name))
        return tr("Fallen");
    if (fled.contains(name))
        return tr("Has fled");
    const auto ally = std::ranges::find(party, name, &SeenAlly::name);
    return ally == party.end() ? QString() : ally->absence;
}

QString PlayersView::conditionsText(const QString& name) const {
    return withCapital(listText(conditions.value(name)).toLower());
}

QJsonObject playersJson(const PlayersView& view) {
    QJsonObject shells, body, fatigue, confidence, wounds, resistance, effects;
    QStringList out = view.fallen;
    for (const SeenAlly& ally : view.party) {
        QJsonArray levels;
        for (const int level : ally.levels())
            levels << level;
        shells.insert(ally.name, levels);
        body.insert(ally.name, ally.body.lost);
        fatigue.insert(ally.name, ally.fatigue.lost);
        confidence.insert(ally.name, ally.confidence);
        QJsonArray grades;
        for (const Grade grade : ally.wounds)
            grades << gradeWords[static_cast<size_t>(grade)];
        wounds.insert(ally.name, grades);
        effects.insert(ally.name, QJsonArray::fromStringList(ally.effects));
        if (const auto& seen = ally.resistance)
            resistance.insert(ally.name, QJsonObject{{"figure", seen->figure()},
                                                     {"adds_form", seen->addsForm},
                                                     {"parma_down", seen->parmaDown}});
        if (ally.outOfAction)
            out << ally.name;
    }
    QJsonArray chronicle;
    for (const SeenLine& line : view.chronicle)
        chronicle << QJsonObject{{"round", line.round}, {"text", line.text}};
    QJsonObject json{{"round", view.round},
                     {"aegis", view.aegis},
                     {"sun_in", view.sunIn},
                     {"next_sun", view.nextSun == SunEvent::Sunset ? "sunset" : "sunrise"},
                     {"shells", shells},
                     {"body", body},
                     {"fatigue", fatigue},
                     {"confidence", confidence},
                     {"wounds", wounds},
                     {"effects", effects},
                     {"begun", view.begun},
                     {"out", QJsonArray::fromStringList(out)},
                     {"fled", QJsonArray::fromStringList(view.fled)},
                     {"foes", QJsonArray::fromStringList(view.foes)},
                     {"order", QJsonArray::fromStringList(view.order)},
                     {"turn", view.turn.isEmpty() ? QJsonValue::Null : QJsonValue(view.turn)},
                     {"chronicle", chronicle}};
    QJsonObject conditions;
    for (const auto& [foe, names] : view.conditions.asKeyValueRange())
        conditions.insert(foe, QJsonArray::fromStringList(names));
    if (!conditions.isEmpty())
        json.insert("foe_conditions", conditions);
    QJsonObject positions;
    for (const SeenToken& token : view.tokens)
        positions.insert(token.name, QJsonArray{token.at.x, token.at.y});
    if (!positions.isEmpty())
        json.insert("positions", positions);
    if (view.listsResistance)
        json.insert("resistance", resistance);
    return json;
}

} // namespace parma

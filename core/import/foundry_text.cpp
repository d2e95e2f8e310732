#include "import/foundry_text.h"

#include "import/entities.h"
#include "import/matching.h"
#include "model/text.h"

#include <QRegularExpression>
#include <cmath>

namespace parma {
namespace {

QString sourceSection(const QString& heading, const QString& text) {
    return text.isEmpty() ? QString() : heading + '\n' + text;
}

/// Each with its description.
QString describedItems(const FoundryActor& actor, const QStringList& types) {
    QStringList lines;
    for (const QJsonObject& item : actor.itemsOf(types)) {
        const QJsonObject system = systemOf(item);
        QString name = item["name"].toString().simplified();
        if (system.contains("init") && item["type"] != "weapon")
            name = phrase(tr("%1, Init %2"), name,
                          signedText(actor.figure(numberIn(system["init"]), tr("A power’s Init"))));
        const QString description = plainFoundryText(system["description"]);
        lines << (description.isEmpty() ? name : phrase(tr("%1: %2"), name, description));
    }
    return lines.join('\n');
}

QString listedItems(const FoundryActor& actor, const QStringList& types) {
    QStringList names;
    for (const QJsonObject& item : actor.itemsOf(types)) {
        QString name = item["name"].toString().simplified();
        if (item["type"] == "ability") {
            const FoundryAbility ability =
                actor.ability(item["_id"].toString(systemOf(item)["key"].toString()));
            name += ' ' + QString::number(ability.score);
            if (!ability.speciality.isEmpty())
                name += " (" + ability.speciality + ')';
        } else if (item["type"] == "personalityTrait") {
            const double experience = numberIn(systemOf(item).value("xp"));
            name += ' ' + signedText(actor.figure(
                              std::copysign(scoreFor(std::abs(experience), 5), experience),
                              tr("A Personality Trait")));
        }
        names << name;
    }
    return names.join(", ");
}

} // namespace

QString plainFoundryText(const QJsonValue& html) {
    static const QRegularExpression breaks = caseless(R"(</?(p|div|br|li|tr|h\d)\b[^<>]*+>)");
    static const QRegularExpression cells("</t[dh]>");
    static const QRegularExpression tags(R"(<[/!a-zA-Z][^<>]*+>)");
    static const QRegularExpression links(R"(@\w++\[[^\[\]]*+\]\{([^{}]*+)\})");
    QString text = wordIn(html);
    text.replace(breaks, "\n").replace(cells, " ").remove(tags).replace(links, "\\1");
    QStringList lines = withEntitiesRead(text).split('\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    return excerpt(lines.join('\n'), 0, limits::sourceLength);
}

QString foundrySource(const FoundryActor& actor) {
    QStringList parts{
        plainFoundryText(actor.system["biography"]),
        sourceSection(tr("Secrets"), plainFoundryText(actor.system["secrets"])),
        sourceSection(tr("Powers"),
                      describedItems(actor, {"power", "might", "supernaturalEffect"})),
        sourceSection(tr("Abilities"), listedItems(actor, {"ability"})),
        sourceSection(tr("Equipment"),
                      listedItems(actor, {"weapon", "armor", "item", "magicItem", "vis"})),
        sourceSection(tr("Personality"), listedItems(actor, {"personalityTrait"})),
        sourceSection(tr("Virtues and Flaws"),
                      describedItems(actor, {"virtue", "flaw", "quality", "inferiority"}))};
    parts.removeAll(QString());
    const QString text = parts.join("\n\n");
    if (text.size() > limits::sourceLength)
        actor.warn(
            phrase(tr("The text is cut to the limit of %1 characters."), limits::sourceLength));
    return excerpt(text, 0, limits::sourceLength);
}

} // namespace parma

#include "import/foundry.h"

#include "import/foundry_effects.h"
#include "library/built_in.h"
#include "model/limits.h"
#include "model/text.h"

#include <cmath>

namespace parma {
namespace {

using Magnitudes = QHash<QString, int>;

/// What each range, duration and target adds to a spell's base level.
const QList<std::pair<QString, Magnitudes>>& spellParameters() {
    static const QList<std::pair<QString, Magnitudes>> parameters{{"range",
                                                                   {{"personal", 0},
                                                                    {"touch", 1},
                                                                    {"eye", 1},
                                                                    {"prop", 1},
                                                                    {"voice", 2},
                                                                    {"road", 2},
                                                                    {"presence", 2},
                                                                    {"cross", 2},
                                                                    {"sight", 3},
                                                                    {"ww", 3},
                                                                    {"line", 3},
                                                                    {"veil", 3},
                                                                    {"arc", 4},
                                                                    {"symbol", 4},
                                                                    {"communion", 4},
                                                                    {"network", 4},
                                                                    {"ground", 4},
                                                                    {"unlimited", 6}}},
                                                                  {"duration",
                                                                   {{"moment", 0},
                                                                    {"event", 0},
                                                                    {"conc", 1},
                                                                    {"diam", 1},
                                                                    {"sun", 2},
                                                                    {"ring", 2},
                                                                    {"hours", 2},
                                                                    {"moon", 3},
                                                                    {"days", 3},
                                                                    {"rune", 3},
                                                                    {"arcr", 3},
                                                                    {"year", 4},
                                                                    {"sign", 4},
                                                                    {"19year", 5}}},
                                                                  {"target",
                                                                   {{"ind", 0},
                                                                    {"circle", 0},
                                                                    {"taste", 0},
                                                                    {"flavor", 0},
                                                                    {"part", 1},
                                                                    {"touch", 1},
                                                                    {"texture", 1},
                                                                    {"group", 2},
                                                                    {"room", 2},
                                                                    {"smell", 2},
                                                                    {"scent", 2},
                                                                    {"struct", 3},
                                                                    {"hearing", 3},
                                                                    {"sound", 3},
                                                                    {"bloodline", 3},
                                                                    {"bound", 4},
                                                                    {"sight", 4},
                                                                    {"spectacle", 4},
                                                                    {"symbol", 4}}}};
    return parameters;
}

QString wordIn(const QJsonValue& value) {
    return (value.isObject() ? value["value"] : value).toString();
}

/// Up to level 5 a magnitude is one level, and from there on it is five.
double withMagnitudes(double level, double magnitudes) {
    const double steps = (level <= 5 ? level : 4 + level / 5) + magnitudes;
    return std::round(steps <= 5 ? steps : 5 * (steps - 4));
}

/// A score of n costs n(n + 1)/2 times `cost` in experience.
double scoreFor(double experience, int cost) {
    return std::floor((std::sqrt(1 + 8 * std::max(0.0, std::round(experience)) / cost) - 1) / 2);
}

int levelOfSpell(const QJsonObject& system, const QString& name, Imported& imported) {
    constexpr int lowestRitual = 20;
    double magnitudes = numberIn(system["complexity"]) + numberIn(system["targetSize"]) +
                        numberIn(system["enhancingRequisite"]);
    bool derivable = system.contains("baseLevel");
    bool ritual = system["ritual"].toBool();
    for (const auto& [key, table] : spellParameters()) {
        const QString word = wordIn(system[key]);
        derivable = derivable && table.contains(word);
        magnitudes += table.value(word);
        ritual = ritual || word == "bound" || (key == "duration" && table.value(word) > 3);
    }
    double level = std::max<double>(withMagnitudes(numberIn(system["baseLevel"]), magnitudes),
                                    ritual ? lowestRitual : 1);
    if (system["general"].toBool())
        level += numberIn(system["levelOffset"]);
    if (!derivable)
        level = std::max(level, numberIn(system["level"]));

    const int result =
        imported.bounded(level, 0, limits::number, 0, phrase(tr("The level of %1"), quoted(name)));
    const Spell* known = builtInSpell(name);
    if (!derivable)
        imported.warn(0, phrase(tr("The level of %1 cannot be worked out from its range, duration "
                                   "and target. Check that it is %2."),
                                quoted(name), result));
    else if (known && known->level == 0)
        imported.warn(0, phrase(tr("%1 is a General spell, and the file gives level %2. Check that "
                                   "this is the level known."),
                                quoted(name), result));
    else if (known && known->level != result)
        imported.warn(0, phrase(tr("%1 works out at level %2, where the built-in list has %3."),
                                quoted(name), result, known->level));
    return result;
}

void readSpellItem(const QJsonObject& item, QList<Spell>& list, Imported& imported) {
    const QJsonObject system = systemOf(item);
    const QString name = imported.shortened(item["name"].toString().simplified(), 0);
    const auto arts = parseArts(wordIn(system["technique"]) + ' ' + wordIn(system["form"]));
    if (!arts || !arts->technique) {
        imported.warn(0,
                      phrase(tr("%1 has no Technique and Form, and is left out."), quoted(name)));
        return;
    }
    Spell spell{.name = name, .arts = *arts, .level = levelOfSpell(system, name, imported)};
    for (const Art art : allArts)
        if (system[isTechnique(art) ? "technique-req" : "form-req"][abbreviation(art).toLower()]
                .toBool())
            spell.requisites << art;
    if (&list == &imported.spells)
        takeBuiltInFigures(spell); // a character's are filled in with him
    imported.addSpell(list, spell);
}

class ActorReader {
    Q_DECLARE_TR_FUNCTIONS(parma::ActorReader)

public:
    ActorReader(const QJsonObject& actor, Imported& imported)
        : m_actor(actor), m_system(systemOf(actor)), m_effects(actor), m_imported(imported) {}

    Sheet read();

private:
    int figure(double number, const QString& what, int lowest = -limits::number,
               int highest = limits::number) {
        return m_imported.bounded(number, lowest, highest, 0, what);
    }
    void expectNumber(const QJsonValue& value, const QString& what);
    int characteristic(const QString& key);
    double trained(const QJsonValue& skill, const QString& path, int cost) const;
    void readArts();
    void readAbility(const QJsonObject& item);
    void readPower(const QJsonObject& item);

    QJsonObject m_actor;
    const QJsonObject m_system;
    ActiveEffects m_effects;
    Imported& m_imported;
    Sheet m_sheet;
};

void ActorReader::expectNumber(const QJsonValue& value, const QString& what) {
    if (!statedNumber(value))
        m_imported.warn(0, phrase(tr("%1 has no number, and is taken as 0."), what));
}

int ActorReader::characteristic(const QString& key) {
    return figure(m_effects.applied("characteristics." + key + ".value",
                                    numberIn(m_system["characteristics"][key])),
                  tr("A characteristic"));
}

/// From experience, since the stored score is often stale. The oldest files have only the score.
double ActorReader::trained(const QJsonValue& skill, const QString& path, int cost) const {
    const double experience = (numberIn(skill["xp"]) + m_effects.applied(path + ".xpMod")) *
                              m_effects.applied(path + ".xpCoeff", 1);
    const double score = experience > 0 || m_actor.contains("system") ? scoreFor(experience, cost)
                                                                      : numberIn(skill["score"]);
    return std::max(score, m_effects.applied(path + ".upgrade")) +
           m_effects.applied(path + ".bonus");
}

void ActorReader::readArts() {
    for (const Art art : allArts) {
        const QString group = isTechnique(art) ? "techniques" : "forms";
        const QString key = abbreviation(art).toLower();
        m_sheet.arts[art] = figure(
            trained(m_system["arts"][group][key], "arts." + group + '.' + key, 1), fullName(art));
    }
}

void ActorReader::readAbility(const QJsonObject& item) {
    static const QList<std::tuple<QString, QString, int Sheet::*>> abilities{
        {"parma", "Parma", &Sheet::parma},
        {"penetration", "Penetration", &Sheet::penetration},
        {"concentration", "Concentration", &Sheet::concentration},
        {"finesse", "Finesse", &Sheet::finesse},
        {"magicTheory", "Magic Theory", &Sheet::magicTheory}};
    const QJsonObject system = systemOf(item);
    const QString ownKey = system["key"].toString();
    for (const auto& [key, name, member] : abilities)
        if (ownKey.isEmpty()
                ? item["name"].toString().trimmed().startsWith(name, Qt::CaseInsensitive)
                : ownKey == key)
            m_sheet.*member = figure(
                trained(system, "bonuses.skills." + key, system["accelerated"].toBool() ? 1 : 5),
                name, 0, member == &Sheet::parma ? limits::parma : limits::number);
}

void ActorReader::readPower(const QJsonObject& item) {
    const QJsonObject system = systemOf(item);
    const QString name = m_imported.shortened(item["name"].toString().simplified(), 0);
    const QString word = wordIn(system["form"]);
    const auto arts = parseArts(word == "inherit" ? wordIn(m_system["might"]["form"]) : word);
    if (!arts)
        m_imported.warn(0, phrase(tr("%1 has no Form, and is taken as Vim."), quoted(name)));
    m_imported.addSpell(m_sheet.powers,
                        {.name = name,
                         .arts = arts.value_or(Arts{}),
                         .cost = figure(numberIn(system["cost"]), tr("A power’s cost"), 0)});
}

Sheet ActorReader::read() {
    m_sheet.name = m_imported.shortened(m_actor["name"].toString().simplified(), 0);
    if (m_sheet.name.isEmpty()) {
        m_sheet.name = tr("Unnamed");
        m_imported.warn(0, tr("The character has no name."));
    }
    const QString type = wordIn(m_system["charType"]);
    if (type.startsWith("magus")) {
        m_sheet.kind = Kind::Magus;
        readArts();
    } else if (type == "entity" || type.isEmpty()) {
        m_sheet.might =
            figure(m_effects.applied("might.value", numberIn(m_system["might"])), tr("Might"), 0);
        m_sheet.kind = m_sheet.might > 0 || type == "entity" ? Kind::Creature : Kind::Mundane;
    }
    const bool cunning = m_actor["type"] == "beast" && characteristic("int") == 0;
    m_sheet.intelligence = characteristic(cunning ? "cun" : "int");
    if (cunning)
        m_imported.warn(0, tr("Cunning stands in for Intelligence."));
    expectNumber(m_system["characteristics"][cunning ? "cun" : "int"], tr("Intelligence"));
    expectNumber(m_system["characteristics"]["sta"], tr("Stamina"));
    if (type == "entity")
        expectNumber(m_system["might"], tr("Might"));
    m_sheet.stamina = characteristic("sta");
    m_sheet.initiative = characteristic("qik");
    m_sheet.confidence = figure(numberIn(m_system["con"]["points"]), tr("Confidence"), 0);

    double soak = m_sheet.stamina + m_effects.applied("bonuses.traits.soak");
    for (const QJsonValue value : std::as_const(m_actor)["items"].toArray()) {
        const QJsonObject item = value.toObject();
        const QJsonObject system = systemOf(item);
        if (item["type"] == "ability")
            readAbility(item);
        else if (item["type"] == "spell")
            readSpellItem(item, m_sheet.spells, m_imported);
        else if (item["type"] == "power")
            readPower(item);
        else if (item["type"] == "armor" &&
                 (system["equipped"].toBool() || system["equiped"].toBool()))
            soak += numberIn(system["prot"]);
    }
    m_sheet.soak = figure(soak, tr("Soak"));
    if (m_sheet.kind == Kind::Magus && m_sheet.parma == 0)
        m_imported.warn(
            0, phrase(tr("%1 has no Parma Magica score, and so no shells."), m_sheet.name));
    return m_sheet;
}

} // namespace

void readFoundry(const QJsonArray& documents, Imported& imported) {
    for (const QJsonValue value : documents) {
        const QJsonObject document = value.toObject();
        if (document["type"] == "spell") {
            readSpellItem(document, imported.spells, imported);
        } else if (systemOf(document).contains("characteristics")) {
            imported.addCharacter(ActorReader(document, imported).read());
            imported.edition = Edition::Fifth;
        } else {
            imported.warn(0, phrase(tr("%1 is neither an arm5e character nor a spell."),
                                    quoted(document["name"].toString())));
        }
    }
}

} // namespace parma

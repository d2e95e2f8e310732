#include "scenario/built_in.h"

#include "scenario/model_json.h"
#include "scenario/text_file.h"

namespace parma {
namespace {

template <class Item>
QList<Item> resourceList(const QString& name, const char* key) {
    JsonContext context;
    QList<Item> list;
    fromJson(Node{resourceObject(name).value(QLatin1String(key)), context}, list);
    return list;
}

} // namespace

QJsonObject resourceObject(const QString& name) {
    return parseJson(readTextFile(":/resources/" + name)).object();
}

QString looseName(const QString& name) {
    QString key = name.toLower().trimmed();
    if (key.startsWith("the "))
        key.remove(0, 4);
    key.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    if (key.endsWith('s'))
        key.chop(1);
    return key;
}

const QList<Spell>& builtInSpells() {
    static const QList<Spell> spells = resourceList<Spell>("house-library.json", "spells") +
                                       resourceList<Spell>("spell-figures.json", "spells");
    return spells;
}

const Spell* builtInSpell(const QString& name) {
    static const auto byName = [] {
        QHash<QString, const Spell*> spells;
        for (const Spell& spell : builtInSpells())
            spells.insert(looseName(spell.name), &spell);
        return spells;
    }();
    return byName.value(looseName(name));
}

const QList<Character>& characterTemplates() {
    static const auto characters = resourceList<Character>("house-library.json", "roster");
    return characters;
}

const QList<Character>& bestiary() {
    static const QList<Character> characters = [] {
        QList<Character> roster = resourceList<Character>("bestiary.json", "roster");
        for (Character& each : roster)
            each.sheet.puissantIncluded =
                !each.sheet.virtues.filter("Puissant", Qt::CaseInsensitive).isEmpty();
        return roster;
    }();
    return characters;
}

QList<BestiaryPower> bestiaryPowers(const QString& name) {
    static const auto byName = [] {
        QHash<QString, QList<BestiaryPower>> powers;
        for (const Character& character : bestiary())
            for (const Spell& power : character.sheet.powers)
                powers[looseName(power.name)] << BestiaryPower{&character.sheet, &power};
        return powers;
    }();
    return byName.value(looseName(name));
}

QString spellFiguresNotice() {
    return resourceObject("spell-figures.json").value("notice").toString();
}

} // namespace parma

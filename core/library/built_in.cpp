#include "library/built_in.h"

#include "scenario/model_json.h"
#include "scenario/text_file.h"

namespace parma {
namespace {

QJsonObject resourceObject(const QString& name) {
    return parseJson(readTextFile(":/resources/" + name)).object();
}

Library libraryIn(const QString& name) {
    QJsonObject object = resourceObject(name);
    object.remove("notice");
    JsonContext context;
    Library library;
    fromJson(Node{object, context}, library);
    return library;
}

const Library& houseLibrary() {
    static const Library library = libraryIn("house-library.json");
    return library;
}

QString looseName(const QString& name) {
    QString key = name.toLower().trimmed();
    if (key.startsWith("the "))
        key.remove(0, 4);
    key.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return key;
}

} // namespace

const QList<Spell>& builtInSpells() {
    static const QList<Spell> spells =
        houseLibrary().spells + libraryIn("spell-figures.json").spells;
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
    return houseLibrary().roster;
}

const QList<Character>& bestiary() {
    static const QList<Character> characters = libraryIn("bestiary.json").roster;
    return characters;
}

QString spellFiguresNotice() {
    return resourceObject("spell-figures.json").value("notice").toString();
}

} // namespace parma

#include "scenario/by_name.h"

#include "model/text.h"
#include "play/roster.h"
#include "scenario/built_in.h"
#include "scenario/model_json.h"

namespace parma {
namespace {

QString nameIn(const Node& node) {
    QString name;
    Node text = node;
    text.range = {1, limits::nameLength};
    fromJson(text, name);
    return name;
}

/// One spell may be known at several levels.
const Spell* spellAmong(const QList<Spell>& spells, const QString& name, int level) {
    const QString wanted = looseName(name);
    const Spell* found = nullptr;
    for (const Spell& spell : spells)
        if ((wanted.isEmpty() ? spell.name == name : looseName(spell.name) == wanted) &&
            (!found || (spell.level == level && found->level != level)))
            found = &spell;
    return found;
}

Spell spellNamed(const Node& node, const QList<Spell>& own, int level) {
    const QString name = nameIn(node);
    const Spell* found = spellAmong(own, name, level);
    found = found ? found : spellAmong(node.context.library.spells, name, level);
    found = found ? found : builtInSpell(name);
    if (!found)
        node.fail(phrase(tr("unknown spell %1: it is not on the sheet, in the library or built in"),
                         excerpt(node.value)));
    return *found;
}

/// "Adranus" finds "Adranus (volcano spirit)", if nobody has just that name.
Character characterNamed(const Node& node) {
    const QString name = nameIn(node).trimmed();
    const QList<Character> all = node.context.library.roster + bestiary() + characterTemplates();
    for (const int lastSection : {-1, 0})
        for (const Character& each : all)
            if (each.sheet.name.section(" (", 0, lastSection).compare(name, Qt::CaseInsensitive) ==
                0)
                return each;
    node.fail(phrase(tr("unknown name %1: it is not in the roster or the bestiary"),
                     excerpt(node.value)));
}

QJsonObject keysOver(const auto& original, const QJsonObject& keys) {
    JsonContext context;
    QJsonObject merged = toJson(original, context).toObject();
    for (auto each = keys.begin(); each != keys.end(); ++each)
        merged.insert(each.key(), each.value());
    merged.remove("from");
    return merged;
}

bool copiesAnother(const Node& node) {
    return !node.context.stored && !node.value["from"].isUndefined();
}

void readKeys(Node node, const QJsonObject& keys, auto& value) {
    node.value = keys;
    Record record(node);
    describe(record, value);
    record.finish();
}

void readSpell(const Node& node, const QList<Spell>& own, Spell& spell) {
    if (node.value.isString() && !node.context.stored) {
        spell = spellNamed(node, own, 0);
        return;
    }
    QJsonObject keys = node.object();
    if (copiesAnother(node))
        keys = keysOver(
            spellNamed(node.child("from", keys.value("from")), own, keys.value("level").toInt()),
            keys);
    readKeys(node, keys, spell);
}

} // namespace

QJsonObject characterKeys(const Node& node) {
    const QJsonObject keys = node.object();
    if (!copiesAnother(node))
        return node.object();
    Character original = characterNamed(node.child("from", keys["from"]));
    // The shells of one Parma may be illegal for another.
    original.layout = keys.contains("parma") || keys.contains("kind")
                          ? QList<int>()
                          : characterOf(combatantFrom(original, CombatantId::None)).layout;
    return keysOver(original, keys);
}

void fromJson(const Node& node, Spell& value) {
    readSpell(node, {}, value);
}

void fromJson(const Node& node, Combatant& value) {
    readKeys(node, characterKeys(node), value);
}

void fromJson(const Node& node, Character& value) {
    readKeys(node, characterKeys(node), value);
}

void describeSpellOf(Record& record, SpellAction& action) {
    const QJsonValue given = record.object().value("spell");
    if (!record.reading() || record.context().stored ||
        (!given.isString() && given["from"].isUndefined())) {
        record.required("spell", action.spell);
        return;
    }
    const Sheet sheet = record.context().sheets.value(action.by);
    const QList<Spell> own =
        action.delivery == Delivery::Power  ? sheet.powers + sheet.spells + sheet.items
        : action.delivery == Delivery::Item ? sheet.items + sheet.spells + sheet.powers
                                            : sheet.spells + sheet.powers + sheet.items;
    const Node node = record.node().child("spell", given);
    if (given.isObject()) {
        QJsonObject keys;
        record.required("spell", keys);
        readSpell(node, own, action.spell);
        return;
    }
    QString name;
    std::optional<int> level;
    record.required("spell", name, anyName);
    record.field("level", level, fromZero);
    action.spell = spellNamed(node, own, level.value_or(0));
    action.spell.level = level.value_or(action.spell.level);
}

} // namespace parma

#include "import/import.h"

#include "import/foundry.h"
#include "import/spell_csv.h"
#include "import/stat_block.h"
#include "model/text.h"
#include "play/roster.h"
#include "scenario/model_json.h"
#include "scenario/scenario.h"
#include "scenario/text_file.h"

#include <QRegularExpression>

namespace parma {
namespace {

/// A scenario, an exported character, or what `parma-cli import --json` printed.
void readOwnJson(const QString& text, QJsonObject object, Imported& imported) {
    refuseRepeatedKeys(text); // Foundry itself reads the last of them, so its files are let be
    if (!object.contains("combatants") && object.contains("name"))
        object = QJsonObject{{"combatants", QJsonArray{object}}};
    if (!object.contains("combatants"))
        object.insert("combatants", QJsonArray());
    JsonContext context;
    const Node root{object, context};
    QList<Spell> spells;
    if (object.contains("spells"))
        fromJson(root.child("spells", object.take("spells")), spells);
    object.remove("warnings");

    const QJsonObject guesses = object.take("guesses").toObject();
    if (!object.take("steps").toArray().isEmpty())
        imported.warn(0, tr("The scenario’s steps are left out. Open the file to play them."));

    // A character keeps wounds by Size, whatever the saga that he joins will make of them.
    QJsonObject settings = object.value("rules").toObject();
    settings.insert("wounds", "by_size");
    object.insert("rules", settings);

    const Saga saga = parseScenario(QJsonDocument(object).toJson(QJsonDocument::Compact)).opening;
    for (const Combatant& combatant : saga.fight().combatants) {
        Character character = characterOf(combatant);
        character.wounds = combatant.status.wounds;
        character.fatigue = combatant.status.fatigue;
        character.warping = combatant.status.warping;
        imported.characters << character;
        imported.origins << Origin{.guesses = guesses[combatant.name()].toVariant().toStringList()};
    }

    for (const Spell& spell : spells + saga.library.spells)
        imported.addSpell(imported.spells, spell);
}

void readJson(const QString& text, Imported& imported) {
    const QJsonDocument document = parseJson(text);
    const QJsonObject object = document.object();
    if (document.isArray())
        readFoundry(document.array(), imported);
    else if (object.contains("system") || object.contains("data"))
        readFoundry({object}, imported);
    else if (object.contains("combatants") || object.contains("spells") || object.contains("kind"))
        readOwnJson(text, object, imported);
    else
        throw InputError{{},
                         tr("this JSON is neither a Foundry arm5e export nor a Parma scenario")};
}

} // namespace

Imported importText(const QString& text, const QList<Column>& columns) {
    static const QRegularExpression json(R"(\A[\s\x{feff}]*(//.*\s+)?(\{|\[\s*[{\]]))");
    if (text.size() > limits::fileBytes)
        throw InputError{
            {}, phrase(tr("it is larger than the limit of %1 MB"), limits::fileBytes >> 20)};
    if (QStringView(text).trimmed().isEmpty())
        throw InputError{{}, tr("it is empty")};
    // A wiki or a chat puts a fence around what is pasted from it.
    static const QRegularExpression wrapping(R"(\A\x{feff}|^```\w*(?=\r?$))",
                                             QRegularExpression::MultilineOption);
    const QString content = QString(text).remove(wrapping);

    if (content.startsWith("{\\rtf"))
        throw InputError{
            {},
            tr("this is Rich Text. Save it as plain text in UTF-8, or copy the text and paste it")};
    Imported imported;
    if (json.match(content).hasMatch())
        readJson(content, imported);
    else if (!readSpellCsv(content, columns, imported))
        readStatBlocks(content, imported);
    std::ranges::stable_sort(imported.warnings, {}, [](const Warning& each) {
        return std::pair(each.line == 0, each.line);
    });

    if (imported.characters.isEmpty() && imported.spells.isEmpty() && !imported.table)
        throw InputError{{},
                         imported.warnings.isEmpty()
                             ? tr("no character or spell was found. A stat block needs its "
                                  "“Characteristics:” line, and a list of spells needs their Arts")
                             : summary(imported.warnings.first())};
    return imported;
}

QString editionWarning(const Imported& imported, const Settings& settings) {
    if (imported.edition.value_or(settings.edition) == settings.edition)
        return {};
    return settings.edition == Edition::Fourth
               ? tr("This seems to be of the fifth edition, and the saga casts by the fourth.")
               : tr("This seems to be of the fourth edition, and the saga casts by the fifth.");
}

} // namespace parma

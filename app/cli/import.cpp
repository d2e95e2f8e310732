#include "verb.h"

#include "import/import.h"
#include "model/fields.h"
#include "model/text.h"
#include "narrate/wording.h"
#include "scenario/input_error.h"
#include "scenario/model_json.h"
#include "scenario/text_file.h"

namespace parma::cli {
namespace {

QJsonObject importedJson(const Imported& imported) {
    JsonContext context;
    QJsonArray combatants;
    for (const Character& character : imported.characters) {
        // A 0 that was read is written, so that it cannot be mistaken for a figure that was missed.
        QJsonObject combatant = toJson(character, context).toObject();
        for (const Score& score : sheetScores())
            if (QStringList{"int", "per", "pre", "str", "sta", "dex", "qik", "size", "soak",
                            "leadership", "encumbrance"}
                    .contains(QLatin1String(score.key)))
                combatant.insert(score.key, character.sheet.*score.member);

        QJsonObject arts;
        for (const Art art : allArts)
            arts.insert(abbreviation(art), character.sheet.arts[art]);
        if (character.sheet.kind == Kind::Magus)
            combatant.insert("arts", arts);
        combatants << combatant;
    }
    QJsonObject guesses;
    for (qsizetype index = 0; index < imported.characters.size(); ++index)
        guesses.insert(imported.characters[index].sheet.name,
                       QJsonArray::fromStringList(imported.origins[index].guesses));

    QJsonArray warnings;
    for (const Warning& warning : imported.warnings)
        warnings << summary(warning);
    return {{"combatants", combatants},
            {"spells", toJson(imported.spells, context)},
            {"guesses", guesses},
            {"warnings", warnings}};
}

QStringList textUnder(const QString& heading, const QString& text) {
    return text.isEmpty()
               ? QStringList()
               : QStringList{heading} + QString("  " + text).replace('\n', "\n  ").split('\n');
}

void printCharacter(const Character& character, const Origin& origin) {
    const Sheet& sheet = character.sheet;
    QStringList lines = characterLines(character);
    for (const QString& guess : origin.guesses)
        lines << phrase(tr("Assumed: %1"), guess);
    for (const Spell& spell : sheet.spells + sheet.powers + sheet.items)
        lines << textUnder(label(spell) + ':', spell.description);
    lines << textUnder(tr("Notes:"), sheet.notes) << textUnder(tr("Source:"), sheet.source);
    print(sheet.name + "\n  " + lines.join("\n  "));
}

void printImported(const Imported& imported) {
    for (qsizetype index = 0; index < imported.characters.size(); ++index)
        printCharacter(imported.characters[index], imported.origins[index]);

    for (const Spell& spell : imported.spells)
        print(spellLine(spell));
    for (const Warning& warning : imported.warnings)
        print(phrase(tr("Warning: %1"), summary(warning)));
}

Exit importFile(const QString& file, const QCommandLineParser& arguments) {
    const Imported imported = importText(readTextFile(file));
    if (imported.table && !imported.table->ambiguity.isEmpty())
        throw InputError{
            {},
            phrase(tr("the columns are ambiguous: %1. Add a header row such as “name,arts,level”"),
                   imported.table->ambiguity)};
    if (imported.characters.isEmpty() && imported.spells.isEmpty())
        throw InputError{{},
                         imported.warnings.isEmpty() ? tr("it lists no spell")
                                                     : summary(imported.warnings.first())};
    if (arguments.isSet("json"))
        print(importedJson(imported));
    else
        printImported(imported);
    return Exit::Done;
}

} // namespace

Verb importVerb() {
    return {"import",
            tr("Read a stat block, a Foundry export or a list of spells."),
            {jsonOption()},
            importFile};
}

} // namespace parma::cli

#pragma once

#include "import/import.h"
#include "model/limits.h"
#include "model/text.h"
#include "narrate/wording.h"
#include "scenario/text_file.h"
#include "support/suite.h"

namespace parma::test {

inline QString importSample(const QString& name) {
    return readTextFile(dataPath("data/import/" + name));
}

/// All that was read, a line for each thing.
inline QStringList readingOf(const Imported& imported) {
    QStringList lines;
    for (const Character& character : imported.characters)
        lines << character.sheet.name << characterLines(character);
    for (const Spell& spell : imported.spells)
        lines << spellLine(spell);
    return lines.replaceInStrings(QString(QChar::Nbsp), " ");
}

} // namespace parma::test

#pragma once

#include "import/imported.h"

/// Spell lists from and for spreadsheets.
namespace parma {

/// False, with nothing read, if the text is not a table of spells. `assigned`, unless empty,
/// says what each column holds.
bool readSpellCsv(const QString& text, const QList<Column>& assigned, Imported& imported);

/// No cell of it can be run as a formula, and it imports back unchanged.
QByteArray spellCsv(const QList<Spell>& spells);

} // namespace parma

#pragma once

#include "import/imported.h"
#include "play/command.h"

namespace parma {

/// Reads a stat block, a list of spells, Foundry's JSON or the product's own, whichever it is.
/// `columns` overrides what a CSV list's columns seem to be. Throws an InputError if the text
/// holds nothing that can be read.
Imported importText(const QString& text, const QList<Column>& columns = {});

/// The one step that brings it all into the saga: characters join the fight and the roster, and
/// spells go to the library. With `update`, one whose name is on the board is brought up to date.
Import importCommand(const Saga& saga, const Imported& imported, bool update);

/// Empty unless the characters seem to be of another edition than the saga.
QString editionWarning(const Imported& imported, const Settings& settings);

} // namespace parma

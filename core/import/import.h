#pragma once

#include "import/imported.h"

namespace parma {

/// Reads a stat block, a list of spells, Foundry's JSON or the product's own, whichever it is.
/// `columns` overrides what a CSV list's columns seem to be. Throws an InputError if the text
/// holds nothing that can be read.
Imported importText(const QString& text, const QList<Column>& columns = {});

/// Empty unless the characters seem to be of another edition than the saga.
QString editionWarning(const Imported& imported, const Settings& settings);

} // namespace parma

#pragma once

#include "model/spell.h"

/// A spell's Arts and level as books write them: "CrIg 20", "CrHe(An, Im) 10", "InCoMe15".
namespace parma {

/// A pattern for the Arts with their requisites. It captures nothing.
QString artsPattern();

/// The Arts and requisites of text that artsPattern() matches.
std::optional<Spell> parseArtsNotation(const QString& text);
/// The same for a whole cell, which may end in a level.
std::optional<Spell> parseArtsCell(const QString& text);
/// "An, Im", "AnIm" or "(Animal)".
std::optional<QList<Art>> parseRequisites(const QString& text);
/// A Form that it names in full.
std::optional<Art> formNamedIn(const QString& text);
/// "Gen" or "General".
bool isGeneralWord(const QString& text);

} // namespace parma

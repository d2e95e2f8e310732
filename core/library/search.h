#pragma once

#include "model/spell.h"

namespace parma {

/// Whether every word of the query is part of its name, one of its Arts, or its level.
bool matchesQuery(const Spell& spell, const QString& query);

/// Among the saga's own spells and then the built-in ones. Names with a word that begins as the
/// query does come first.
QList<Spell> searchSpells(const QString& query, const QList<Spell>& ownSpells, int most);

} // namespace parma

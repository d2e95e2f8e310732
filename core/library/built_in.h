#pragma once

#include "model/saga.h"

/// The spells and templates that come with the product.
namespace parma {

/// Those of the house rules, then those of the core book. A General spell has level 0.
const QList<Spell>& builtInSpells();
/// Null if there is none. Letter case, punctuation and a leading "The" do not matter.
const Spell* builtInSpell(const QString& name);
const QList<Character>& characterTemplates();
/// The figures of the core book's grogs, companions, magi, beasts and creatures.
const QList<Character>& bestiary();

/// The notice that goes with the core book's figures.
QString spellFiguresNotice();

} // namespace parma

#pragma once

#include "model/saga.h"

#include <QJsonObject>

/// The spells and templates that come with the product. Each list is read when first needed.
namespace parma {

/// A file of `resources`.
QJsonObject resourceObject(const QString& name);
/// Those of the house rules, then those of the core book. A General spell has level 0.
const QList<Spell>& builtInSpells();
/// A name less its letter case, punctuation, a leading "The" and a final "s".
QString looseName(const QString& name);
/// By its loose name. Null if there is none.
const Spell* builtInSpell(const QString& name);
const QList<Character>& characterTemplates();
/// The figures of the core book's grogs, companions, magi, beasts and creatures.
const QList<Character>& bestiary();

struct BestiaryPower {
    const Sheet* creature = nullptr;
    const Spell* power = nullptr;
};
/// All those of that loose name.
QList<BestiaryPower> bestiaryPowers(const QString& name);

/// The notice that goes with the core book's figures.
QString spellFiguresNotice();

} // namespace parma

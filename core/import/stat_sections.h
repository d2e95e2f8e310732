#pragma once

#include "import/stat_lines.h"

/// A text cut at its labels.
namespace parma {

enum class Label {
    None, ///< what stands before the first label, or under a heading
    Name,
    Characteristics,
    Might,
    Combat,
    Soak,
    Fatigue,
    Body,
    Abilities,
    Arts,
    Spells,
    Powers,
    Size,
    Confidence,
    Warping,
    Encumbrance,
    Resistance,
    Initiative,
    Realm,
    House,
    Virtues,
    WoundPenalties,
    Wounds,
    PresentFatigue,
    Equipment,
    Items,
    Familiar,
    Reference,     ///< spells and weapons that are described, and listed elsewhere if he has them
    FourthEdition, ///< of no use but to tell the edition
    FifthEdition,
    Appearance, ///< with which a book ends a block
    Prose,
    Other,
};

struct Section {
    Label label = Label::None;
    QString head;          ///< the label as written; empty if it is known by its shape alone
    QList<TextLine> lines; ///< never empty; the first is what follows the label on its line

    int line() const { return lines.first().number; }
    bool isUnlabelled() const { return head.isEmpty(); }
    /// The lines joined by line feeds.
    QString text() const;
    /// The first that says something, with those that wrap from it, as one line.
    QString paragraph() const;
};

/// The label that a line begins with, if any.
Label labelOpening(const QString& text);
QList<Section> sectionsOf(const QList<TextLine>& lines);
/// Whether the text has a character's Characteristics or Abilities.
bool holdsStatBlock(const QString& text);

} // namespace parma

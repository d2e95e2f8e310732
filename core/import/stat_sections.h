#pragma once

#include <QStringList>

/// A pasted stat block, cleaned of its formatting and cut at its labels.
namespace parma {

struct TextLine {
    int number = 0;
    QString text;
    bool heading = false;
    bool apart = false; ///< a blank line or a bullet comes before it, so it continues nothing
};

enum class Label {
    None, ///< what stands before the first label, or under a heading
    Name,
    Characteristics,
    Might,
    Confidence,
    Combat,
    Soak,
    Fatigue,
    Body,
    Abilities,
    Arts,
    Spells,
    Powers,
    FourthEdition, ///< of no use but to tell the edition
    FifthEdition,
    Other,
};

struct Section {
    Label label = Label::None;
    QList<TextLine> lines; ///< never empty; the first is what follows the label on its line

    int line() const { return lines.first().number; }
    /// The lines joined by line feeds.
    QString text() const;
};

QList<Section> sectionsOf(const QString& text);
/// Whether the text has the labels of a character.
bool holdsStatBlock(const QString& text);

} // namespace parma

#pragma once

#include "import/matching.h"

#include <QStringList>

/// Pasted text, cleaned of its formatting.
namespace parma {

struct TextLine {
    int number = 0;
    QString text;       ///< the cells of a table's row have " | " between them
    int heading = 0;    ///< its depth, from 1, if it is one
    bool apart = false; ///< a blank line or a bullet comes before it, so it continues nothing
    bool bullet = false;
    bool inset = false; ///< in a block quote, as a book's sidebars are
    bool row = false;
    bool mayBeHeader = false; ///< of a page, whose number stands by it
};

/// The lines as they stand. Throws an InputError past the limit on lines.
QStringList rawLines(const QString& text);
/// Those that say something, without markup, ligatures, odd spaces and odd dashes.
QList<TextLine> plainLines(const QStringList& raw);

/// Lines as one text with line feeds in it, since an entry may be wrapped anywhere.
class Flow {
public:
    explicit Flow(QList<TextLine> lines);

    const QString& text() const { return m_text; }
    qsizetype widest() const { return m_widest; }
    const TextLine& lineAt(qsizetype offset) const { return m_lines[indexAt(offset)]; }
    qsizetype startOfLine(qsizetype offset) const { return m_starts[indexAt(offset)]; }
    qsizetype endOfLine(qsizetype offset) const;
    /// The part of each line that lies between two offsets, with the whole line beside it.
    QList<std::pair<QString, const TextLine*>> between(qsizetype from, qsizetype to) const;

private:
    qsizetype indexAt(qsizetype offset) const;

    QList<TextLine> m_lines;
    QList<qsizetype> m_starts;
    QString m_text;
    qsizetype m_widest = 0;
};

/// The capitalised words that a text ends in: "Silt Grip", of "the reeds hum Silt Grip".
QString closingTitle(const QString& text);

} // namespace parma

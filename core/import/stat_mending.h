#pragma once

#include "import/stat_lines.h"

/// Undoes what a PDF does to the text that is copied from it.
namespace parma {

/// Without footnote marks, which would run into the figure before them.
QString withoutSuperscripts(QString text);
/// With l for I, O for 0 and the like put right, where only one reading is possible.
QString mendedLetters(QString text);
/// "Kiln Breath", of "KilnBreath".
QString unjoined(QString text);
/// Drops page numbers and headers, and joins what a line break or a page break cut in two.
void mendLines(QList<TextLine>& lines);
/// How many more brackets it opens than it closes.
qsizetype bracketsOpenedBy(QStringView text);

} // namespace parma

#pragma once

#include "import/stat_sections.h"

/// Which character each section of a text belongs to.
namespace parma {

struct Block {
    TextLine title; ///< with no text if none was found
    int firstLine = 0;
    int lastLine = 0;
    QList<Section> sections;
    QList<int> doubtful; ///< the lines of sections that he was given from under another heading
};

struct Owners {
    QList<Block> blocks;
    QList<Section> strays; ///< nobody's
};

Owners ownersOf(const QList<Section>& sections);
/// Whether it is one of the main parts of a stat block, with a number in it.
bool holdsFigures(const Section& section);

} // namespace parma

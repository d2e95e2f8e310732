#pragma once

#include "import/imported.h"
#include "import/stat_sections.h"
#include "model/limits.h"

#include <QSet>

/// A small grammar for each field of a stat block.
namespace parma {

struct AbilityScore {
    QString name; ///< in lower case
    int score = 0;
    QString speciality;
};

/// One character, as far as he has been read.
struct BlockReading {
    Imported& imported;
    Sheet sheet;
    Origin origin;
    QList<Injury> wounds;
    int fatigue = 0;
    int warping = 0;       ///< points
    QList<int> spellLines; ///< one for each of his spells
    QList<int> weaponLines;
    QStringList powerHeads; ///< as written
    bool fourthEdition = false;
    QList<AbilityScore> abilities;
    QSet<QString> spellsSeen;
    bool hasFocus = false;
    bool beast = false;

    void warn(int line, const QString& text) { imported.warn(line, text); }
    void guess(const QString& text) { origin.guesses << text; }
    void use(int line) { imported.usedLines.insert(line); }
    /// Within the limits, from a line that is thereby used.
    int figure(double number, int line, const QString& what, int lowest = -limits::number,
               int highest = limits::number) {
        use(line);
        return imported.bounded(number, lowest, highest, line, what);
    }
};

// stat_scores.cpp
void readCharacteristics(const Section& section, BlockReading& reading);
void readAbilities(const Section& section, BlockReading& reading);
void readArts(const Section& section, BlockReading& reading);

// stat_figures.cpp
/// The number of a field such as Soak or Size.
int readFigure(const Section& section, const QString& what, int lowest, BlockReading& reading);
void readMight(const Section& section, BlockReading& reading);
void readRealm(const Section& section, BlockReading& reading);
void readConfidence(const Section& section, BlockReading& reading);
void readWarping(const Section& section, BlockReading& reading);
/// Of one who has no Might and no Parma to give it.
void readResistance(const Section& section, BlockReading& reading);
/// The part of his Soak that he wears, from the words on his Soak and equipment.
void readArmour(const QString& text, BlockReading& reading);
/// The Size whose wounds have those ranges.
std::optional<int> sizeByWounds(const Section& section);
void readSizeFromWounds(const Section& section, BlockReading& reading);
void readTrack(const Section& section, BlockReading& reading);
void readWounds(const Section& section, BlockReading& reading);
void readPresentFatigue(const Section& section, BlockReading& reading);
void readVirtues(const Section& section, BlockReading& reading);

// stat_weapons.cpp. His Characteristics and Abilities are read first.
void readWeapons(const Section& section, BlockReading& reading);

// stat_spells.cpp. His Arts and Virtues are read first.
void readSpells(const Section& section, BlockReading& reading);
void readItems(const Section& section, BlockReading& reading);

// stat_powers.cpp
void readPowers(const Section& section, BlockReading& reading);

// stat_checks.cpp
/// By how much a printed casting score lies outside all that his Arts could give.
int scoreAmiss(const Spell& spell, const Sheet& sheet);
/// Warns where his figures disagree with each other, or with the book's spells.
void checkAgainstItself(const QList<Section>& sections, BlockReading& reading);

// stat_leftovers.cpp
/// Warns of all that looks like figures and is not on his sheet.
void reportLeftovers(const QList<Section>& sections, BlockReading& reading);

} // namespace parma

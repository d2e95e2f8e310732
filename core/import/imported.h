#pragma once

#include "model/saga.h"

#include <QCoreApplication>
#include <set>

namespace parma {

/// Something missing, unread or doubtful.
struct Warning {
    int line = 0; ///< from 1; 0 if it belongs to no line
    QString text;
};

/// "line 12: ...".
QString summary(const Warning& warning);

/// Where a character came from.
struct Origin {
    int firstLine = 0; ///< from 1; both are 0 if he came from no text
    int lastLine = 0;
    QStringList
        guesses; ///< what was assumed, and what is normal but worth knowing. None is a warning
};

/// What a column of a spell list holds.
enum class Column {
    Ignored,
    Name,
    Arts,
    Technique,
    Form,
    Level,
    Requisites,
    Damage,
    Score,
    Indirect,
    Breaker,
    Boundary,
    Shell,
    Place,
    Ward,
    Envelope,
    BaseLevel,
    Cost,
    Penetration,
    Effect,
    Lasts,
    Rounds,
    Range,
    Duration,
    Target,
    Ritual,
    Mastery,
    Masteries,
    Focus,
    Aimed,
    Wound,
    Heals,
    Tires,
    Strips,
    EffectSoak,
    EffectAgainst,
    EffectAttack,
    EffectDefence,
    EffectCasting,
    EffectDamage,
    EffectForm,
    EffectTires,
    EffectDoes,
    Gist,
    WorksOn,
    Realm,
    Largest,
    Armour,
    Does,
    AimBonus,
    Uses,
    Dying,
    Base,
    Size,
    Extra,
    Spontaneous,
    StripsBy,
    Radius,
    Increment,
    CostVaries,
    Description,
};

struct SpellTable {
    QList<Column> columns;
    QStringList samples; ///< a cell from each column
    QString ambiguity;   ///< why no spell was read, if the columns could not be told apart
};

/// All that one file or paste holds.
struct Imported {
    QList<Character> characters;
    QList<Origin> origins;   ///< one for each character
    std::set<int> usedLines; ///< those from which something was read
    QList<Spell> spells;
    QList<Warning> warnings;
    std::optional<Edition> edition; ///< that the characters seem to be written for
    std::optional<SpellTable> table;

    /// Past a thousand, one last warning stands for the rest.
    void warn(int line, const QString& text);
    /// These bring a figure or a name within the limits, and say so if they had to.
    int bounded(double number, int lowest, int highest, int line, const QString& what);
    QString shortened(const QString& name, int line);
    /// Gives him a legal Parma, and his spells their figures from the built-in list.
    /// Throws an InputError past the limit on combatants.
    void addCharacter(Sheet sheet, Origin origin = {});
    /// Lists it by name, unless the sheet has a place of its own for it.
    void keepAbility(Sheet& sheet, const QString& name, double score, int line);
    /// Throws an InputError if one of his lists would be past its limit with so many entries.
    static void requireRoom(const Sheet& sheet, const QString& list, qsizetype entries);
    /// Throws an InputError past the limit on spells.
    void addSpell(QList<Spell>& list, const Spell& spell);

private:
    int m_spellCount = 0;

    Q_DECLARE_TR_FUNCTIONS(parma::Imported)
};

/// The built-in spell of that name or, among those of its Arts, of one that it misspells.
const Spell* knownAs(const Spell& spell);
/// Gives a core spell its built-in effect and, if its level matches too, what else it lacks.
void takeBuiltInFigures(Spell& spell);

/// Enough of a line to recognise it, in quotation marks.
QString quoted(const QString& text);

} // namespace parma

#include "import/csv_columns.h"

#include "import/matching.h"
#include "import/spell_notation.h"
#include "model/text.h"

#include <QRegularExpression>
#include <QSet>

namespace parma {
namespace {

/// For each Column, its key and then the other headings that people give it.
const QList<QStringList>& headings() {
    static const QList<QStringList> all{{""},
                                        {"name", "spell", "spells", "spell_name", "title"},
                                        {"arts", "art", "tefo", "te_fo", "technique_form",
                                         "tech_form", "technique_and_form", "arts_level"},
                                        {"technique", "tech", "te"},
                                        {"form", "fo"},
                                        {"level", "lvl", "lv", "lev", "spell_level"},
                                        {"requisites", "requisite", "req", "reqs",
                                         "technique_requisite", "form_requisite", "tech_req",
                                         "form_req"},
                                        {"damage", "dmg", "dam"},
                                        {"score", "casting_score", "casting_total"},
                                        {"indirect"},
                                        {"breaker"},
                                        {"boundary"},
                                        {"shell"},
                                        {"place"},
                                        {"ward"},
                                        {"envelope"},
                                        {"base_level"},
                                        {"cost"},
                                        {"penetration"},
                                        {"leaves_effect"},
                                        {"lasts"},
                                        {"rounds"},
                                        {"range"},
                                        {"duration"},
                                        {"target"},
                                        {"ritual"},
                                        {"mastery"},
                                        {"masteries"},
                                        {"focus"},
                                        {"aimed"},
                                        {"wound"},
                                        {"heals"},
                                        {"tires"},
                                        {"strips"},
                                        {"effect_soak"},
                                        {"effect_against"},
                                        {"effect_attack"},
                                        {"effect_defence"},
                                        {"effect_casting"},
                                        {"effect_damage"},
                                        {"effect_form"},
                                        {"effect_tires"},
                                        {"effect_does"},
                                        {"gist"},
                                        {"works_on"},
                                        {"realm"},
                                        {"largest"},
                                        {"armour"},
                                        {"does"},
                                        {"aim_bonus"},
                                        {"uses"},
                                        {"dying"},
                                        {"base"},
                                        {"size"},
                                        {"extra"},
                                        {"spontaneous"},
                                        {"strips_by"},
                                        {"radius"},
                                        {"increment"},
                                        {"cost_varies"},
                                        {"description"}};
    return all;
}

/// How many of a column's cells are of each sort.
struct Census {
    int filled = 0;
    int techniques = 0;
    int forms = 0;
    int arts = 0;
    int artLists = 0;
    int levels = 0;
    int names = 0;
    QSet<QString> distinct;
};

void countCell(Census& census, const QString& cell) {
    constexpr int longestName = 60;
    static const QRegularExpression parameter = caseless(
        "^(per(sonal)?|touch|eye|voice|sight|arc(ane)?( "
        "con\\w*)?|near|far|reach|mom(entary)?|conc(entration)?|diam(eter)?|"
        "sun|ring|moon|year|ind(ividual)?|part|group|room|struct(ure)?|bound(ary)?|circle|ritual|"
        "yes|no)$");
    if (cell.isEmpty())
        return;
    ++census.filled;
    census.distinct << cell;
    const auto art = parseArt(cell);
    const auto number = wholeNumberIn(cell);
    if (parseRequisites(cell))
        ++census.artLists;
    if (art)
        ++(isTechnique(*art) ? census.techniques : census.forms);
    else if (parseArtsCell(cell))
        ++census.arts;
    else if (isGeneralWord(cell) ||
             (number && cell[0].isDigit() && (*number < 5 || *number % 5 == 0)))
        ++census.levels;
    else if (!number && cell.size() <= longestName && !parameter.match(cell).hasMatch() &&
             !hasDigit(cell))
        ++census.names;
}

} // namespace

QString columnKey(Column column) {
    return headings()[static_cast<int>(column)].first();
}

Column columnHeaded(const QString& heading) {
    static const QRegularExpression gaps("[^a-z0-9]+");
    const QString key = heading.left(40).toLower().split(gaps, Qt::SkipEmptyParts).join('_');
    const auto found = std::ranges::find_if(
        headings(), [&](const QStringList& words) { return words.contains(key); });
    return found == headings().end() ? Column::Ignored
                                     : static_cast<Column>(found - headings().begin());
}

bool isHeader(const CsvRow& row) {
    QSet<int> known;
    for (const QString& cell : row.cells) {
        if (wholeNumberIn(cell) || parseArtsCell(cell))
            return false;
        // The later headings are everyday words, which prove nothing.
        if (const Column column = columnHeaded(cell); column < Column::Range)
            known << static_cast<int>(column);
    }
    known.remove(static_cast<int>(Column::Ignored));
    return known.size() >= 2;
}

SpellTable inferColumns(const QList<CsvRow>& rows) {
    QList<Census> censuses;
    for (const CsvRow& row : rows) {
        censuses.resize(std::max(censuses.size(), row.cells.size()));
        for (qsizetype index = 0; index < row.cells.size(); ++index)
            countCell(censuses[index], row.cells[index]);
    }
    SpellTable table{QList<Column>(censuses.size())};
    const auto most = [&](qsizetype count) { return 2 * count > rows.size(); };
    for (qsizetype index = 0; index < censuses.size(); ++index) {
        const Census& census = censuses[index];
        Column& column = table.columns[index];
        if (most(census.arts))
            column = Column::Arts;
        else if (most(census.techniques) && !table.columns.contains(Column::Technique))
            column = Column::Technique;
        else if (most(census.forms) && !table.columns.contains(Column::Form))
            column = Column::Form;
        else if (census.filled > 0 && census.artLists == census.filled)
            column = Column::Requisites;
        else if (most(census.levels) ||
                 (census.filled > 0 && census.levels == census.filled && rows.size() < 3))
            column = Column::Level;
        // A name in the first column is the custom, and settles any doubt.
        else if (most(census.names) && most(census.distinct.size()) &&
                 table.columns[0] != Column::Name)
            column = Column::Name;
    }
    return table;
}

QString columnsFault(const QList<Column>& columns) {
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const Column column = columns[index];
        const qsizetype first = columns.indexOf(column);
        if (first != index && column != Column::Ignored && column != Column::Requisites &&
            column < Column::Range)
            return phrase(tr("columns %1 and %2 could each be the %3"), first + 1, index + 1,
                          columnKey(column));
    }
    if (!columns.contains(Column::Arts) &&
        !(columns.contains(Column::Technique) && columns.contains(Column::Form)))
        return tr("no column holds the Arts, or the Technique and the Form");
    return {};
}

} // namespace parma

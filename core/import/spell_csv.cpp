#include "import/spell_csv.h"

#include "import/csv_columns.h"
#include "import/csv_flags.h"
#include "import/spell_notation.h"
#include "import/stat_sections.h"
#include "model/text.h"
#include "scenario/built_in_effects.h"
#include "scenario/input_error.h"
#include "scenario/model_json.h"
#include "scenario/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <span>

namespace parma {
namespace {

constexpr int rowsSampled = 200;

/// A spreadsheet shows text after an apostrophe, and never runs it.
bool needsGuard(const QString& text) {
    // Some skip what is blank or invisible, and some take the wide forms of these signs too.
    static const QRegularExpression formula(
        R"(^(?:[\t\r\n']|[\p{Z}\p{C}]*+[=+\-@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}]))");
    return text.contains(formula);
}

QString unguarded(const QString& cell) {
    static const QRegularExpression breaks(R"(\s*[\n\x{a0}]\s*)");
    return (cell.startsWith('\'') && needsGuard(cell.mid(1)) ? cell.mid(1) : QString(cell))
        .replace(breaks, " ");
}

bool holdsArts(const CsvRow& row) {
    return row.cells.size() > 1 && std::ranges::any_of(row.cells, [](const QString& cell) {
               return parseArt(cell) || parseArtsCell(cell);
           });
}

/// The separator under which most rows make sense, if any does.
std::optional<char> separatorOf(const QString& text) {
    constexpr int charactersSampled = 200'000;
    std::optional<char> best;
    qsizetype bestScore = 0;
    for (const char separator : {',', ';', '\t'}) {
        const QList<CsvRow> rows = parseCsv(text.left(charactersSampled), separator, rowsSampled);
        const auto sensible = std::ranges::count_if(rows, holdsArts);
        const bool headed = std::ranges::any_of(rows, isHeader);

        if (const qsizetype score = sensible + (headed ? rowsSampled : 0); score > bestScore) {
            bestScore = score;
            best = separator;
        }
    }
    // A stat block can have a table of spells, or a stray Art between two commas.
    return best && holdsStatBlock(text.left(charactersSampled)) ? std::nullopt : best;
}

constexpr QLatin1String effectPrefix("effect_");

bool isOfEffect(Column column) {
    return column >= Column::EffectSoak && column <= Column::EffectDoes;
}

/// Undefined for prose, which another's list may have under the same heading.
QJsonValue partsIn(const QString& cell) {
    if (!cell.startsWith('['))
        return QJsonValue::Undefined;
    const QJsonDocument list = QJsonDocument::fromJson(cell.toUtf8());
    return list.isArray() ? QJsonValue(list.array()) : QJsonValue(cell);
}

/// The word that a cell gives or shortens, as "Conc." does. Undefined if it is none of them.
QJsonValue wordBegunBy(const QString& cell, std::span<const char* const> words) {
    constexpr int shortest = 3;
    const QString start = cell.toLower().remove('.').replace(' ', '_');
    for (const char* word : words)
        if (start.size() >= shortest && QLatin1String(word).startsWith(start))
            return QLatin1String(word);
    return QJsonValue::Undefined;
}

QJsonArray masteriesIn(const QString& cell) {
    if (const QJsonDocument list = QJsonDocument::fromJson(cell.toUtf8()); list.isArray())
        return list.array();
    QJsonArray words;
    for (const QString& word : cell.split(',', Qt::SkipEmptyParts))
        words << word.trimmed();
    return words;
}

QString listCell(const QStringList& texts) {
    return QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact);
}

/// Plain words with commas between them, or JSON if that would not come back the same.
QString masteriesCell(const QStringList& words) {
    static const QRegularExpression plain(R"(\A\p{L}+( \p{L}+)*\z)");
    if (words.filter(plain) == words)
        return words.join(", ");
    return listCell(words);
}

QString descriptionIn(const QString& cell) {
    const QStringList lines = partsIn(cell).toVariant().toStringList();
    return lines.isEmpty() ? unguarded(cell) : lines.join('\n');
}

/// As it is, or a JSON list of its lines if that would not come back the same.
QString descriptionCell(const QString& text) {
    if (text == text.simplified() && text.size() != 1 && !text.startsWith('['))
        return text;
    return listCell(text.split('\n'));
}

QJsonValue valueUnder(Column column, const QJsonObject& spell) {
    const QString key = columnKey(column);
    if (column == Column::Description)
        return descriptionCell(spell[key].toString());
    if (column == Column::Effect)
        return spell["effect"]["name"];
    if (column == Column::Lasts || column == Column::Rounds)
        return spell["effect"][key];
    return isOfEffect(column) ? spell["effect"][key.mid(effectPrefix.size())] : spell[key];
}

/// Turns one row into a spell's JSON, so that the scenario's own reader checks it.
class RowReader {
    Q_DECLARE_TR_FUNCTIONS(parma::RowReader)

public:
    /// Throws an InputError.
    Spell read(const CsvRow& row, const QList<Column>& columns);

    /// About cells that were passed over.
    const QStringList& doubts() const { return m_doubts; }

private:
    void take(Column column, const QString& cell);
    void takeArts(const QString& cell);

    void takeFlag(Column column, const QString& cell);

    QJsonObject m_spell;
    QJsonObject m_effect;
    QStringList m_pair{QString(), QString()}; ///< a Technique and a Form, each from its own column
    QList<Art> m_requisites;

    QStringList m_doubts;
};

void RowReader::takeArts(const QString& cell) {
    const auto notation = parseArtsCell(cell);
    m_spell.insert("arts", notation ? abbreviation(notation->arts) : cell);
    if (!notation)
        return;
    m_requisites << notation->requisites;
    if (!m_spell.contains("level"))
        m_spell.insert("level", notation->level);
}

void RowReader::takeFlag(Column column, const QString& cell) {
    // "Ritual" in the column of that name is a tick.
    const auto flag = columnHeaded(cell) == column ? true : yesOrNo(cell);
    if (flag)
        m_spell.insert(columnKey(column), *flag);
    else
        m_doubts << phrase(tr("%1 under %2 is neither yes nor no, and is taken as no."),
                           quoted(cell), quoted(columnKey(column)));
}

void RowReader::take(Column column, const QString& cell) {

    const QString key = columnKey(column);
    switch (column) {
    case Column::Ignored: break;
    case Column::Name:
    case Column::Gist:
    case Column::Place: m_spell.insert(key, unguarded(cell)); break;
    case Column::Description: m_spell.insert(key, descriptionIn(cell)); break;
    case Column::Arts: takeArts(cell); break;
    case Column::Technique: m_pair[0] = cell; break;
    case Column::Form: m_pair[1] = cell; break;
    case Column::Effect: m_effect.insert("name", unguarded(cell)); break;
    case Column::Lasts: m_effect.insert(key, cell); break;
    case Column::Requisites:
        if (const auto arts = parseRequisites(cell))
            m_requisites << *arts;
        else
            throw InputError{key, phrase(tr("%1 is not a list of Arts"), quoted(cell))};
        break;
    case Column::Indirect:
    case Column::Breaker:
    case Column::Boundary:
    case Column::Ward:
    case Column::Envelope:
    case Column::Ritual:
    case Column::Focus:
    case Column::Dying:
    case Column::CostVaries:
    case Column::Spontaneous:
    case Column::Aimed: takeFlag(column, cell); break;
    // Other people's lists have these headings too, over words of their own, which cost no spell.
    case Column::Range: m_spell.insert(key, wordBegunBy(cell, rangeWords)); break;
    case Column::Duration: m_spell.insert(key, wordBegunBy(cell, durationWords)); break;
    case Column::Target: m_spell.insert(key, wordBegunBy(cell, targetWords)); break;
    case Column::Wound:
    case Column::Heals: m_spell.insert(key, wordBegunBy(cell, gradeWords)); break;
    case Column::Mastery: m_spell.insert(key, std::max(0, wholeNumberIn(cell).value_or(0))); break;
    case Column::Base:
    case Column::Size:
    case Column::Extra:
        if (const int number = wholeNumberIn(cell).value_or(0);
            (number > 0 || column == Column::Extra) && std::abs(number) <= limits::magnitudes)
            m_spell.insert(key, number);
        break;
    case Column::Masteries: m_spell.insert(key, masteriesIn(cell)); break;
    case Column::Realm: m_spell.insert(key, wordBegunBy(cell, wordsFor(Realm{}))); break;
    case Column::Armour: m_spell.insert(key, wordBegunBy(cell, wordsFor(Armour{}))); break;
    case Column::WorksOn:
        m_spell.insert(key, QJsonArray::fromStringList(
                                QString(cell).replace(',', ' ').split(' ', Qt::SkipEmptyParts)));
        break;
    case Column::Does: m_spell.insert(key, partsIn(cell)); break;
    case Column::EffectDoes: m_effect.insert("does", partsIn(cell)); break;
    case Column::Strips:
        if (const QJsonValue realm = wordBegunBy(cell, wordsFor(Realm{})); realm.isString())
            m_spell.insert(key, realm);
        else
            takeFlag(column, cell);
        break;

    default:
        const auto number =
            column == Column::Level && isGeneralWord(cell) ? 0 : wholeNumberIn(cell);
        const QJsonValue value = number ? QJsonValue(*number) : QJsonValue(cell);
        if (isOfEffect(column))
            m_effect.insert(key.mid(effectPrefix.size()), value);
        else
            (column == Column::Rounds ? m_effect : m_spell).insert(key, value);
    }
}

Spell RowReader::read(const CsvRow& row, const QList<Column>& columns) {
    if (row.unclosed)
        throw InputError{{}, tr("a quotation mark is never closed")};
    for (qsizetype index = 0; index < std::min(columns.size(), row.cells.size()); ++index)
        if (const QString& cell = row.cells[index];
            !cell.isEmpty() && (cell.size() > 1 || cell[0].category() != QChar::Punctuation_Dash))
            take(columns[index], cell);
    if (!m_pair.contains(QString()))
        takeArts(m_pair.join(' '));
    if (!m_spell.contains("arts"))
        throw InputError{{}, tr("it has no Technique and Form")};
    if (!m_effect.isEmpty())
        m_spell.insert("effect", m_effect);

    JsonContext context;
    Spell spell;
    fromJson(Node{m_spell, context}, spell);
    for (const Art art : std::as_const(m_requisites))
        if (!spell.requisites.contains(art))
            spell.requisites << art;
    return spell;
}

SpellTable tableOf(const QList<CsvRow>& rows, const CsvRow* header) {
    QList<CsvRow> sample = rows.mid(0, rowsSampled);
    sample.removeIf(
        [](const CsvRow& row) { return row.cells.size() - row.cells.count(QString()) < 2; });
    SpellTable table = inferColumns(sample);
    if (header) {
        const QList<Column> inferred = std::exchange(table.columns, {});
        for (const QString& heading : header->cells)
            table.columns << columnHeaded(heading);
        // Where a heading is unfamiliar, the cells under it may still speak.
        for (qsizetype index = 0; index < std::min(inferred.size(), table.columns.size()); ++index)
            if (table.columns[index] == Column::Ignored && inferred[index] <= Column::Level &&
                !table.columns.contains(inferred[index]))
                table.columns[index] = inferred[index];
    }
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        const auto filled = std::ranges::find_if(
            sample, [&](const CsvRow& row) { return !row.cells.value(index).isEmpty(); });
        table.samples << (filled == sample.end() ? QString() : filled->cells[index]);
    }
    return table;
}

} // namespace

bool readSpellCsv(const QString& text, const QList<Column>& assigned, Imported& imported) {
    const auto separator = separatorOf(text);
    if (!separator)
        return false;
    constexpr int mostRows = 2 * limits::importedSpells;
    QList<CsvRow> rows = parseCsv(text, *separator, mostRows);
    if (rows.size() == mostRows)
        throw InputError{
            {}, phrase(tr("it holds more than the limit of %1 spells"), limits::importedSpells)};

    // Whatever stands above the header, or above the first spell, is a title.
    const auto first = std::ranges::find_if(
        rows, [](const CsvRow& row) { return isHeader(row) || holdsArts(row); });
    const std::optional<CsvRow> header =
        first != rows.end() && isHeader(*first) ? std::optional(*first) : std::nullopt;
    for (auto row = rows.begin(); row != first && !header; ++row)
        imported.warn(row->line,
                      phrase(tr("%1 is taken for a title."), quoted(row->cells.join(' '))));
    rows.erase(rows.begin(), header ? first + 1 : first);

    SpellTable& table = imported.table.emplace(tableOf(rows, header ? &*header : nullptr));
    if (!assigned.isEmpty())
        table.columns =
            (assigned + QList<Column>(table.samples.size())).first(table.samples.size());
    table.ambiguity = columnsFault(table.columns);
    if (!table.ambiguity.isEmpty())
        return true;
    for (const CsvRow& row : std::as_const(rows)) {
        if (header && row.cells == header->cells)
            continue;
        std::optional<Spell> spell;
        RowReader reader;
        try {
            spell = reader.read(row, table.columns);
        } catch (const InputError& error) {
            imported.warn(row.line,
                          error.message(phrase(tr("Left out, %1"), quoted(row.cells.join(' ')))));
            continue;
        }
        for (const QString& doubt : reader.doubts())
            imported.warn(row.line, doubt);

        // An export says all there is to say, even where a cell is empty. An old one has no parts.
        if (!table.columns.contains(Column::Strips))
            takeBuiltInFigures(*spell);
        else if (!table.columns.contains(Column::Does))
            gainBuiltInEffect(*spell);

        imported.addSpell(imported.spells, *spell);
        if (spell->level == 0)
            imported.warn(row.line, phrase(tr("%1 has no level, and is taken as General."),
                                           quoted(label(*spell))));
    }
    if (!table.columns.contains(Column::Name))
        imported.warn(0, tr("No column holds the spells’ names."));
    return true;
}

QByteArray spellCsv(const QList<Spell>& spells) {
    QList<Column> columns;
    QStringList keys;
    for (int kind = 1; kind < columnKinds; ++kind)
        if (const auto column = static_cast<Column>(kind);
            column != Column::Technique && column != Column::Form) {
            columns << column;
            keys << columnKey(column);
        }
    // The byte-order mark tells a spreadsheet that this is UTF-8.
    QByteArray bytes = "\xef\xbb\xbf" + csvLine(keys);
    for (const Spell& spell : spells) {
        JsonContext context;
        const QJsonObject object = toJson(spell, context).toObject();
        QStringList cells;
        for (const Column column : std::as_const(columns)) {
            const QJsonValue value = column == Column::Masteries ? masteriesCell(spell.masteries)
                                                                 : valueUnder(column, object);

            const QString cell = value.toVariant().toStringList().join(' ');
            if (value[0].isObject())
                cells << jsonText(value);
            else if (value.isString())
                cells << (needsGuard(cell) ? '\'' + cell : cell);
            else
                cells << (value.isArray() ? cell : value.toVariant().toString());
        }
        bytes += csvLine(cells);
    }
    return bytes;
}

} // namespace parma

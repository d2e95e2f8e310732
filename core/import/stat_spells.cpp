#include "import/stat_spells.h"

#include "import/spell_notation.h"
#include "library/built_in.h"
#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>

namespace parma {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// A section as one text, since an entry may be wrapped anywhere.
class Flow {
public:
    explicit Flow(const Section& section) : text(section.text()), m_section(section) {
        qsizetype start = 0;
        for (const TextLine& line : section.lines) {
            m_starts << std::exchange(start, start + line.text.size() + 1);
            widest = std::max(widest, line.text.size());
        }
    }
    const TextLine& lineAt(qsizetype offset) const {
        return m_section.lines[std::ranges::upper_bound(m_starts, offset) - m_starts.begin() - 1];
    }
    /// The part of each line that lies between two offsets, with the whole line beside it.
    QList<std::pair<QString, const TextLine*>> between(qsizetype from, qsizetype to) const {
        QList<std::pair<QString, const TextLine*>> parts;
        for (const QString& part : text.mid(from, to - from).split('\n'))
            parts.emplace_back(part.trimmed(),
                               &lineAt(std::exchange(from, from + part.size() + 1)));
        return parts;
    }

    const QString text;
    qsizetype widest = 0;

private:
    const Section& m_section;
    QList<qsizetype> m_starts;
};

/// The Arts (or four letters that may be Arts mistyped), the level, and any printed score.
const QRegularExpression& spellFigures() {
    static const QRegularExpression pattern(
        R"((?:\(\s?)?\b(?:(?<arts>)" + artsPattern() +
            R"()|(?<=\()(?<typo>[a-z]{4})(?=\s?\d+\s?[/)])))"
            R"(,?\s?(?:level\s)?(?<level>\d{1,9}|gen(?:eral)?\b))"
            R"((?:[^()/]{0,60}/\s?(?<inner>[+-]?\s?\d{1,9})[^()\n]{0,20}\))"
            R"(|\s?\)?\s?[,:/]?\s?(?:casting (?:score|total):?\s)?(?<outer>[+-]\s?\d{1,9})\)?|\s?\))?)",
        anyCase);
    return pattern;
}

/// From the built-in spell of that name, or else from the one Art that differs by a letter.
std::optional<Spell> mendTypo(const QString& letters, const QString& name) {
    static const QHash<QString, QString> slips{
        {"ag", "aq"}, {"lg", "ig"}, {"ln", "in"}, {"lm", "im"}};
    const QString technique = letters.left(2).toLower();
    const QString form = letters.mid(2).toLower();
    if (const Spell* known = builtInSpell(name))
        return Spell{.arts = known->arts};
    return parseArtsNotation((technique == "im" ? "in" : slips.value(technique, technique)) +
                             slips.value(form, form));
}

bool isProse(const QString& text) {
    constexpr int mostWordsInName = 12;
    return text.endsWith('.') || text.count(' ') >= mostWordsInName;
}

/// Whether a name begins on the line above, which a PDF had to wrap.
bool continuesName(const QString& above, const TextLine& aboveLine, const QString& name,
                   const TextLine& nameLine, qsizetype widest) {
    static const QRegularExpression figures(R"([()\d:])");
    if (above.isEmpty() || above.contains(figures) || isProse(above) || parseArts(above))
        return false;
    if (name.isEmpty() || builtInSpell(above + name))
        return true;
    if (nameLine.apart || builtInSpell(name))
        return false;
    const bool full =
        5 * (aboveLine.text.size() + nameLine.text.section(' ', 0, 0).size()) > 3 * widest;
    return full || (name[0].isLower() && above[0].isUpper()) ||
           (above[0].isUpper() && above.section(' ', -1)[0].isLower());
}

class SpellListReader {
    Q_DECLARE_TR_FUNCTIONS(parma::SpellListReader)

public:
    SpellListReader(const Section& section, QList<Spell>& spells, Imported& imported)
        : m_flow(section), m_spells(spells), m_imported(imported) {}
    void read();

private:
    QString takeName(qsizetype to);
    void skipRemarks(qsizetype to);
    void flag(const QString& text, const TextLine& line);
    void take(const QRegularExpressionMatch& match, const QString& name);

    Flow m_flow;
    QList<Spell>& m_spells;
    Imported& m_imported;
    qsizetype m_from = 0;
    bool m_inProse = false;
};

/// Passes over what follows a spell's figures: ", Mastery 1 (Fast Casting)".
void SpellListReader::skipRemarks(qsizetype to) {
    static const QRegularExpression remarks(
        R"((?:[ ,;.)]|\s?master(?:y|ed)\b(?:\s?\d+)?|\s?\([^()]{0,120}\)){0,12})", anyCase);
    if (m_from > 0)
        m_from += remarks
                      .match(m_flow.text.mid(m_from, std::min<qsizetype>(to - m_from, 1000)), 0,
                             QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption)
                      .capturedLength();
}

void SpellListReader::flag(const QString& text, const TextLine& line) {
    m_inProse = m_inProse || isProse(text);
    if (!m_inProse && !parseArts(text) && text.compare("none", Qt::CaseInsensitive) != 0 &&
        std::ranges::any_of(text, [](QChar each) { return each.isLetter(); }))
        m_imported.warn(
            line.number,
            phrase(tr("%1 was not read. Write a spell as in “Pilum of Fire (CrIg 20/+14)”."),
                   quoted(text)));
}

QString SpellListReader::takeName(qsizetype to) {
    static const QRegularExpression edges(R"(^[\s,;|]+|[\s,;:|(-]+$)");
    skipRemarks(to);
    auto parts = m_flow.between(m_from, to);
    auto [name, nameLine] = parts.takeLast();
    while (
        !parts.isEmpty() && name.size() < limits::nameLength &&
        continuesName(parts.last().first, *parts.last().second, name, *nameLine, m_flow.widest)) {
        name = (parts.last().first + ' ' + name).trimmed();
        nameLine = parts.takeLast().second;
    }
    for (const auto& [text, line] : std::as_const(parts))
        flag(text, *line);
    // After prose, only a spell that opens a paragraph takes the list up again.
    m_inProse =
        (m_inProse && !nameLine->apart) || isProse(name) || (m_inProse && name.contains(". "));
    return name.left(2 * limits::nameLength).remove(edges);
}

void SpellListReader::take(const QRegularExpressionMatch& match, const QString& name) {
    const int line = m_flow.lineAt(match.capturedStart()).number;
    const QString typo = match.captured("typo");
    auto spell = typo.isEmpty() ? parseArtsNotation(match.captured("arts")) : mendTypo(typo, name);
    if (m_inProse) {
        if (spell && typo.isEmpty())
            m_imported.warn(line,
                            phrase(tr("%1 stands in prose, and is not taken as a spell known."),
                                   quoted(match.captured())));
        return;
    }
    if (!spell) {
        m_imported.warn(line, phrase(tr("%1 was not read: %2 is not a Technique and a Form."),
                                     quoted(name), quoted(typo)));
        return;
    }
    if (!typo.isEmpty())
        m_imported.warn(line, phrase(tr("%1 is not a Technique and a Form, and is taken as %2."),
                                     quoted(typo), abbreviation(spell->arts)));
    spell->name = m_imported.shortened(name, line);
    spell->level = m_imported.bounded(match.captured("level").toInt(), 0, limits::number, line,
                                      tr("The level"));
    if (spell->level == 0)
        m_imported.warn(line,
                        phrase(tr("%1 has no level, and is taken as General."), quoted(name)));
    if (const auto score = parseNumber(match.captured("inner") + match.captured("outer")))
        spell->score = m_imported.bounded(*score, -limits::number, limits::number, line,
                                          tr("The casting score"));
    m_imported.addSpell(m_spells, *spell);
}

void SpellListReader::read() {
    for (const QRegularExpressionMatch& match : spellFigures().globalMatch(m_flow.text)) {
        take(match, takeName(match.capturedStart()));
        m_from = match.capturedEnd();
    }
    skipRemarks(m_flow.text.size());
    // What follows the list is prose, unless it looks like a spell that has gone wrong.
    for (const auto& [text, line] : m_flow.between(m_from, m_flow.text.size())) {
        m_inProse = m_inProse || (!text.isEmpty() && !text.contains('(') && !builtInSpell(text));
        flag(text, *line);
    }
}

std::optional<Spell> artsOfPower(const QString& heading) {
    static const QRegularExpression words("[A-Za-z]{3,}");
    if (const auto match = spellFigures().match(heading);
        auto spell = parseArtsNotation(match.captured("arts"))) {
        spell->level = std::min(match.captured("level").toInt(), limits::number);
        return spell;
    }
    for (const QRegularExpressionMatch& word : words.globalMatch(heading))
        if (const auto arts = parseArts(word.captured()))
            return Spell{.arts = *arts};
    return std::nullopt;
}

} // namespace

void readSpellSection(const Section& section, QList<Spell>& spells, Imported& imported) {
    SpellListReader(section, spells, imported).read();
}

void readPowerSection(const Section& section, QList<Spell>& powers, Imported& imported) {
    static const QRegularExpression heading(
        R"(^(?<name>[^\n:;.]{2,60}?)\s?[,:;(-]\s?(?<before>(?:)" + artsPattern() +
            R"(\s?\d{0,5}\)?[,;:]?\s?)?))"
            R"((?<cost>\d{1,9}|variable|special)(?<open>[^\n,:.]{0,14}?)\s?(?:might\s)?(?:points?|pts?)\b(?<after>[^:.]{0,70}))",
        anyCase | QRegularExpression::MultilineOption);
    static const QRegularExpression initiative(R"([,;] init\b)", anyCase);
    const Flow flow(section);
    QSet<int> linesRead;
    for (const QRegularExpressionMatch& match : heading.globalMatch(flow.text)) {
        const int line = flow.lineAt(match.capturedStart()).number;
        linesRead << line << flow.lineAt(match.capturedStart("after")).number;
        const QString name = match.captured("name").trimmed();
        const auto arts = artsOfPower(match.captured("before") + ' ' + match.captured("after"));
        Spell power = arts.value_or(Spell{});
        power.name = name;
        power.cost = imported.bounded(match.captured("cost").toInt(), 0, limits::number, line,
                                      tr("A power’s cost"));
        if (!arts)
            imported.warn(line, phrase(tr("%1 has no Form, and is taken as Vim."), quoted(name)));
        if (!match.captured("open").trimmed().isEmpty() || !match.captured("cost")[0].isDigit())
            imported.warn(line, phrase(tr("The cost of %1 varies, and is taken as %2."),
                                       quoted(name), power.cost));
        imported.addSpell(powers, power);
    }
    for (const TextLine& line : section.lines)
        if (!linesRead.contains(line.number) && line.text.contains(initiative))
            imported.warn(line.number, phrase(tr("%1 was not read. Write a power as in “Fiery "
                                                 "Breath, 1 point, Init +5, Ignem”."),
                                              quoted(line.text)));
    if (linesRead.isEmpty() && !flow.text.trimmed().startsWith("none", Qt::CaseInsensitive))
        imported.warn(section.line(), tr("No power was read here."));
}

} // namespace parma

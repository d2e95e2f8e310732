#include "import/described.h"
#include "import/spell_notation.h"
#include "import/stat_fields.h"
#include "model/text.h"
#include "scenario/built_in.h"

namespace parma {
namespace {

/// The Arts (or four letters that may be Arts mistyped), the levels, and any printed score.
const QRegularExpression& spellFigures() {
    static const QRegularExpression pattern = caseless(
        R"((?:\(\s?)?\b(?:(?<arts>)" + artsPattern() +
        R"()|(?<=\()(?<typo>[a-z]{4})(?=\s?\d+\s?[/)])))"
        R"(,?\s?(?:(?:level|lvl?|gen)\.?\s?)?(?<level>\d{1,9}|gen(?:eral)?\b))"
        R"((?<more>(?:\s?(?:&|and|,)\s?\d{1,3}(?=\s?(?:[&,)/]|and))){0,9}))"
        R"((?:[^()/]{0,60}/\s?(?<inner>[+-]?\s?\d{1,9})(?:[^()\n]|\([^()]{0,60}\)){0,80}\))"
        R"(|\s?[)\]]?\s?(?:[,:/]|-(?=\s\D))?\s?\(?(?:(?:casting(?:\s(?:score|total))?|cs|ct):?\s)?(?<outer>[+-]\s?\d{1,9}|(?<=[(/]|total:\s|score:\s)\d{1,3}(?=[),\n]|$))\)?|\s?\))?)");
    return pattern;
}

/// From the built-in spell of that name, or else the Arts that differ by a letter and fit the
/// score.
std::optional<Spell> mendTypo(const QString& letters, const QString& name, std::optional<int> score,
                              const Sheet& sheet) {

    if (const Spell* known = builtInSpell(name))
        return Spell{.arts = known->arts};
    QList<Spell> near;
    for (const Art technique : allArts)
        for (const Art form : allArts)
            if (const Arts arts{technique, form};
                isTechnique(technique) && !isTechnique(form) &&
                isSlipFor(letters.toLower(), abbreviation(arts).toLower()))
                near << Spell{.arts = arts};
    if (near.size() > 1 && score)
        near.removeIf([&](const Spell& each) {
            return std::abs(sheet.arts[each.arts.technique.value_or(Art::Cr)] +
                            sheet.arts[each.arts.form] + sheet.stamina - *score) > 1;
        });
    if (near.size() == 1)
        return near.first();
    static const QRegularExpression ofTechnique("^im");
    return parseArtsNotation(letters.toLower().replace(ofTechnique, "in").replace("ag", "aq"));
}

bool isProse(const QString& text) {
    constexpr int mostWordsInName = 12;
    return text.endsWith('.') || text.count(' ') >= mostWordsInName;
}

/// Whether it has a word such as "PeAq".
bool namesArts(const QString& text) {
    static const QRegularExpression arts("\\b" + artsPattern() + "(?![a-z])");
    return text.contains(arts);
}

/// Whether a name begins on the line above, which a PDF had to wrap.
bool continuesName(const QString& above, const TextLine& aboveLine, const QString& name,
                   const TextLine& nameLine, qsizetype widest) {
    static const QRegularExpression figures(R"([()\d:])");
    if (above.isEmpty() || namesArts(above) || above.contains(figures) || isProse(above) ||
        parseArts(above))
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

/// "Mastery 2 (Penetration, Fast Casting)".
void readMastery(const QString& remarks, Spell& spell) {
    static const QRegularExpression mastery = caseless(
        R"(\bmaster(?:y|ed)\b(?: score| level)?[ :]*+(\d{1,3})?[ :,-]*+(?:[(\[]([^()\[\]]*+)|(?:for )?((?:fast|multi|pene|quiet|still|magic res)[^().]*+))?)");
    static const QRegularExpression separators("[,;/&]| and ");
    static const QRegularExpression used = caseless("^(?:(fast)|(multi)|(penetrat))");
    const auto match = mastery.match(remarks);
    if (!match.hasMatch())
        return;
    for (const QString& part : (match.captured(2) + match.captured(3)).split(separators)) {
        const QString word = part.trimmed().toLower();
        if (const auto known = used.match(word); known.hasMatch())
            spell.masteries << masteryWords[known.lastCapturedIndex() - 1];
        else if (!word.isEmpty())
            spell.masteries << excerpt(word, 0, limits::nameLength);
    }
    spell.mastery = parseNumber(match.captured(1))
                        .value_or(std::max(1, static_cast<int>(spell.masteries.size())));
}

/// Whether the printed score has the lower Art in it twice.
bool showsFocus(const Spell& spell, const Sheet& sheet) {
    if (!spell.score || !spell.arts.technique)
        return false;
    int technique = sheet.arts[*spell.arts.technique];
    int form = sheet.arts[spell.arts.form];
    for (const Art art : spell.requisites) {
        int& score = isTechnique(art) ? technique : form;
        score = std::min(score, sheet.arts[art]);
    }
    const int lower = std::min(technique, form);
    const int excess = *spell.score - technique - form - sheet.stamina - spell.mastery;
    return lower > 0 && (excess == lower || (excess > 0 && excess + sheet.encumbrance == lower));
}

QString spellKey(const Spell& spell) {
    return spell.name.toLower() + ' ' + artsAndLevel(spell);
}

/// A table's rows as a list would have them. Its header says which cells are scores and masteries.
QList<TextLine> withoutWalls(QList<TextLine> lines) {
    static const QRegularExpression total = caseless(R"(^(?:cast\w*\b.*|total|score|ct|cs)$)");
    static const QRegularExpression mastery = caseless("^master.*");
    QStringList header;
    for (TextLine& line : lines) {
        if (!line.row)
            continue;
        QStringList cells = line.text.split('|');
        for (QString& cell : cells)
            cell = cell.trimmed();
        if (!hasDigit(line.text) && !namesArts(line.text))
            header = std::exchange(cells, {});
        for (const auto& [column, words] : {std::pair{header.indexOf(total), "; casting total: "},
                                            {header.indexOf(mastery), "; mastery "}})
            if (!cells.value(column).isEmpty() && cells.value(column) != "-")
                cells << words + std::exchange(cells[column], {});
        line.text = cells.join(' ').simplified();
    }
    return lines;
}

class SpellListReader {
    Q_DECLARE_TR_FUNCTIONS(parma::SpellListReader)

public:
    SpellListReader(const Section& section, BlockReading& reading)
        : m_flow(withoutWalls(section.lines)), m_reading(reading) {}
    void read();

private:
    QString takeName(qsizetype to, bool scored);
    QString takeRemarks(qsizetype to);
    void flag(const QString& text, const TextLine& line);
    void take(const QRegularExpressionMatch& match, const QString& name, const QString& remarks,
              const QString& description);
    void add(Spell spell, int line);

    Flow m_flow;
    BlockReading& m_reading;
    qsizetype m_from = 0;
    bool m_inProse = false;
};

/// What follows a spell's figures: ", Mastery 1 (Fast Casting)", or a note to the end of its line.
QString SpellListReader::takeRemarks(qsizetype to) {
    static const QRegularExpression remarks = caseless(
        R"(^(?:[ ,;:.)\]]|\s?master(?:y|ed)\b:?(?:\s?\d+)?|\s?\([^()]{0,120}\)|\s?\[[^\[\]]{0,120}\]){0,12})");
    const qsizetype start = m_from;
    m_from += remarks.match(excerpt(m_flow.text(), m_from, std::min<qsizetype>(to - m_from, 1000)))
                  .capturedLength();
    const qsizetype end = m_flow.endOfLine(m_from);
    if (end <= to) {
        // Where a list runs on with commas, the next name may begin here.
        const QString rest = m_flow.text().mid(m_from, end - m_from);
        const bool wraps = end < to && !m_flow.lineAt(end + 1).apart && to < m_flow.text().size() &&
                           m_flow.text().mid(start, m_from - start).contains(',') &&
                           !rest.isEmpty() && rest[0].isUpper() && !hasDigit(rest) &&
                           !isProse(rest) &&
                           !builtInSpell(m_flow.text().mid(end + 1, to - end - 1));
        if (!wraps && !namesArts(rest))
            m_from = end;
    }
    return excerpt(m_flow.text(), start, std::min<qsizetype>(m_from - start, 1000)).simplified();
}

void SpellListReader::flag(const QString& text, const TextLine& line) {
    if (givesParameters(text))
        return m_reading.use(line.number);
    m_inProse = m_inProse || isProse(text);
    if ((!m_inProse || (line.apart && !isProse(text) && namesArts(text))) && !parseArts(text) &&
        !parseArt(QString(text).remove(':')) && !text.endsWith("spells", Qt::CaseInsensitive) &&
        text.compare("none", Qt::CaseInsensitive) != 0 &&
        std::ranges::any_of(text, [](QChar each) { return each.isLetter(); }))
        m_reading.warn(
            line.number,
            phrase(tr("%1 was not read. Write a spell as in “Pilum of Fire (CrIg 20/+14)”."),
                   quoted(text)));
}

QString SpellListReader::takeName(qsizetype to, bool scored) {
    static const QRegularExpression edges(R"(^[\s,;|]+|[\s,;:|(\[-]+$)");
    auto parts = m_flow.between(m_from, to);
    auto [name, nameLine] = parts.takeLast();
    while (
        !parts.isEmpty() && name.size() < limits::nameLength &&
        continuesName(parts.last().first, *parts.last().second, name, *nameLine, m_flow.widest())) {
        name = (parts.last().first + ' ' + name).trimmed();
        nameLine = parts.takeLast().second;
    }
    for (const auto& [text, line] : std::as_const(parts))
        flag(text, *line);
    // After prose, only a spell that opens a paragraph, or has a score, takes the list up again.
    m_inProse = (m_inProse && !nameLine->apart && !scored) || isProse(name) ||
                (m_inProse && name.contains(". "));
    if (!m_inProse)
        m_reading.use(nameLine->number);
    return excerpt(name, 0, 2 * limits::nameLength).remove(edges);
}

void SpellListReader::add(Spell spell, int line) {
    // A sheet may list a spell, and then describe it.
    if (m_reading.spellsSeen.contains(spellKey(spell)) && !spell.name.isEmpty())
        return;
    m_reading.spellsSeen << spellKey(spell);
    if (spell.level == 0)
        m_reading.warn(line,
                       phrase(tr("%1 has no level, and is taken as General."), quoted(spell.name)));
    spell.focus = spell.focus || (m_reading.hasFocus && showsFocus(spell, m_reading.sheet));
    m_reading.imported.addSpell(m_reading.sheet.spells, spell);
    m_reading.spellLines << line;
}

void SpellListReader::take(const QRegularExpressionMatch& match, const QString& name,
                           const QString& remarks, const QString& description) {
    static const QRegularExpression levels(R"(\d+|^\D+$)");
    static const QRegularExpression focus =
        caseless(R"((?:^|[(\[,;] ?|\b(?:in|within|with|magical) )focus\b)");
    static const QRegularExpression lateName(R"(^[ :-]*+(\p{L}[^(+,;:\d]*))");
    static const QRegularExpression lateScore =
        caseless(R"((?:\bcasting (?:total|score):? ?|\((?=[+-]\d+\)))([+-]?\d{1,4}))");
    static const QRegularExpression signedCell(R"((?:^| )([+-]\d{1,4})(?: |$))");
    const TextLine& at = m_flow.lineAt(match.capturedStart());
    const int line = at.number;
    const QString typo = match.captured("typo");
    auto spell =
        typo.isEmpty()
            ? parseArtsNotation(match.captured("arts"))
            : mendTypo(typo, name, parseNumber(match.captured("inner") + match.captured("outer")),
                       m_reading.sheet);
    if (m_inProse) {
        if (spell && typo.isEmpty())
            m_reading.warn(line,
                           phrase(tr("%1 stands in prose, and is not taken as a spell known."),
                                  quoted(match.captured())));
        return;
    }
    if (!spell) {
        m_reading.warn(line, phrase(tr("%1 was not read: %2 is not a Technique and a Form."),
                                    quoted(name), quoted(typo)));
        return;
    }
    if (!typo.isEmpty())
        m_reading.warn(line, phrase(tr("%1 is not a Technique and a Form, and is taken as %2."),
                                    quoted(typo), abbreviation(spell->arts)));
    // Some lists put the Arts first.
    spell->name = m_reading.imported.shortened(
        name.isEmpty() ? lateName.match(remarks).captured(1).trimmed() : name, line);
    QString printed = match.captured("inner") + match.captured("outer");
    if (remarks.contains(lateScore) && (printed.isEmpty() || at.row))
        printed = lateScore.match(remarks).captured(1);
    else if (printed.isEmpty() && (at.row || name.isEmpty()))
        printed = signedCell.match(remarks).captured(1);
    if (const auto score = parseNumber(printed.simplified()))
        spell->score = m_reading.figure(*score, line, tr("The casting score"));
    readMastery(match.captured().simplified() + ' ' + remarks, *spell);
    spell->focus = remarks.contains(focus);
    // A footnote's number may have run into the score.
    if (Spell shorter = *spell; spell->score >= 100 && scoreAmiss(*spell, m_reading.sheet) > 0) {
        shorter.score = spell->score.value_or(0) / 10;
        if (scoreAmiss(shorter, m_reading.sheet) == 0) {
            m_reading.guess(phrase(tr("The last digit of the score of %1 is taken as a footnote."),
                                   quoted(spell->name)));
            spell = shorter;
        }
    }
    takeParameters(*spell, description);
    if (!knownAs(*spell))
        m_reading.origin.guesses << takeDescribed(*spell, description, true);
    for (const QRegularExpressionMatch& level :
         levels.globalMatch(match.captured("level") + match.captured("more"))) {
        spell->level = m_reading.figure(level.captured().toInt(), line, tr("The level"), 0);
        add(*spell, line);
    }
}

void SpellListReader::read() {
    const qsizetype end = m_flow.text().size();
    for (auto matches = spellFigures().globalMatch(m_flow.text()); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const QString name =
            takeName(match.capturedStart(),
                     match.capturedLength("inner") + match.capturedLength("outer") > 0);
        m_from = match.capturedEnd();
        if (m_flow.text()[m_from - 1] == '\n')
            --m_from;
        const qsizetype next = matches.hasNext() ? matches.peekNext().capturedStart() : end;
        const QString description = passageOf(m_flow, m_from, next);
        take(match, name, takeRemarks(next), description);
        m_reading.use(m_flow.lineAt(0).number);
    }
    // What follows the list is prose, unless it looks like a spell that has gone wrong.
    for (const auto& [text, line] : m_flow.between(m_from, end)) {
        m_inProse = m_inProse || (!text.isEmpty() && !text.contains('(') && !namesArts(text) &&
                                  !builtInSpell(text) && !line->bullet && m_from > 0);
        flag(text, *line);
    }
}

} // namespace

void readSpells(const Section& section, BlockReading& reading) {
    SpellListReader(section, reading).read();
}

void readItems(const Section& section, BlockReading& reading) {
    static const QRegularExpression penetration =
        caseless(R"(\bpen(?:etration)?\b\.?(?: of|:)? ?\+? ?(\d{1,6})|\+?(\d{1,6}) penetration)");
    static const QRegularExpression edges(R"([\s,;:(-]+$)");
    constexpr int reach = 120;
    const Flow flow(withoutWalls(section.lines));
    const qsizetype before = reading.sheet.items.size();
    qsizetype from = 0;
    for (auto matches = spellFigures().globalMatch(flow.text()); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const qsizetype start = std::max(std::exchange(from, match.capturedEnd("level")),
                                         match.capturedStart() - reach);
        auto item = parseArtsNotation(match.captured("arts"));
        if (!item)
            continue;
        const int line = flow.lineAt(match.capturedStart()).number;
        const QString lead = excerpt(flow.text(), start, match.capturedStart() - start)
                                 .remove(edges)
                                 .section('\n', -1);
        item->name = closingTitle(lead).isEmpty()
                         ? lead.section(',', -1).section(". ", -1).trimmed()
                         : closingTitle(lead);
        item->level = reading.figure(match.captured("level").toInt(), line, tr("The level"), 0);
        const qsizetype next =
            matches.hasNext() ? matches.peekNext().capturedStart() : flow.text().size();
        const auto stated = penetration.match(
            excerpt(flow.text(), from, std::min<qsizetype>(next - from, reach)).simplified());
        item->penetration = (stated.captured(1) + stated.captured(2)).toInt();
        if (!stated.hasMatch())
            reading.guess(phrase(tr("%1 is taken as an enchanted item with no Penetration."),
                                 quoted(label(*item))));
        takeBuiltInFigures(*item);
        reading.imported.addSpell(reading.sheet.items, *item);
    }
    if (section.label == Label::Items && reading.sheet.items.size() == before &&
        hasDigit(section.paragraph()))
        reading.warn(section.line(), tr("No enchanted item was read here. Write one as in “Wand of "
                                        "Flame (CrIg 20, Penetration 10)”."));
}

} // namespace parma

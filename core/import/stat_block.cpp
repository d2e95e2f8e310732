#include "import/stat_block.h"

#include "import/stat_spells.h"
#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>

namespace parma {
namespace {

/// The lines of a list, without the prose that may follow it, specialities or accents.
QString listIn(const Section& section) {
    static const QRegularExpression listLike(R"(\d ?(?:[(,;+|]|$)|^\|)");
    static const QRegularExpression asides(R"(\([^()]{0,200}\)|\p{Mn})");
    QString text;
    for (const TextLine& line : section.lines) {
        if (line.apart && !text.trimmed().isEmpty() && !line.text.contains(listLike))
            break;
        text += line.text + ' ';
    }
    return text.normalized(QString::NormalizationForm_D).remove(asides);
}

struct NamedScore {
    QString name;
    double score = 0;
};

/// "Cr 10, Pe 18+3", or a row of names over a row of numbers.
QList<NamedScore> namedScores(const QString& text) {
    static const QRegularExpression token(
        R"((\p{L}+)|([+-] ?\d{1,9})|(\d{1,9})(?: ?\+ ?(\d{1,9}))?)");
    QList<NamedScore> scores;
    QStringList names;
    QList<double> numbers;
    const auto pairUp = [&] {
        if (numbers.size() != names.size() && !names.isEmpty())
            names = {names.last()};
        for (qsizetype index = 0; index < std::min(names.size(), numbers.size()); ++index)
            scores << NamedScore{names[index], numbers[index]};
        names.clear();
        numbers.clear();
    };
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.capturedLength(1) == 0) {
            numbers << parseNumber(match.captured(2)).value_or(0) + match.captured(3).toDouble() +
                           match.captured(4).toDouble();
            continue;
        }
        if (!numbers.isEmpty())
            pairUp();
        names << match.captured(1);
    }
    pairUp();
    return scores;
}

/// The last heading above a block or, in plain text, the last line that looks like one.
std::optional<QString> titleIn(const QList<TextLine>& lines) {
    constexpr int mostWords = 9;
    static const QRegularExpression notATitle(
        R"([.,;:!?]$|\. \p{L}+ \p{L}+ |[(/] ?\w+ ?\d|\d\)|^\W*$)");
    static const QRegularExpression example("^example: ?",
                                            QRegularExpression::CaseInsensitiveOption);
    const TextLine* title = nullptr;
    bool opensSentence = true;
    for (const TextLine& line : lines) {
        const bool likely = (opensSentence || line.apart) && line.text.count(' ') < mostWords &&
                            !line.text.contains(notATitle);
        const bool continued = &line != &lines.last() && !(&line + 1)->apart &&
                               (&line + 1)->text.left(1).isLower() && !line.text.isLower();
        if (line.heading || (likely && !continued && !(title && title->heading)))
            title = &line;
        opensSentence = line.text.endsWith('.') || line.text.endsWith(')');
    }
    return title ? std::optional(QString(title->text).remove(example)) : std::nullopt;
}

class BlockReader {
    Q_DECLARE_TR_FUNCTIONS(parma::BlockReader)

public:
    explicit BlockReader(Imported& imported) : m_imported(imported) {}

    bool has(Label label) const { return m_lines.contains(label); }
    bool isCharacter() const {
        return has(Label::Characteristics) || has(Label::Might) || has(Label::Arts) ||
               has(Label::Abilities);
    }
    void setName(const QString& name, int line) { m_sheet.name = m_imported.shortened(name, line); }
    void read(const Section& section);
    void finish();

private:
    int figure(double number, const QString& what, int lowest = -limits::number,
               int highest = limits::number) {
        return m_imported.bounded(number, lowest, highest, m_line, what);
    }
    int firstNumber(const Section& section, const QString& what, int lowest);
    void readCharacteristics(const Section& section);
    void readAbilities(const Section& section);
    void readArts(const Section& section);
    void readTrack(const Section& section, Track& track);

    Imported& m_imported;
    Sheet m_sheet;
    std::map<Label, int> m_lines;
    int m_line = 0;
    std::optional<int> m_initiative;
};

int BlockReader::firstNumber(const Section& section, const QString& what, int lowest) {
    // Of "Confidence Score: 1 (3)" it is the points in brackets that are risked.
    static const QRegularExpression pattern(R"(^\s*([+-]? ?\d{1,9})(?: ?\( ?(\d{1,9}) ?\))?)");
    const auto match = pattern.match(section.text().left(100));
    const bool points = section.label == Label::Confidence && match.capturedLength(2) > 0;
    if (!match.hasMatch())
        m_imported.warn(m_line, phrase(tr("%1 has no number, and is taken as 0."), what));
    return figure(parseNumber(match.captured(points ? 2 : 1)).value_or(0), what, lowest);
}

void BlockReader::readCharacteristics(const Section& section) {
    const QList<NamedScore> scores = namedScores(listIn(section));
    const auto scoreOf = [&](const QStringList& names) -> std::optional<int> {
        const auto found = std::ranges::find_if(scores, [&](const NamedScore& each) {
            return names.contains(each.name, Qt::CaseInsensitive);
        });
        return found == scores.end() ? std::nullopt
                                     : std::optional(figure(found->score, found->name));
    };
    const auto intelligence = scoreOf({"int", "lnt", "intelligence"});
    const auto cunning = scoreOf({"cun", "cunning"});
    const auto stamina = scoreOf({"sta", "stm", "stamina"});
    m_sheet.intelligence = intelligence.value_or(cunning.value_or(0));
    m_sheet.stamina = stamina.value_or(0);
    m_sheet.initiative = scoreOf({"qik", "quickness"}).value_or(0);
    if (!intelligence)
        m_imported.warn(m_line, cunning ? tr("Cunning stands in for Intelligence.")
                                        : tr("Intelligence is missing, and is taken as 0."));
    if (!stamina)
        m_imported.warn(m_line, tr("Stamina is missing, and is taken as 0."));
}

void BlockReader::readAbilities(const Section& section) {
    static const QList<std::pair<QString, int Sheet::*>> abilities{
        {"Parma(?: Magica)?", &Sheet::parma},     {"Penetration", &Sheet::penetration},
        {"Concentration", &Sheet::concentration}, {"Finesse", &Sheet::finesse},
        {"Certamen", &Sheet::certamen},           {"Magic Theory", &Sheet::magicTheory}};
    const QString text = listIn(section).simplified();
    for (const auto& [name, member] : abilities) {
        const QRegularExpression pattern(
            "\\b(" + name + R"()(?![a-z]) ?[:=]? ?(?:\+? ?(\d{1,9})(?: ?\+ ?(\d{1,9}))?)?)",
            QRegularExpression::CaseInsensitiveOption);
        const auto match = pattern.match(text);
        if (match.hasMatch() && match.capturedLength(2) == 0)
            m_imported.warn(m_line,
                            phrase(tr("%1 has no number, and is taken as 0."), match.captured(1)));
        m_sheet.*member =
            figure(match.captured(2).toDouble() + match.captured(3).toDouble(), match.captured(1),
                   0, member == &Sheet::parma ? limits::parma : limits::number);
    }
}

void BlockReader::readArts(const Section& section) {
    const QList<NamedScore> scores = namedScores(listIn(section));
    QList<Art> missing(allArts.begin(), allArts.end());
    for (const NamedScore& each : scores)
        if (const auto art = parseArt(each.name); art && missing.removeOne(*art))
            m_sheet.arts[*art] =
                figure(std::abs(each.score), fullName(*art)); // a dash is only a separator here
    // A mistyped Art is known by its place in the customary order.
    for (qsizetype index = 0; index < std::min<qsizetype>(scores.size(), allArts.size()); ++index) {
        const NamedScore& each = scores[index];
        const Art due = allArts[index];
        if (const auto art = parseArt(each.name);
            art && (art == due || scores.size() != allArts.size() || !missing.contains(due) ||
                    m_sheet.arts[*art] == each.score))
            continue;
        if (scores.size() >= qsizetype(allArts.size()) && missing.removeOne(due)) {
            m_sheet.arts[due] = figure(std::abs(each.score), fullName(due));
            m_imported.warn(m_line, phrase(tr("%1 is taken as %2, whose place it has."),
                                           quoted(each.name), fullName(due)));
        } else {
            m_imported.warn(m_line,
                            phrase(tr("%1 is not an Art, and is left out."), quoted(each.name)));
        }
    }
    QStringList names;
    for (const Art art : std::as_const(missing))
        names << fullName(art);
    if (!names.isEmpty())
        m_imported.warn(m_line, phrase(tr("Missing, and taken as 0: %1."), listText(names)));
}

void BlockReader::readTrack(const Section& section, Track& track) {
    static const QRegularExpression levels(R"(^\s*ok\b([\s\d,/-]+)(?:unc|inc))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digits(R"(\d{1,4})");
    Track found{.penalties = {}};
    for (const QRegularExpressionMatch& match :
         digits.globalMatch(levels.match(section.text().left(200)).captured(1)))
        found.penalties << -match.captured().toInt();
    if (found.penalties.isEmpty() || found.length() > limits::trackLength)
        m_imported.warn(m_line, tr("These levels were not read, so the usual ones are used."));
    else
        track = found;
}

void BlockReader::read(const Section& section) {
    static const QRegularExpression initiative(R"(\binit ?([+-]? ?\d{1,4}))",
                                               QRegularExpression::CaseInsensitiveOption);
    m_line = section.line();
    const bool again = !m_lines.emplace(section.label, m_line).second;
    if (again && section.label != Label::Spells && section.label != Label::Powers) {
        if (section.label == Label::Arts || section.label == Label::Abilities ||
            section.label == Label::Soak)
            m_imported.warn(m_line,
                            tr("This label comes a second time, and only the first is read."));
        return;
    }
    switch (section.label) {
    case Label::Name: setName(section.lines.first().text, m_line); break;
    case Label::Characteristics: readCharacteristics(section); break;
    case Label::Might: m_sheet.might = firstNumber(section, tr("Might"), 0); break;
    case Label::Confidence: m_sheet.confidence = firstNumber(section, tr("Confidence"), 0); break;
    case Label::Combat:
        m_initiative = parseNumber(initiative.match(section.text()).captured(1));
        break;
    case Label::Soak: m_sheet.soak = firstNumber(section, tr("Soak"), -limits::number); break;
    case Label::Fatigue: readTrack(section, m_sheet.fatigueTrack); break;
    case Label::Body: readTrack(section, m_sheet.bodyTrack); break;
    case Label::Abilities: readAbilities(section); break;
    case Label::Arts: readArts(section); break;
    case Label::Spells: readSpellSection(section, m_sheet.spells, m_imported); break;
    case Label::Powers: readPowerSection(section, m_sheet.powers, m_imported); break;
    default: break;
    }
}

void BlockReader::finish() {
    if (!isCharacter()) {
        m_imported.spells << m_sheet.spells;
        return;
    }
    const bool magus = has(Label::Arts) || m_sheet.parma > 0;
    m_sheet.kind = magus ? Kind::Magus : (has(Label::Might) ? Kind::Creature : Kind::Mundane);
    m_sheet.initiative = m_initiative.value_or(m_sheet.initiative);
    if (m_sheet.name.isEmpty()) {
        m_sheet.name = tr("Unnamed");
        m_imported.warn(0, tr("No name was found. Put it on a line of its own, above the block."));
    }
    for (const auto& [label, name] : {std::pair{Label::Characteristics, "Characteristics"},
                                      {Label::Soak, "Soak"},
                                      {Label::Arts, "Arts"}})
        if (!has(label) && (magus || label != Label::Arts))
            m_imported.warn(
                0, phrase(tr("%1 has no “%2:” line, so 0 is taken."), m_sheet.name, QString(name)));
    if (magus && m_sheet.parma == 0)
        m_imported.warn(
            has(Label::Abilities) ? m_lines[Label::Abilities] : 0,
            phrase(tr("%1 has no Parma Magica score, and so no shells."), m_sheet.name));
    if (has(Label::Body) || has(Label::FourthEdition))
        m_imported.edition = Edition::Fourth;
    else if (has(Label::FifthEdition))
        m_imported.edition = Edition::Fifth;
    m_imported.addCharacter(m_sheet);
}

} // namespace

void readStatBlocks(const QString& text, Imported& imported) {
    QList<Section> sections = sectionsOf(text);
    const auto isBare = [](const Section& each) { return each.label == Label::None; };
    if (std::ranges::all_of(sections, isBare)) {
        Imported list;
        for (const Section& section : std::as_const(sections))
            readSpellSection(section, list.spells, list);
        if (!list.spells.isEmpty())
            imported = list;
        return;
    }

    std::optional<BlockReader> block(std::in_place, imported);
    QList<TextLine> above; // since the last label that was read
    for (Section& section : sections) {
        const bool opens = section.label == Label::Characteristics || section.label == Label::Might;
        // Might may come before or after the Characteristics, but never after the Soak.
        if ((opens && (block->has(section.label) || block->has(Label::Soak))) ||
            (section.label == Label::Name && block->isCharacter())) {
            block->finish();
            block.emplace(imported);
        }
        // A heading that names an Art only divides the list of spells.
        if (isBare(section) && block->has(Label::Spells) &&
            parseArts(section.lines.first().text.section(' ', 0, 0)))
            section = {Label::Spells, section.lines.mid(1)
                                          << TextLine{section.lines.last().number}};
        if (isBare(section)) {
            above << section.lines;
            continue;
        }
        if (const auto title = titleIn(above);
            title && !block->isCharacter() && !block->has(Label::Name))
            block->setName(*title, section.line());
        block->read(section);
        above = block->isCharacter() ? section.lines.mid(1) : QList<TextLine>();
    }
    block->finish();
}

} // namespace parma

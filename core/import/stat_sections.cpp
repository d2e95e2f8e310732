#include "import/stat_sections.h"

#include "import/stat_shapes.h"
#include "model/art.h"

namespace parma {
namespace {

const QList<std::pair<Label, QString>>& labelPatterns() {
    static const QList<std::pair<Label, QString>> patterns{
        {Label::Name, "(?:character )?name|character(?= ?[:|])"},
        {Label::Characteristics, "characteristics?|attributes"},
        {Label::Might,
         R"((?:(?:magic|magical|faerie|fairy|infernal|divine)(?:\s?\([^()]{1,20}\)|(?:/| or )\w+)? )?might(?: score)?)"},
        {Label::Combat, "combat(?: (?:totals|scores|stat(?:istic)?s))?|weapons|attacks"},
        {Label::Soak, "soak(?: total| score)?"},
        {Label::PresentFatigue,
         "(?:current|present) fatigue(?: levels?)?|fatigue(?: levels?)? lost"},
        {Label::Fatigue, "fatigue(?: levels?)?"},
        {Label::Body, "body levels?"},
        {Label::Abilities, "(?:(?:arcane|general|martial|academic|supernatural) "
                           ")?abilities|preten[sc]es|talents|skills|knowledges"},
        {Label::Arts, "(?:hermetic |magical )?arts|techniques(?: (?:and|&) forms)?|forms"},
        {Label::Spells, "(?:formulaic |ritual |known )?spells(?: known)?|spell list|grimoire"},
        {Label::Powers,
         "(?:(?:magic|magical|faerie|infernal|divine|special|greater|lesser|personal) )?powers"},
        {Label::Size, "size"},
        {Label::Confidence, "confidence(?: score| points)?|ferocity score"},
        {Label::Warping, "warping(?: score)?"},
        {Label::Encumbrance, "encumbrance"},
        {Label::Resistance, "magic(?:al)? resistance(?= ?[:|] ?[+]?\\d)"},
        {Label::Initiative, "initiative(?= ?[:|] ?[+-]? ?\\d+$)"},
        {Label::Realm, "realm"},
        {Label::House, "house"},
        {Label::Virtues, "virtues(?: ?(?:and|&|/) ?flaws)?|flaws"},
        {Label::WoundPenalties, "wound (?:penalt(?:ies|y)|levels|ranges)"},
        {Label::Wounds, "(?:current |present )?(?:wounds|injuries)"},
        {Label::Equipment, "equipment|possessions"},
        {Label::Items,
         "(?:enchanted|magic|magical|invested) (?:items?|devices?)|enchantments|talisman"},
        {Label::Familiar, "familiar"},
        {Label::Reference,
         "natural weapons|new spells?|lab(?:oratory)? texts|spells (?:wanted|to learn)|library"},
        {Label::FourthEdition, "twilight points"},
        {Label::FifthEdition, "twilight scars"},
        {Label::Appearance, "appearance"},
        {Label::Prose,
         "description|background|history|biography|(?:design |customization )?notes?"},
        {Label::Other,
         "age|decrepitude|(?:magic(?:al)? )?qualities(?: (?:and|&) inferiorities)?|inferiorities|"
         "personality(?: traits)?|reputations?|vis|(?:wizard['’]s )?sigil|"
         "season|order|hierarchy|weakness(?:es)?|player|covenant|parens|gender|"
         "(?:ferocity|faith) (?:score|points)|stat(?:istic)?s|character sheet"}};
    return patterns;
}

QRegularExpression labelExpression(const QString& before, const QString& after) {
    // A PDF may lose the space between two words.
    static const QRegularExpression space(" (?![?])");
    QStringList groups;
    for (const auto& [label, pattern] : labelPatterns())
        groups << '(' + QString(pattern).replace(space, " ?") + ')';
    return caseless(before + "(?:" + groups.join('|') + ')' + after);
}

Label labelIn(const QRegularExpressionMatch& match) {
    return labelPatterns()[match.lastCapturedIndex() - 1].first;
}

/// At the start of a line the colon may be missing.
QRegularExpressionMatch leadingLabel(const TextLine& line, Label current) {
    static const QRegularExpression leading = labelExpression(
        "^",
        R"((?: ?\([^()]{1,40}\))?(?: ?[:|=][ |]*|$| - (?!\d)| (?=[+-]? ?\d{1,3}(?: ?[(,;]|$)|(?:int|cun|cr|creo) ?[+-]? ?\d|ok\b)))");
    static const QRegularExpression columns =
        caseless(R"(\| (?:arts?|level|score|init\w*|tech\w*|special\w+|cost|xp)(?: \||$))");
    const auto match = leading.match(line.text);
    if (!match.hasMatch())
        return match;
    const bool alone = match.capturedEnd() == line.text.size() && !line.text.contains(':');
    // A wrapped sentence can leave a word such as "spells" alone on a line.
    if (alone && line.text[0].isLower() && !line.apart)
        return {};
    const Label label = labelIn(match);
    if (line.row && line.text.contains(columns) && (label == Label::Name || label == Label::Combat))
        return {};
    if (label == Label::Familiar && line.heading > 0 && !alone &&
        match.capturedEnd() < line.text.size())
        return {}; // it is the title of the familiar's own block
    // A remark on one entry does not end the list.
    if (match.captured().startsWith("note", Qt::CaseInsensitive) && line.heading == 0 &&
        (current == Label::Powers || current == Label::Combat))
        return {};
    return match;
}

/// Within a line only a colon makes a label, and prose may use the same words.
bool isLabelWithin(const QRegularExpressionMatch& match, const QString& line, Label current) {
    static const QRegularExpression unmistakable = caseless(
        R"(^(?:(?:magic|faerie|infernal|divine) might ?: ?\d|characteristics ?: ?(?:int|cun)\b))");
    static const QRegularExpression closed =
        caseless(R"((?:[\d).,;|]|conscious|citated|none|dead) $)");
    static const QRegularExpression qualifier = caseless(
        R"(\b(?:improved|reduced|puissant|incompatible|deficient|restricted|with|of|and|the|in|to) $)");
    const qsizetype at = match.capturedStart();
    const QString before = excerpt(line, at - 20, 20);
    if (excerpt(line, at, 40).contains(unmistakable))
        return true;
    switch (current) {
    case Label::None:
    case Label::Appearance:
    case Label::Prose: return false;
    case Label::Reference:
    case Label::Powers:
        return before.endsWith(". ") && labelIn(match) >= Label::Equipment &&
               labelIn(match) != Label::Prose;
    default: return before.contains(closed) || (line[at].isUpper() && !before.contains(qualifier));
    }
}

/// Whether a bracket that is open at this point closes within the next few lines.
bool isInBrackets(const QList<TextLine>& lines, qsizetype index, qsizetype at) {
    static const QRegularExpression opened(R"(\((?:[^()]|\([^()]*+\))*+$)");
    static const QRegularExpression closed(R"(^(?:[^()]|\([^()]*+\))*+\))");
    constexpr int reach = 300;
    QString before = excerpt(lines[index].text, at - reach, reach);
    QString after = excerpt(lines[index].text, at, reach);
    for (const int step : {1, 2, 3}) {
        before.prepend(lines.value(index - step).text.right(reach));
        after += lines.value(index + step).text.left(reach);
    }
    return after.contains(closed) && before.contains(opened);
}

/// A sheet may give the bare figures of his natural weapons first, and then the totals.
bool returnsToCombat(const QList<Section>& sections, const TextLine& line) {
    return sections.size() > 1 && sections.last().label == Label::Reference && line.apart &&
           !line.bullet && sections[sections.size() - 2].label == Label::Combat &&
           !hasDigit(sections[sections.size() - 2].text()) && hasDigit(sections.last().text()) &&
           shapeOf(line.text) == Label::Combat;
}

/// Whether a heading only divides a list, or names one of its entries.
bool staysInList(const TextLine& line, const QString& next, Label current) {
    if (current == Label::Spells)
        return parseArt(line.text.section(' ', 0, 0)) || parseArts(line.text) ||
               line.text.endsWith("spells", Qt::CaseInsensitive) || shapeOf(line.text) == current ||
               shapeOf(line.text + ' ' + next) == current;
    return current == Label::Items
               ? shapeOf(line.text + ' ' + next) == Label::Spells
               : current == Label::Powers &&
                     (shapeOf(line.text) == current ||
                      (shapeOf(next) != current && shapeOf(line.text + ", " + next) == current));
}

/// The label that a line with none should have, if it does not go on from the line above.
std::optional<Label> changeOfShape(const TextLine& line, const Section& current) {
    const Label shape = shapeOf(line.text);
    if (shape == Label::None)
        return current.isUnlabelled() && current.label == Label::Spells
                   ? std::optional(Label::Other)
                   : std::nullopt;
    if (shape == current.label)
        return std::nullopt;
    switch (current.label) {
    case Label::Powers:
    case Label::Reference:
    case Label::Items:
        if (!current.isUnlabelled() && shape != Label::Characteristics)
            return std::nullopt;
        break;
    case Label::Equipment:
        if (shape == Label::Spells &&
            (!line.apart || line.bullet || current.lines.last().text.isEmpty()))
            return std::nullopt;
        break;
    default: break;
    }
    return shape;
}

} // namespace

QString Section::text() const {
    return Flow(lines).text();
}

QString Section::paragraph() const {
    QString text;
    for (const TextLine& each : lines) {
        if (each.apart && !text.isEmpty())
            break;
        text += text.isEmpty() ? each.text : ' ' + each.text;
    }
    return text;
}

Label labelOpening(const QString& text) {
    const auto match = leadingLabel({.text = text, .apart = true}, Label::None);
    return match.hasMatch() ? labelIn(match) : Label::None;
}

QList<Section> sectionsOf(const QList<TextLine>& lines) {
    static const QRegularExpression within =
        labelExpression("(?<= )", R"((?: ?:[ |]*| \| (?=[+-]?\d)))");
    QList<Section> sections;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        TextLine line = lines[index];
        const QString whole = line.text;
        const Label current = sections.isEmpty() ? Label::None : sections.last().label;
        qsizetype from = 0;
        if (const auto match = leadingLabel(line, current);
            match.hasMatch() && !isInBrackets(lines, index, 0)) {
            sections << Section{labelIn(match), match.captured()};
            from = match.capturedEnd();
        } else if (returnsToCombat(sections, line)) {
            sections << Section{Label::Combat, "Combat"};
        } else if (line.heading > 0) {
            if (!staysInList(line, lines.value(index + 1).text, current))
                sections << Section{};
        } else if (const auto label =
                       changeOfShape(line, sections.isEmpty() ? Section{} : sections.last());
                   label || sections.isEmpty()) {
            sections << Section{label.value_or(Label::None)};
        }
        if (sections.last().label != Label::None)
            line.heading = 0;
        for (const QRegularExpressionMatch& match : within.globalMatch(whole, from)) {
            if (!isLabelWithin(match, whole, sections.last().label) ||
                (sections.last().label != Label::None &&
                 isInBrackets(lines, index, match.capturedStart())))
                continue;
            line.text = whole.mid(from, match.capturedStart() - from).trimmed();
            sections.last().lines << line;
            sections << Section{labelIn(match), match.captured()};
            from = match.capturedEnd();
            line.heading = 0;
        }
        line.text = whole.mid(from).trimmed();
        sections.last().lines << line;
    }
    return sections;
}

bool holdsStatBlock(const QString& text) {
    static const QRegularExpression scored =
        caseless(R"(\b(?:int|intelligence|cun|cunning|sta|stamina|parma)\b)");
    return std::ranges::any_of(sectionsOf(plainLines(rawLines(text))), [](const Section& section) {
        return (section.label == Label::Characteristics ||
                (section.label == Label::Abilities && !section.isUnlabelled())) &&
               hasDigit(section.text()) && section.text().contains(scored);
    });
}

} // namespace parma

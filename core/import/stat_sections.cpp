#include "import/stat_sections.h"

#include "model/limits.h"
#include "model/text.h"
#include "scenario/input_error.h"

#include <QRegularExpression>

namespace parma {
namespace {

const QList<std::pair<Label, QString>>& labelPatterns() {
    static const QList<std::pair<Label, QString>> patterns{
        {Label::Name, "name"},
        {Label::Characteristics, "characteristics"},
        {Label::Might, "(?:(?:magic|magical|faerie|infernal|divine) )?might(?: score)?"},
        {Label::Confidence, "confidence(?: score)?"},
        {Label::Combat, "combat"},
        {Label::Soak, "soak"},
        {Label::Fatigue, "fatigue(?: levels?)?"},
        {Label::Body, "body levels?"},
        {Label::Abilities, "abilities|pretenses"},
        {Label::Arts, "(?:hermetic |magical )?arts"},
        {Label::Spells, "spells(?: known)?|known spells"},
        {Label::Powers, "(?:magical |faerie )?powers"},
        {Label::FourthEdition, "twilight points"},
        {Label::FifthEdition, "wound penalties|warping(?: score)?|twilight scars"},
        {Label::Other, "size|age|decrepitude|virtues(?: (?:and|&) flaws)?|flaws|(?:magical "
                       ")?qualities(?: and inferiorities)?|"
                       "personality(?: traits)?|reputations?|equipment|encumbrance|new "
                       "spells?|vis|appearance|description|"
                       "natural weapons|(?:wizard's )?sigil|season|background|history|notes?"}};
    return patterns;
}

QRegularExpression labelExpression(const QString& before, const QString& after) {
    QStringList groups;
    for (const auto& [label, pattern] : labelPatterns())
        groups << '(' + pattern + ')';
    return QRegularExpression(before + "(?:" + groups.join('|') + ')' + after,
                              QRegularExpression::CaseInsensitiveOption);
}

Label labelIn(const QRegularExpressionMatch& match) {
    return labelPatterns()[match.lastCapturedIndex() - 1].first;
}

/// Without Markdown, HTML breaks, ligatures, odd spaces and odd dashes.
QList<TextLine> plainLines(const QString& text) {
    static const QRegularExpression breaks(R"(<br\s?/?>)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression links(R"(\[([^\[\]]{1,200})\]\([#h][^()\s]{0,300}\))");
    static const QRegularExpression marks(
        R"(\\(?=\W)|[*_`\x{ad}\x{200b}\x{feff}]|</?(?:b|i|em|strong|p)>)");
    static const QRegularExpression dashes(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression opening(
        R"(^[>\s]*+(#*+)\s*+([-*+\x{2022}\x{25e6}\x{2013}]\s++(?!\d))?)");
    QString whole = text.normalized(QString::NormalizationForm_KC)
                        .replace("\r\n", "\n")
                        .replace('\r', '\n')
                        .replace("&nbsp;", " ");
    if (whole.count('\n') > limits::importedLines)
        throw InputError{
            {}, phrase(tr("it has more than the limit of %1 lines"), limits::importedLines)};

    QList<TextLine> lines;
    bool apart = true;
    int number = 0;
    for (const QString& raw : whole.split('\n')) {
        ++number;
        const qsizetype before = lines.size();
        for (const QString& part : raw.split(breaks)) {
            const auto prefix = opening.match(part);
            const QString plain = part.mid(prefix.capturedLength())
                                      .replace(links, "\\1")
                                      .remove(marks)
                                      .replace(dashes, "-")
                                      .simplified();
            if (!plain.isEmpty())
                lines << TextLine{number, plain, prefix.capturedLength(1) > 0,
                                  std::exchange(apart, false) || prefix.capturedLength(2) > 0};
        }
        apart = lines.size() == before || raw.contains(breaks);
    }
    return lines;
}

/// A PDF breaks "Concen-tration" across lines.
void mendBrokenWords(QList<TextLine>& lines) {
    for (qsizetype index = 1; index < lines.size(); ++index) {
        QString& above = lines[index - 1].text;
        QString& below = lines[index].text;
        if (lines[index].apart || above.size() < 2 || !above.endsWith('-') ||
            !above[above.size() - 2].isLetter() || !below[0].isLower())
            continue;
        const qsizetype word = above.lastIndexOf(' ') + 1;
        if (above.size() - word < limits::nameLength) {
            below.prepend(above.mid(word).chopped(1));
            above = above.left(word).trimmed();
        }
    }
}

} // namespace

QString Section::text() const {
    QStringList texts;
    for (const TextLine& each : lines)
        texts << each.text;
    return texts.join('\n');
}

QList<Section> sectionsOf(const QString& text) {
    // At the start of a line the colon may be missing; within a line, only a colon makes a label.
    static const QRegularExpression leading = labelExpression(
        "^",
        R"((?: ?\([^()]{1,30}\))?(?: ?: ?|$| (?=[+-]? ?\d{1,3}(?: ?\(|$)|(?:int|cun|cr|creo) ?[+-]? ?\d)))");
    static const QRegularExpression within =
        labelExpression(R"((?<=[\d).,;] |conscious |citated |none |dead ))", ": ?");
    QList<TextLine> lines = plainLines(text);
    mendBrokenWords(lines);

    QList<Section> sections;
    for (TextLine line : std::as_const(lines)) {
        const QString whole = line.text;
        auto match = leading.match(whole);
        // A wrapped sentence can leave a word such as "spells" alone on a line.
        if (match.hasMatch() && !whole.contains(':') && whole[0].isLower() && !line.apart &&
            match.capturedEnd() == whole.size())
            match = {};
        if (!match.hasMatch() && (line.heading || sections.isEmpty()))
            sections << Section{};
        qsizetype from = 0;
        while (true) {
            if (match.hasMatch()) {
                sections << Section{labelIn(match)};
                from = match.capturedEnd();
                line.heading = false;
            }
            const Label current = sections.last().label;
            const bool runsOn = current != Label::None && current != Label::Powers;
            match = runsOn ? within.match(whole, from) : QRegularExpressionMatch();
            line.text =
                whole.mid(from, match.hasMatch() ? match.capturedStart() - from : -1).trimmed();
            sections.last().lines << line;
            if (!match.hasMatch())
                break;
        }
    }
    return sections;
}

bool holdsStatBlock(const QString& text) {
    return std::ranges::any_of(sectionsOf(text), [](const Section& section) {
        return section.label == Label::Characteristics || section.label == Label::Abilities;
    });
}

} // namespace parma

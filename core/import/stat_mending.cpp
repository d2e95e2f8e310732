#include "import/stat_mending.h"

#include "import/matching.h"
#include "import/spell_notation.h"
#include "import/stat_sections.h"
#include "model/limits.h"

namespace parma {
namespace {

bool goesOn(const TextLine& line) {
    return line.heading == 0 && !line.row &&
           (line.text.endsWith(',') || bracketsOpenedBy(line.text) > 0);
}

bool isBareNumber(const QString& text) {
    return text.size() <= 3 && !text.isEmpty() &&
           std::ranges::all_of(text, [](QChar each) { return each.isDigit(); });
}

bool listsASpell(const QString& text) {
    static const QRegularExpression scored(R"(\()" + artsPattern() +
                                           R"( ?\d{1,3}(?: ?/|\)) ?[+-]? ?\d)");
    return text.contains(scored);
}

/// It could be the name of a book or a chapter, perhaps with the number of its page.
bool isRunningTitle(const TextLine& line) {
    static const QRegularExpression page(R"(^\d{1,3} (?=\S+ \S+)|(?<=\p{L}{2}) \d{2,3}$)");
    const QString title = QString(line.text).remove(page);
    return !line.row && !line.bullet && title.size() > 3 && !hasDigit(title) &&
           !title.contains('(') && closingTitle(title) == title &&
           (title == line.text || title.count(' ') > 1) && labelOpening(title) == Label::None &&
           !parseArts(title) && !parseArt(title.section(' ', 0, 0)) &&
           !title.endsWith("spells", Qt::CaseInsensitive);
}

/// The lines from `from` to `to` may all be a page's furniture. Gives those that are not.
QList<TextLine> keptOf(const QList<TextLine>& lines, qsizetype from, qsizetype to) {
    QList<TextLine> run = lines.mid(from, to - from);
    const TextLine above = lines.value(from - 1);
    const TextLine below = lines.value(to);
    const auto numbers = std::ranges::count_if(run, hasDigit, &TextLine::text);
    const auto wordsOf = [](const TextLine& line) { return line.text.count(' ') + 1; };
    const bool titled = wordsOf(*std::ranges::max_element(run, {}, wordsOf)) > 2;
    const bool awaitsNumber =
        isBareNumber(run.first().text) && from > 0 && !titled &&
        (above.text.back().isLetter() || QStringView(u":+-/(").contains(above.text.back()));
    if (from == 0 || to == lines.size() || run.size() > 4 || numbers > 1 || awaitsNumber)
        return run;
    const Label next = labelOpening(below.text);
    if (next == Label::Name || next == Label::Might || next == Label::Characteristics) {
        // One of them is his name.
        if (numbers == 1)
            run.removeIf([](const TextLine& line) { return isBareNumber(line.text); });
        for (TextLine& line : run)
            line.mayBeHeader = numbers == 1 && (run.size() > 1 || hasDigit(line.text));
        return run;
    }
    const bool standsOut = run.first().apart && (below.apart || run.last().heading > 0);
    const bool inList = (next == Label::None && goesOn(above)) ||
                        (listsASpell(above.text) && listsASpell(below.text));
    // A lone "Swim" over "4" is an Ability, and words right above a spell begin its name.
    const bool numbered =
        numbers == 1 && (run.size() == 1 ? !isBareNumber(run.first().text) || standsOut
                                         : std::ranges::any_of(run, [](const TextLine& line) {
                                               return line.text.contains(' ');
                                           }));
    const bool headsOwnPart =
        std::ranges::any_of(run, [](const TextLine& line) { return line.heading > 0; }) && !inList;
    if (!headsOwnPart && (numbered || (numbers == 0 && run.size() == 1 && standsOut && inList &&
                                       (run.first().heading > 0 || titled)))) {
        // Any other title begins or ends an entry of the list.
        const auto weight = [&](const TextLine& line) {
            return isBareNumber(line.text) ? 0 : wordsOf(line) + (hasDigit(line.text) ? 99 : 0);
        };
        run.erase(std::ranges::max_element(run, {}, weight));
        run.removeIf([](const TextLine& line) { return isBareNumber(line.text); });
    }
    return run;
}

void dropPageFurniture(QList<TextLine>& lines) {
    QList<TextLine> kept;
    for (qsizetype from = 0, to = 0; from < lines.size(); from = std::max(to, from + 1)) {
        for (to = from;
             to < lines.size() && (isBareNumber(lines[to].text) || isRunningTitle(lines[to]));)
            ++to;
        kept << (to > from ? keptOf(lines, from, to) : QList{lines[from]});
    }
    lines = kept;
}

/// A PDF breaks "Concen-tration" across lines.
void mendBrokenWords(QList<TextLine>& lines) {
    for (qsizetype index = 1; index < lines.size(); ++index) {
        QString& above = lines[index - 1].text;
        QString& below = lines[index].text;
        if (lines[index].bullet || above.size() < 2 || !above.endsWith('-') ||
            !above[above.size() - 2].isLetter() || !below[0].isLower())
            continue;
        const qsizetype word = above.lastIndexOf(' ') + 1;
        if (above.size() - word < limits::nameLength) {
            below.prepend(above.mid(word).chopped(1));
            above = above.left(word).trimmed();
            lines[index].apart = above.isEmpty() && lines[index - 1].apart;
        }
    }
    lines.removeIf([](const TextLine& line) { return line.text.isEmpty(); });
}

/// Moves the first half of a label such as "Fatigue Levels:" down to its second.
void mendBrokenLabel(TextLine& above, TextLine& below) {
    static const QRegularExpression closed(R"((?:^|[\d).] )$)");
    const QString rest = below.text.left(30).section(':', 0, 0) + ':';
    if (!below.text.startsWith(rest) || above.heading > 0 || below.heading > 0 || above.row)
        return;
    for (const int words : {2, 1})
        if (const QString start = above.text.section(' ', -words);
            !start.isEmpty() && start[0].isUpper() && start.back().isLetter() &&
            !start.contains(':') && labelOpening(start + ' ' + rest) != Label::None &&
            (labelOpening(rest) == Label::None ||
             above.text.chopped(start.size()).contains(closed) ||
             labelOpening(rest) == Label::Virtues)) {
            below.text.prepend(start + ' ');
            above.text = above.text.chopped(start.size()).trimmed();
            return;
        }
}

void joinCutLines(QList<TextLine>& lines) {
    static const QRegularExpression figures(R"(^\()" + artsPattern() + R"( ?(?:\d|[Gg]en))");
    static const QRegularExpression signedValue(R"(^[+-]\d{1,3}(?:[,)]| \())");
    QList<TextLine> joined;
    for (TextLine& line : lines) {
        if (!joined.isEmpty() && !line.bullet && !line.row && line.heading == 0) {
            TextLine& above = joined.last();
            if (line.text.contains(figures) && above.text.back().isLetter() && above.heading == 0 &&
                above.text.contains('(')) {
                above.text += ' ' + line.text;
                continue;
            }
            if (goesOn(above) || (line.text.contains(signedValue) && !above.text.endsWith(':')))
                line.apart = false;
            mendBrokenLabel(above, line);
            if (above.text.isEmpty())
                line.apart = joined.takeLast().apart;
        }
        joined << line;
    }
    lines = joined;
}

} // namespace

qsizetype bracketsOpenedBy(QStringView text) {
    return text.count('(') - text.count(')');
}

QString withoutSuperscripts(QString text) {
    static const QRegularExpression raised(
        R"([\x{b2}\x{b3}\x{b9}\x{2070}-\x{207f}\x{1d2c}-\x{1d61}\x{2020}\x{2021}]|\^\{[^{}]{0,30}\}|(?<=\d)\^\w|<sup>[^<>]{0,12}</sup>)");
    static const QRegularExpression formula(R"(\$([^$]{0,30}\d[^$]{0,30})\$)");
    return text.remove(raised).replace(formula, "\\1");
}

QString mendedLetters(QString text) {
    static const QList<std::pair<QRegularExpression, QString>> slips{
        {QRegularExpression(
             R"((?<![\p{L}\d'’])l(?=[ngm](?![aeiouy])|gnem|maginem|n[a-z]{3})|\b1(?=(?:nt|nit)\b))"),
         "I"},
        {QRegularExpression(R"((?<=Cr|In|Mu|Pe|Re)[l1](?=[gm](?![a-z])))"), "I"},
        {QRegularExpression(
             R"((?<=\d)O(?!\p{L})|(?<=[ (/][+-])O\b|(?<=\p{L}\p{Ll} )O(?=[,;]|$)|(?<=: )O$)"),
         "0"},
        {QRegularExpression(
             R"((?<=[ (/][+-])[lI](?![\p{L}'’])|(?<![\p{L}\d])[lI](?=\d)|(?<=\d)l(?!\p{L})|(?<=\p{L} )l(?=[,;]| \(| point|$))"),
         "1"},
        {QRegularExpression(R"(\bInt(?=:? ?[+-]? ?\d+,? ?(?:Attack|Atk)\b))"), "Init"}};
    for (const auto& [slip, right] : slips)
        text.replace(slip, right);
    return text;
}

QString unjoined(QString text) {
    static const QRegularExpression joint(R"((?<=\p{Ll}{2})(?<!Mac|Fitz)(?=\p{Lu}\p{Ll}{2}))");
    return text.replace(joint, " ");
}

void mendLines(QList<TextLine>& lines) {
    dropPageFurniture(lines);
    mendBrokenWords(lines);
    joinCutLines(lines);
}

} // namespace parma

#include "import/described.h"
#include "import/spell_notation.h"
#include "import/stat_fields.h"
#include "import/stat_shapes.h"
#include "model/text.h"

namespace parma {
namespace {

/// "Fiery Breath, 1 point, Init +5, Ignem:", by its offsets in the section.
struct PowerHead {
    Spell power;
    qsizetype start = 0;
    qsizetype end = 0;
    bool hasForm = false;
    bool formVaries = false;
};

/// A power is found by its cost, or else by its Init. Its name is before that, and its Form after.
const QRegularExpression& powerCost() {
    static const QRegularExpression pattern = caseless(
        R"((?:[,:;(|]\s?|\s-\s|\n|\s(?=\d+\s?points?(?:,|\sinit)))(?<before>(?:)" + artsPattern() +
        R"(\s?\d{0,5}\)?|)" + formPattern() +
        R"()[,;:]?\s?)?)"
        R"((?:(?:might\s)?cost:?\s)?(?:(?<varies>(?:varies|variable|special),\s|up\sto\s)?)"
        R"((?<cost>\d{1,9})(?<open>\+|\s?(?:-|to|or|/|\+)\s?(?:\d{1,9}|more)(?:/\d{1,9})*)?\s?(?:(?<points>(?:might\s)?(?:points?|pts?)\b|might\b)|(?=\s?[,|]\s?init))(?<each>\s?(?:per|each|or|for|/|\+|plus)[^,:;.\n]{0,30})?)"
        R"(|(?<word>varies|variable|special|\w{1,12}\spoints?(?=,\sinit))(?:\s(?:might\s)?(?:cost|points?)|\s(?:by|with)\s[^,:;.\n]{1,30})?|(?<free>no\scost|free|constant)|(?=init\b)))");
    return pattern;
}

std::optional<Spell> artsOfPower(const QString& text) {
    static const QRegularExpression notation =
        caseless("\\b(" + artsPattern() + R"()\s?(\d{1,4})?(?![a-z]))");
    static const QRegularExpression form = caseless("\\b" + formPattern() + "\\b");
    for (const QRegularExpressionMatch& match : notation.globalMatch(text))
        if (auto spell = parseArtsNotation(match.captured(1))) {
            spell->level = match.captured(2).toInt();
            return spell;
        }
    const auto art = parseArt(form.match(text).captured().left(2));
    return art ? std::optional(Spell{.arts = {std::nullopt, *art}}) : std::nullopt;
}

/// What follows the cost, as far as the Form or, if there is none, the description.
QString tailOfHead(const QString& text) {
    static const QString form =
        "(?:" + artsPattern() + R"((?:\s?\d{1,4})?|)" + formPattern() + ")(?![a-z])";
    static const QString step = R"((?>init\b[:.]?\s?|[:.]?\s(?=init\b|)" + form +
                                R"((?:\s?[:.,(/\n]|$|\sor\s|\sR:))|[,+-]\s|[^:.\n]))";
    static const QRegularExpression tail =
        caseless("^(?:" + step + "*?\\b" + form + R"((?:(?:\s?[/,]\s?|\s(?:or|and)\s))" + form +
                 R"()*(?: ?\([^()]{0,60}\))?|)" + step + "*)");
    return tail.match(text).captured();
}

std::optional<PowerHead> headAt(const QRegularExpressionMatch& match, const Flow& flow,
                                qsizetype from) {
    static const QRegularExpression sure = caseless(
        R"(^(?:\s?\([^()]{0,40}\))?[\s,;:.|)]*+(?:init|constant|)" + formPattern() + R"()\b)");
    static const QRegularExpression closed(R"(^\)?(?:[,:;.\n]| - |$))");
    static const QRegularExpression earlier(
        R"(^.*(?:(?<!\bSt)[.!?]["”)]? |; |\d[^()]*\) (?=\p{Lu}))|^[^(]*\) |^[\s,;:.)]+|[\s,:(-]+$)");
    static const QRegularExpression notAName =
        caseless(R"(^\W*$|^\(|\d\d|^(?:base|cost|design|total|range|r)\b:?(?: ?\d|$|:))");
    static const QRegularExpression varies = caseless(R"(\b(?:vari|by |as |any\b|special))");
    constexpr int mostWords = 9;
    const qsizetype at = match.capturedStart();
    if (at < from)
        return std::nullopt;
    const qsizetype lineStart = flow.startOfLine(at);
    const qsizetype start = std::max({lineStart, from, at - limits::nameLength});
    const QString before = excerpt(flow.text(), start, at - start);
    QString name = QString(before).remove(earlier);
    const bool opensLine = start == lineStart && before.startsWith(name);
    if (name.count(' ') >= mostWords || (!opensLine && !closingTitle(name).isEmpty()))
        name = closingTitle(name);
    qsizetype nameStart = start + before.lastIndexOf(name);
    if (opensLine && lineStart > from && !flow.lineAt(at).apart) {
        // A name may wrap: after a word such as "of", or having begun a line of its own.
        const qsizetype aboveStart = flow.startOfLine(lineStart - 1);
        const TextLine& above = flow.lineAt(aboveStart);
        const QString title = closingTitle(above.text).section(") ", -1);
        const QString lead = excerpt(flow.text(), lineStart - 4 - title.size(), 3).trimmed();
        const bool follows = lead.isEmpty() || lead.endsWith('.') || lead.endsWith(')');
        if (!title.isEmpty() && lineStart - 1 - title.size() >= from &&
            !title.endsWith("powers", Qt::CaseInsensitive) &&
            (title.section(' ', -1).isLower() || name.left(1).isLower()
                 ? follows || title == above.text
                 : follows && title == above.text)) {
            name = (title + ' ' + name).trimmed();
            nameStart = lineStart - 1 - title.size();
        }
    }
    const QString after = excerpt(flow.text(), match.capturedEnd(), 2 * limits::nameLength);
    const bool costed =
        match.capturedLength("cost") + match.capturedLength("word") + match.capturedLength("free") >
        0;
    const QString tail = tailOfHead(after);
    const auto arts = artsOfPower(match.captured("before") + ' ' + tail);
    const bool certain = costed ? after.contains(sure) : opensLine && arts && !hasDigit(name);
    const bool likely = opensLine && match.capturedLength("points") > 0 && after.contains(closed) &&
                        !name.contains('(') && !before.endsWith('.') &&
                        !match.captured().startsWith('\n');
    if (name.contains(notAName) || !(certain || likely))
        return std::nullopt;

    PowerHead head{arts.value_or(Spell{}), nameStart, match.capturedEnd() + tail.size(),
                   arts.has_value(), tail.contains(varies)};
    head.power.name = name;
    head.power.costVaries =
        !costed || match.capturedLength("varies") + match.capturedLength("open") +
                           match.capturedLength("each") + match.capturedLength("word") >
                       0;
    head.power.cost = match.captured("varies").startsWith("up", Qt::CaseInsensitive)
                          ? 0
                          : match.captured("cost").toInt();
    return head;
}

QString descriptionIn(const Flow& flow, qsizetype from, qsizetype to) {
    static const QRegularExpression opening(R"(^[\s:.;,)|-]+)");
    QString text;
    for (const auto& [part, line] : flow.between(from, to))
        text += (line->apart ? '\n' : ' ') + part;
    return excerpt(text.remove(opening), 0, limits::sourceLength).trimmed();
}

void readDamage(Spell& power, const QString& description, BlockReading& reading) {
    const DescribedDamage damage = damageIn(description);
    if (damage.plain) {
        power.damage = damage.plain;
        reading.guess(phrase(tr("%1 is taken to do %2 damage, from its description."),
                             quoted(power.name), signedText(*damage.plain)));
    } else if (damageIn(power.description).mentioned) {
        reading.guess(
            phrase(tr("The description of %1 gives no one plain damage, so none is read from it."),
                   quoted(power.name)));
    }
}

void takePower(const PowerHead& head, const Flow& flow, qsizetype end, BlockReading& reading) {
    const int line = flow.lineAt(head.start).number;
    Spell power = head.power;
    power.name = reading.imported.shortened(power.name, line);
    power.cost = reading.figure(power.cost, line, tr("A power’s cost"), 0);
    power.description = descriptionIn(flow, head.end, end);
    takeParameters(power, power.description);
    // What follows the last power may be about something else.
    readDamage(power, end < flow.text().size() ? power.description : passageOf(flow, head.end, end),
               reading);
    if (!head.hasForm && head.formVaries)
        reading.guess(
            phrase(tr("The Form of %1 varies, and is taken as Vim."), quoted(power.name)));
    else if (!head.hasForm)
        reading.warn(line, phrase(tr("%1 has no Form, and is taken as Vim."), quoted(power.name)));
    if (power.costVaries)
        reading.guess(phrase(tr("The cost of %1 varies, and is asked for when it is used."),
                             quoted(power.name)));
    reading.imported.addSpell(reading.sheet.powers, power);
}

} // namespace

void readPowers(const Section& section, BlockReading& reading) {
    static const QRegularExpression powerLike = caseless(
        R"([,;:] init\b[:.]? ?(?:[+-]? ?\d|n/a|const)|^[^.(]{2,50}[,:] \d+ (?:points?|pts?)\b|^[^.(]{2,60}, )" +
        formPattern() + "(?::|$)");
    // A sheet may put Range, Duration and Target between the name and the cost.
    QList<TextLine> lines = section.lines;
    for (qsizetype index = 1; index + 1 < lines.size(); ++index)
        if (givesParameters(lines[index].text) && !hasDigit(lines[index - 1].text) &&
            !lines[index - 1].text.endsWith('.') &&
            powerCost().match('\n' + lines[index + 1].text).capturedStart() == 0) {
            std::swap(lines[index].text, lines[index + 1].text);
            ++index;
        }
    const Flow flow(lines);
    QList<PowerHead> heads;
    QSet<int> headLines;
    for (const QRegularExpressionMatch& match : powerCost().globalMatch(flow.text()))
        if (const auto head = headAt(match, flow, heads.isEmpty() ? 0 : heads.last().end)) {
            heads << *head;
            reading.powerHeads
                << flow.text().mid(head->start, head->end - head->start).simplified();
            for (const auto& [text, line] : flow.between(head->start, head->end))
                headLines << line->number;
        }
    for (qsizetype index = 0; index < heads.size(); ++index)
        takePower(heads[index], flow,
                  index + 1 < heads.size() ? heads[index + 1].start : flow.text().size(), reading);

    // A paragraph under a name of its own may be a power with no cost.
    static const QRegularExpression named(
        R"(^(?!Note|Design|Base|Cost|Effect|Range|Duration|Target|Example|Total|Level|\w+ Powers?:)(\p{L}[\p{L}'’ -]{3,40}): )");
    const auto isNamed = [](const TextLine& line) {
        const QString name = named.match(line.text).captured(1);
        return line.apart && !name.isEmpty() && closingTitle(name) == name;
    };
    bool flagged = false;
    for (const TextLine& line : std::as_const(lines)) {
        const bool beforeAny =
            heads.isEmpty() || line.number < flow.lineAt(heads.first().start).number;
        if (!headLines.contains(line.number) && (line.text.contains(powerLike) || isNamed(line))) {
            flagged = true;
            reading.warn(line.number, phrase(tr("%1 was not read. Write a power as in “Fiery "
                                                "Breath, 1 point, Init +5, Ignem”."),
                                             quoted(line.text)));
        } else if (!beforeAny || (line.text.isEmpty() && !heads.isEmpty())) {
            reading.use(line.number);
        }
    }
    if (heads.isEmpty() && !flagged && !flow.text().trimmed().isEmpty() &&
        !flow.text().trimmed().startsWith("none", Qt::CaseInsensitive))
        reading.warn(section.line(), tr("No power was read here."));
}

} // namespace parma

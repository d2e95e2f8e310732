#include "import/stat_lines.h"

#include "import/entities.h"
#include "import/stat_mending.h"
#include "model/limits.h"
#include "model/text.h"
#include "scenario/input_error.h"

namespace parma {
namespace {

TextLine plainLine(QString text) {
    static const QRegularExpression links(
        R"(\[([^\[\]]{1,200})\]\((?:[#h/.][^()\s]{0,300}|<[^<>]{0,300}>)\)|\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\])");
    static const QRegularExpression marks = caseless(
        R"(\\(?=\W)|\x1b\[[\d;]{0,20}m|^\{\|.*|^\|\}$|[*_`\x{ad}\x{200b}\x{feff}]|''+|<!--[^<>]{0,200}-->|!\[[^\[\]]{0,200}\]\([^()]{0,300}\))"
        R"(|</?(?:[abiup]|em|strong|span|div|su[bp]|[uo]l|li)\b[^<>]{0,200}>|\[/?(?:[biu]|size|color|list)(?:=[^\[\]]{1,20})?\])");
    static const QRegularExpression dashes(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression opening(
        R"(^([>\s]*+)(#++|=++)?\s*+((?:[-*+\x{2013}\x{2014}]\s++(?!\d{1,3}\b(?! ?x))|[\x{2022}\x{25e6}]\s*+)|\d{1,2}\.\s++)?)");
    static const QRegularExpression walls(R"(\|\||!!(?= )|^!|[|\t])");
    static const QRegularExpression ruler(R"(^[-=:|+ ]*+$)");
    const auto prefix = opening.match(text);
    TextLine line{.heading = static_cast<int>(prefix.capturedLength(2)),
                  .bullet = prefix.capturedLength(3) > 0,
                  .inset = prefix.captured(1).contains('>')};
    text = text.mid(prefix.capturedLength())
               .replace(links, "\\1\\2")
               .remove(marks)
               .replace(dashes, "-")
               .trimmed();
    line.row = text.contains(walls);
    text = text.replace(walls, " | ").simplified();
    const QString edges = line.heading > 0 ? "| =#" : "| ";
    QStringView inner = text;
    while (!inner.isEmpty() && edges.contains(inner.front()))
        inner = inner.mid(1);
    while (!inner.isEmpty() && edges.contains(inner.back()))
        inner.chop(1);
    if (!text.contains(ruler))
        line.text = mendedLetters(inner.toString());
    return line;
}

} // namespace

QStringList rawLines(const QString& text) {
    const QString whole = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    if (whole.count('\n') > limits::importedLines)
        throw InputError{
            {}, phrase(tr("it has more than the limit of %1 lines"), limits::importedLines)};
    return whole.split('\n');
}

QList<TextLine> plainLines(const QStringList& raw) {
    static const QRegularExpression breaks = caseless(R"(<br\s?/?>|[\x0b\x0c\x{2028}\x{2029}])");
    QList<TextLine> lines;
    bool apart = true;
    int number = 0;
    for (const QString& each : raw) {
        ++number;
        const qsizetype before = lines.size();
        const QStringList parts = withoutSuperscripts(withEntitiesRead(each))
                                      .normalized(QString::NormalizationForm_KC)
                                      .split(breaks);
        for (const QString& part : parts) {
            TextLine line = plainLine(part);
            if (line.text.isEmpty())
                continue;
            // A definition list puts the value under its term, and a break may fall before a comma.
            if ((line.text.startsWith(": ") || line.text.startsWith(", ")) && !lines.isEmpty()) {
                lines.last().text += line.text;
                continue;
            }
            line.number = number;
            line.apart = std::exchange(apart, parts.size() > 1) || line.bullet || line.row ||
                         line.heading > 0;
            lines << line;
        }
        apart = lines.size() == before || parts.size() > 1;
    }
    mendLines(lines);
    return lines;
}

Flow::Flow(QList<TextLine> lines) : m_lines(std::move(lines)) {
    for (const TextLine& line : std::as_const(m_lines)) {
        if (!m_starts.isEmpty())
            m_text += '\n';
        m_starts << m_text.size();
        m_text += line.text;
        m_widest = std::max(m_widest, line.text.size());
    }
}

qsizetype Flow::indexAt(qsizetype offset) const {
    return std::ranges::upper_bound(m_starts, offset) - m_starts.begin() - 1;
}

qsizetype Flow::endOfLine(qsizetype offset) const {
    return startOfLine(offset) + lineAt(offset).text.size();
}

QList<std::pair<QString, const TextLine*>> Flow::between(qsizetype from, qsizetype to) const {
    QList<std::pair<QString, const TextLine*>> parts;
    for (const QString& part : m_text.mid(from, std::max<qsizetype>(to - from, 0)).split('\n'))
        parts.emplace_back(part.trimmed(), &lineAt(std::exchange(from, from + part.size() + 1)));
    return parts;
}

QString closingTitle(const QString& text) {
    static const QRegularExpression title(
        R"((?<!\S)\p{Lu}[^\s.,:;]*+(?: (?:\(?\p{Lu}[^\s.,:;]*+|(?:of|the|an?|and|in|into|on|to|for|from|with|that|against|through|at|by|de|la|le|du|von|van|der|ex|di|ibn|bin|al-\S+|d['’]\S+|fili(?:us|a)|&)\b))*+$)");
    return title.match(excerpt(text, text.size() - limits::nameLength, limits::nameLength))
        .captured();
}

} // namespace parma

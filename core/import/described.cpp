#include "import/described.h"

#include "import/matching.h"

#include <QRegularExpression>

namespace parma {
namespace {

/// The books shorten these words.
template <class Enum>
void takeParameter(std::optional<Enum>& parameter, const QString& written, const auto& words) {
    for (size_t index = 0; index < words.size() && !parameter; ++index)
        if (QLatin1String(words[index]).startsWith(written.left(3), Qt::CaseInsensitive))
            parameter = static_cast<Enum>(index);
}

} // namespace

DescribedDamage damageIn(const QString& description) {
    constexpr int reach = 60;
    constexpr int mostGrades = 4;
    static const QRegularExpression figure =
        caseless(R"(\+ ?(\d{1,3}) (?:\w+ )?damage|damage(?: total)?(?: of| is|:)? \+ ?(\d{1,3}))");
    static const QRegularExpression hedged = caseless(
        R"(\b(?:bonus|additional|extra|adds?|increas\w+|immun\w+|protect\w*|ward\w*|up to|less than|more than|weapons?|continu\w+|per (?:might|point)|for (?:each|every))\b)");
    QList<int> figures;
    bool plain = true;
    for (const QRegularExpressionMatch& match : figure.globalMatch(description)) {
        const int damage = (match.captured(1) + match.captured(2)).toInt();
        if (figures.size() <= mostGrades && !figures.contains(damage))
            figures << damage;
        plain = plain &&
                !description.mid(std::max<qsizetype>(0, match.capturedStart() - reach), 2 * reach)
                     .contains(hedged);
    }
    return {!figures.isEmpty(),
            figures.size() == 1 && plain ? std::optional(figures.first()) : std::nullopt,
            figures.size() > 1 && figures.size() <= mostGrades && plain ? figures : QList<int>()};
}

void takeParameters(Spell& power) {
    static const QRegularExpression line(
        R"(\bR: ?(\w{3,})[^:]{0,20}\bD: ?(\w{3,})[^:]{0,20}\bT: ?(\w{3,}))");
    const auto match = line.match(power.description);
    if (!match.hasMatch())
        return;
    takeParameter(power.range, match.captured(1), rangeWords);
    takeParameter(power.duration, match.captured(2), durationWords);
    takeParameter(power.target, match.captured(3), targetWords);
}

} // namespace parma

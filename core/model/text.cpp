#include "model/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <algorithm>

namespace parma {

QString numberText(qint64 number) {
    return number < 0 ? QChar(0x2212) + QString::number(-number) : QString::number(number);
}

QString signedText(qint64 number) {
    return number < 0 ? numberText(number) : '+' + numberText(number);
}

QString roundsText(int count) {
    return count == 1 ? tr("1 round") : tr("%n rounds", nullptr, count);
}

QString levelsText(int count) {
    return count == 1 ? tr("1 level") : tr("%n levels", nullptr, count);
}

QString pawnsText(int count) {
    return count == 1 ? tr("1 pawn") : tr("%n pawns", nullptr, count);
}

QString pointsText(int count) {
    return count == 1 ? tr("1 point") : tr("%n points", nullptr, count);
}

QString shellsText(int count) {
    return count == 1 ? tr("1 shell") : tr("%n shells", nullptr, count);
}

QString botchDiceText(int count) {
    return count == 1 ? tr("1 botch die") : tr("%n botch dice", nullptr, count);
}

QString listText(const QStringList& items) {
    if (items.size() < 2)
        return items.value(0);
    return phrase(tr("%1 and %2"), items.first(items.size() - 1).join(", "), items.last());
}

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(' ');
}

QString numbersText(const QList<int>& numbers) {
    QStringList texts;
    for (const int number : numbers)
        texts << numberText(number);
    return texts.join(", ");
}

qsizetype characterCount(const QString& text) {
    return std::ranges::count_if(text, [](QChar unit) { return !unit.isLowSurrogate(); });
}

QString withCapital(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString initialOf(const QString& name) {
    QString trimmed = name.simplified();
    if (trimmed.startsWith("The ", Qt::CaseInsensitive))
        trimmed.remove(0, 4);
    return trimmed
        .left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, trimmed).toNextBoundary())
        .toUpper();
}

bool isSlipFor(QStringView typed, QStringView word) {
    if (std::abs(typed.size() - word.size()) > 1)
        return false;
    const qsizetype same = std::ranges::mismatch(typed, word).in1 - typed.begin();
    typed = typed.mid(same);
    word = word.mid(same);
    return typed.mid(1) == word.mid(1) || typed == word.mid(1) || typed.mid(1) == word ||
           (typed.size() > 1 && word.size() > 1 && typed[0] == word[1] && typed[1] == word[0] &&
            typed.mid(2) == word.mid(2));
}

std::optional<int> parseNumber(const QString& text) {
    static const QRegularExpression pattern(R"(^(?:\+|([\p{Pd}\x{2212}]))?\s*([0-9]{1,9})$)");
    const auto match = pattern.match(text.simplified());
    if (!match.hasMatch())
        return std::nullopt;
    const int size = match.captured(2).toInt();
    return match.capturedLength(1) > 0 ? -size : size;
}

} // namespace parma

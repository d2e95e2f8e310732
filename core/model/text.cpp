#include "model/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace parma {

QString numberText(qint64 number) {
    return number < 0 ? QChar(0x2212) + QString::number(-number) : QString::number(number);
}

QString signedText(qint64 number) {
    return number < 0 ? numberText(number) : '+' + numberText(number);
}

QString roundsText(int count) {
    return count == 1 ? tr("1 round") : phrase(tr("%1 rounds"), count);
}

QString levelsText(int count) {
    return count == 1 ? tr("1 level") : phrase(tr("%1 levels"), count);
}

QString pawnsText(int count) {
    return count == 1 ? tr("1 pawn") : phrase(tr("%1 pawns"), count);
}

QString pointsText(int count) {
    return count == 1 ? tr("1 point") : phrase(tr("%1 points"), count);
}

QString shellsText(int count) {
    return count == 1 ? tr("1 shell") : phrase(tr("%1 shells"), count);
}

QString botchDiceText(int count) {
    return count == 1 ? tr("1 botch die") : phrase(tr("%1 botch dice"), count);
}

QString listText(const QStringList& items) {
    if (items.size() < 2)
        return items.value(0);
    return phrase(tr("%1 and %2"), items.first(items.size() - 1).join(", "), items.last());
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

QString initialOf(const QString& name) {
    const QString trimmed = name.trimmed();
    return trimmed
        .left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, trimmed).toNextBoundary())
        .toUpper();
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

#pragma once

#include <QCoreApplication>
#include <QString>

namespace parma {

/// tr() for functions outside any class. A class has its own, by Q_OBJECT or
/// Q_DECLARE_TR_FUNCTIONS.
inline QString tr(const char* text, const char* comment = nullptr, int count = -1) {
    return QCoreApplication::translate("parma", text, comment, count);
}

/// A number with a true minus sign.
QString numberText(qint64 number);
/// "+3", "−3", "+0".
QString signedText(qint64 number);

inline QString asText(const QString& text) {
    return text;
}
inline QString asText(qint64 number) {
    return numberText(number);
}

/// Fills %1, %2... in one pass, so that a name which itself holds "%1" stays as typed.
template <class... Parts>
QString phrase(const QString& pattern, const Parts&... parts) {
    return pattern.arg(asText(parts)...);
}

QString roundsText(int count);
QString levelsText(int count);
QString pawnsText(int count);
QString pointsText(int count);
QString shellsText(int count);
QString botchDiceText(int count);

/// "A", "A and B", "A, B and C".
QString listText(const QStringList& items);
/// Those that are not empty, one after another.
QString sentences(QStringList parts);
/// "20, 10, 10".
QString numbersText(const QList<int>& numbers);

/// In code points, as the limits on names count them.
qsizetype characterCount(const QString& text);

/// For the start of a sentence.
QString withCapital(const QString& text);

/// The first letter of a name, as a reader would see it.
QString initialOf(const QString& name);

/// Whether they are the same but for one letter added, dropped or changed, or two exchanged.
bool isSlipFor(QStringView typed, QStringView word);

/// Reads a whole number as people type it: "3", "+ 3", or "–3" with any dash.
std::optional<int> parseNumber(const QString& text);

} // namespace parma

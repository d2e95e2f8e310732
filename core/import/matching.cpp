#include "import/matching.h"

#include <algorithm>

namespace parma {

QRegularExpression caseless(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString excerpt(const QString& text, qsizetype from, qsizetype length) {
    QString part = text.mid(from, length);
    if (!part.isEmpty() && part.back().isHighSurrogate())
        part.chop(1);
    return !part.isEmpty() && part.front().isLowSurrogate() ? part.mid(1) : part;
}

QString withoutAccents(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_D).remove(accents);
}

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
}

} // namespace parma

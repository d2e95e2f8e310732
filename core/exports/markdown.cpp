#include "exports/markdown.h"

#include <QRegularExpression>

namespace parma {

QString escapedMarkdown(const QString& text) {
    static const QRegularExpression marks(R"(([\\`*_\[\]<>#|~$]|&(?=\w+;)|^[-+=]))");
    static const QRegularExpression numbered(R"(^(\d+)([.)])(?= |$))");
    static const QRegularExpression linkOrEmoji(R"((:(?=//|[\w+-]+:)|(?<=www)\.))",
                                                QRegularExpression::CaseInsensitiveOption);
    // Addresses and mentions are sought after escapes are read, so only a word joiner stops them.
    return text.simplified()
        .replace(marks, R"(\\1)")
        .replace(numbered, R"(\1\\2)")
        .replace(linkOrEmoji, R"(\\1)")
        .replace('@', QStringLiteral("@\u2060"));
}

} // namespace parma

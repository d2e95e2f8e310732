#pragma once

#include <QString>

namespace parma {

/// One line that reads as typed in CommonMark, in GitHub's dialect, and in a chat that uses either.
QString escapedMarkdown(const QString& text);

} // namespace parma

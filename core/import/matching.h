#pragma once

#include <QRegularExpression>
#include <QString>

/// Small helpers for finding things in text, which all the importers share.
namespace parma {

QRegularExpression caseless(const QString& pattern);
/// As QString::mid(), but never with half a character, on which no pattern would match.
QString excerpt(const QString& text, qsizetype from, qsizetype length);
QString withoutAccents(const QString& text);
bool hasDigit(const QString& text);

} // namespace parma

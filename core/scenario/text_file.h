#pragma once

#include "scenario/input_error.h"

#include <QJsonDocument>

/// Users' files as text. Everything here throws an InputError.
namespace parma {

/// UTF-8, or what a byte-order mark says.
QString decodeText(const QByteArray& bytes);
/// Refuses a file above the size limit without reading it all.
QString readTextFile(const QString& path);
/// A syntax error is reported with its line and column.
QJsonDocument parseJson(const QString& text);
/// Replaces the file whole, or leaves it as it was.
void writeFileAtomically(const QString& path, const QByteArray& bytes);

} // namespace parma

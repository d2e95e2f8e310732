#pragma once

#include "scenario/input_error.h"

#include <QJsonDocument>

/// Users' files as text. Everything here throws an InputError.
namespace parma {

/// A path as a user typed it. Qt would take one that starts with a colon for a built-in file.
inline QString onDisk(const QString& typed) {
    return typed.startsWith(':') ? "./" + typed : typed;
}

/// UTF-8, or what a byte-order mark says.
QString decodeText(const QByteArray& bytes);
/// Refuses a file above the size limit without reading it all.
QString readTextFile(const QString& path);
/// A syntax error is reported with its line and column.
QJsonDocument parseJson(const QString& text);
/// For a text that parseJson() has accepted, which keeps only the last of a key in one object.
void refuseRepeatedKeys(const QString& json);
/// Replaces the file whole, or leaves it as it was.
void writeFileAtomically(const QString& path, const QByteArray& bytes);

} // namespace parma

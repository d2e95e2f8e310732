#pragma once

#include "play/history.h"

#include <QJsonObject>

/// The bodies of a saga file's rows, in the newest format. Every key and word here is part of it.
namespace parma {

inline constexpr int sagaFormat = 3;

QByteArray encodeOpening(const Saga& saga);
QByteArray encodeStep(const Step& step);
/// Empty if nothing waits.
QByteArray encodeWaiting(const QList<Unfinished>& waiting);

// These throw an InputError. The spells of an older format gain the built-in effects, but for
// those that were cast: a correction plays them again as they were.
Saga decodeOpening(QJsonObject opening);
Step decodeStep(const QJsonObject& step, int format = sagaFormat);
QList<Unfinished> decodeWaiting(const QByteArray& waiting);

} // namespace parma

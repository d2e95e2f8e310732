#pragma once

#include "play/step.h"

/// The bodies of a saga file's rows. Every key and word here is part of format version 1.
namespace parma {

QByteArray encodeOpening(const Saga& saga);
QByteArray encodeStep(const Step& step);

/// Both throw an InputError.
Saga decodeOpening(const QByteArray& body);
Step decodeStep(const QByteArray& body);

} // namespace parma

#pragma once

#include "model/refusal.h"
#include "model/text.h"
#include "play/history.h"
#include "play/roster.h"

#include <QStringList>

namespace parma::test {

QByteArray contentsOf(const QString& path);
/// Returns the path.
QString written(const QString& path, const QByteArray& bytes);

/// A scenario's text, played with a fixed seed.
History played(const QString& scenario);
/// Adds a step with these dice. Throws a Refusal.
void perform(History& history, const Command& command, const QList<int>& dice = {});
/// The saga with that many steps in force.
Saga sagaAfter(History history, int count);

/// Names that some part of a program might take for markup, code or a format.
QStringList awkwardNames();

/// How long a long-running test runs: the environment variable, or else `usual`.
int countFrom(const char* variable, int usual);

} // namespace parma::test

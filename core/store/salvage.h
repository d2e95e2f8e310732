#pragma once

#include "play/history.h"

namespace parma {

/// All of a damaged saga that verifies.
struct Salvage {
    History history;
    QString identity; ///< empty if it cannot be read
    int stored = 0;   ///< the steps that the file had, as far as it shows
    bool countIsSure = false;
    /// The names of the steps after the sound ones, as far as they can be read. They prove nothing,
    /// but help to play them again.
    QStringList lost;

    int sound() const { return static_cast<int>(history.steps().size()); }
};

/// Works on a copy, and changes nothing. Throws a SagaError if even the opening is lost.
Salvage salvage(const QString& path);
/// The identity of a saga that may be past salvage; empty if that is lost too.
QString identityIn(const QString& path);
/// What is there and what is missing, in a sentence or two.
QString summary(const Salvage& salvage);

} // namespace parma

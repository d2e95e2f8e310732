#pragma once

#include "rehearsal/encounter.h"

namespace parma::test {

/// Two sides from the bestiary, by name, under the fifth edition.
Encounter bandsOf(const QStringList& party, const QStringList& foes,
                  ResistanceRule resistance = ResistanceRule::Book);

} // namespace parma::test

#pragma once

#include "widgets/form.h"
#include "window/autosave.h"

namespace parma::ui {

/// Offers the open saga's backups.
Form* backupsPage(Autosave& autosave);
/// Offers what is sound in a saga that would not open, and its backups. Null if there is neither.
Form* recoveryPage(Autosave& autosave, const QString& path);

} // namespace parma::ui
